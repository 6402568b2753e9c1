package clew.learn.check.output;

import static java.util.stream.Collectors.joining;

import clew.learn.check.Programs;
import clew.learn.check.Programs.Event;
import clew.learn.check.Spot;
import clew.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;

/** One student's print statements, drawn by chance: a human language, a way to write a cell, and what else is printed. */
public final class PrintStyle {
    /** For a visit, a push, leaving, a dead end, the frontier, the visited list, the title, the goal and the path. */
    private static final List<String> LANGUAGES = List.of(
            "@|Queued @|Returning from @|@ is a dead end|Queue: @|Visited: @|Searching for @|@ is the goal!|@",
            "Popped from stack: @|Pushed to stack: @|Leaving @|Dead end at @|Stack: @|Seen @|Start: $ Goal: @|Goal reached: @|Path: @",
            "Adding @ to visited|Discovered @|Backtracking from @|Stuck: @|frontier = @|Visited: @|From $ to @|Solved! Arrived at @|Solution @",
            "Visitando @|Añadiendo @ a la cola|Volviendo de @|@ no tiene salida|Cola: @|Visitados: @|Buscando @|¡Meta en @!|Camino: @",
            "Schritt #: besuche @|  lege @ ab|verlasse @|Sackgasse bei @|Stapel: @|Besucht: @|Suche von $ nach @|Kürzester Weg von $ nach @: #|Weg @",
            "第#步 访问 @|入队 @|回溯 @|@ 是死路|队列：@|已访问：@|起点 $ 终点 @|到达终点 @|路径：@",
            "Посещаем @ (шаг #)|Добавляем @|Назад из @|Тупик @|Очередь @|Посещено @|Цель: @|Нашли @|Путь: @",
            "زيارة @|إضافة @|رجوع من @|طريق مسدود @|الطابور @|تمت زيارة @|الهدف @|وصلنا إلى @|المسار @",
            "[DEBUG] - @|[DEBUG] + @|[DEBUG] < @|[DEBUG] ! @|[DEBUG] q @|[DEBUG] v @|[INFO] $ @|[INFO] ok @|[INFO] @");

    private static final List<String> CELLS = List.of(
            "(%d, %d)",
            "(%d, %d)", "[%d,%d]", "%d,%d", "Cell[row=%d, col=%d]", "{fila: %d, columna: %d}", "（%d，%d）", "%d %d");

    private final Random random;
    private final Maze maze;
    private final String[] words;
    private final String cell;
    private final boolean[] prints = new boolean[12];
    private final List<String> lines = new ArrayList<>();

    public PrintStyle(Maze maze, Random random) {
        this.maze = maze;
        this.random = random;
        words = pick(LANGUAGES).split("\\|", -1);
        cell = pick(CELLS);
        for (int i = 0; i < prints.length; i++) {
            prints[i] = random.nextInt(3) == 0;
        }
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private String name(Spot spot) {
        return String.format(Locale.ROOT, cell, spot.row(), spot.col());
    }

    private String list(List<Spot> spots) {
        return spots.stream().map(this::name).collect(joining(", ", "[", "]"));
    }

    private void print(int kind, String what) {
        lines.add(words[kind]
                .replace("$", name(Spot.of(maze.grid(), maze.start())))
                .replace("#", String.valueOf(lines.size()))
                .replace("@", what));
    }

    public String print(List<Event> events, List<Spot> path, boolean alwaysPath) {
        boolean bracketed = !cell.startsWith("%");
        if (prints[6]) {
            print(6, name(Spot.of(maze.grid(), maze.goals().get(0))));
        }
        List<Spot> visited = new ArrayList<>();
        for (Event event : events) {
            int kind = List.of(Programs.Act.values()).indexOf(event.act());
            if (event.act() == Programs.Act.VISIT) {
                visited.add(event.cell());
                Spot from = event.from();
                print(
                        0,
                        name(event.cell())
                                + (prints[9] && bracketed ? " <- " + (from == null ? "None" : name(from)) : ""));
                if (prints[4]) {
                    print(4, list(event.frontier()));
                }
                if (prints[5] && events.size() < 300) {
                    print(5, list(visited));
                }
            } else if (prints[kind]) {
                print(kind, name(event.cell()));
            }
        }
        if (prints[7] && !path.isEmpty()) {
            print(7, name(path.get(path.size() - 1)));
        }
        if ((prints[8] || alwaysPath) && !path.isEmpty()) {
            printPath(path);
        }
        if (prints[10]) {
            lines.add("Done: " + visited.size() + " cells in " + random.nextInt(30) + " ms");
        }
        return String.join(prints[11] ? "\r\n" : "\n", lines);
    }

    private void printPath(List<Spot> path) {
        Function<String, String> joined = by -> path.stream().map(this::name).collect(joining(by));
        switch (random.nextInt(4)) {
            case 0 -> print(8, joined.apply(" -> "));
            case 1 -> print(8, "\n" + joined.apply("\n"));
            default -> print(8, list(path));
        }
    }
}
