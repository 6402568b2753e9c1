package clew.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random mazes, in random symbols and wrappers, come back as the same maze or as a question that one answer settles. */
class RandomLegendsTest {
    private static final int TRIES = Integer.getInteger("tries", 3000);

    /** Walls, floors, starts and goals that could be written together. */
    private static final List<List<String>> KINDS = List.of(
            List.of("# █ X x W % @ + * H = T ▒ & Z", "_ . ␣ - o O ~ c v", "S s A P 1 ☺ K", "G E e $ ? ! Y"),
            List.of("1 1 1 2 8 -1", "0", "S s 3", "G E 9"),
            List.of("⬛ 🧱 🌲 🟫 🟦", "⬜ 🟨 🌱", "🟩 🐭 🧍‍♀️", "🟥 🧀 🏁"),
            List.of("wall Rock BLOCK", "open Grass PATH", "start Hero", "goal Gold"));

    private static final List<Function<List<List<String>>, String>> OF_ANY_SYMBOL = List.of(
            rows -> lines(rows, "", ",", "\n"),
            rows -> lines(rows, "", ";", "\n"),
            rows -> lines(rows, "", "\t", "\n"),
            rows -> "maze = [\n" + lines(rows, "  ['", "', '", "'],\n") + "]\n",
            rows -> "{\"id\": 7, \"map\": ["
                    + lines(rows, "[\"", "\",\"", "\"],").replaceFirst(",$", "]}\n"),
            rows -> "String[][] m = {\n" + lines(rows, "new String[] {\"", "\", \"", "\"}, // a row\n") + "};\n",
            rows -> lines(rows, "rows.add(List.of(\"", "\", \"", "\"));\n"));

    private static final List<Function<List<List<String>>, String>> OF_CHARACTERS = List.of(
            rows -> lines(rows, "", "", "\n"),
            rows -> lines(rows, "", "", "\n"),
            rows -> lines(rows, "", " ", "\n"),
            rows -> rule(rows) + lines(rows, "|", "", "|\n") + rule(rows),
            rows -> "LEVEL = [\n" + lines(rows, "    \"", "", "\",\n") + "]\n",
            rows -> "String maze = \"\"\n" + lines(rows, "    + \"", "", "\\n\"\n") + ";\n",
            rows -> "MAZE = \"\"\"" + lines(rows, "", "", "\n").replaceFirst("\n$", "\"\"\"\n"),
            rows -> "const maze = `\n" + lines(rows, "", "", "\n") + "`;\n");

    private static final List<String> ABOVE = List.of(
            "",
            "",
            "Level 12: the cellar\n",
            "# Aufgabe 3\n\n",
            "import sys\nMOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\n",
            "SIZE\n");
    private static final List<String> BELOW =
            List.of("", "", "\nGood luck!\n", "def solve(m):\n    return bfs(m, len(m), len(m[0]))\n");

    @Test
    void theSameMazeOrAQuestionAndNeverAnotherMaze() {
        List<String> wrong = new ArrayList<>();
        int walled = 0;
        int walledAtOnce = 0;
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(seed * 7919L);
            boolean border = random.nextInt(3) > 0;
            Maze maze = maze(random, border);
            List<String> legend = pick(random, KINDS).stream()
                    .map(symbols -> pick(random, List.of(symbols.split(" "))).replace('␣', ' '))
                    .toList();
            String text = write(maze, legend, random);
            String outcome = outcome(text, maze, legend);
            walled += border ? 1 : 0;
            walledAtOnce += border && outcome.equals("right") ? 1 : 0;
            if (!outcome.equals("right") && !outcome.equals("asked")) {
                wrong.add("Seed " + seed + ": " + outcome + "\n" + text);
            }
        }
        assertThat(wrong.subList(0, Math.min(8, wrong.size())))
                .as(wrong.size() + " wrong")
                .isEmpty();
        assertThat(walledAtOnce).isGreaterThan(walled * 9 / 10);
    }

    private static String outcome(String text, Maze maze, List<String> legend) {
        try {
            Maze read = MazeReader.read(text, ReadOptions.DEFAULT).maze();
            // Nothing tells which of two unusual marks is the start.
            Maze swapped = maze.withEnds(maze.goals().get(0), List.of(maze.start()));
            return read.equals(maze) || read.equals(swapped) ? "right" : Samples.shown(read);
        } catch (UnclearLegend question) {
            Map<String, Role> roles = Map.of(
                    legend.get(0),
                    Role.WALL,
                    legend.get(1),
                    Role.FLOOR,
                    legend.get(2),
                    Role.START,
                    legend.get(3),
                    Role.GOAL);
            try {
                Maze read = MazeReader.read(text, ReadOptions.DEFAULT.withRoles(roles))
                        .maze();
                return read.equals(maze) ? "asked" : "after the answer, " + Samples.shown(read);
            } catch (Refusal refusal) {
                return "after the answer, " + refusal.getMessage();
            }
        } catch (Refusal refusal) {
            return refusal.getMessage();
        }
    }

    private static Maze maze(Random random, boolean border) {
        Maze walls = border
                ? Samples.perfect(2 + random.nextInt(7), 2 + random.nextInt(7), random.nextLong())
                        .asBlocks()
                : scattered(new Grid(5 + random.nextInt(8), 5 + random.nextInt(8)), random);
        List<Integer> ends = random.ints(0, walls.size())
                .filter(cell -> !walls.isWall(cell))
                .distinct()
                .limit(2)
                .boxed()
                .toList();
        return walls.withEnds(ends.get(0), ends.subList(1, 2));
    }

    /** Each edge has a wall on it, since blanks all along an edge cannot be told from a margin. */
    private static Maze scattered(Grid grid, Random random) {
        MazeBuilder builder = MazeBuilder.open(grid, Walls.BLOCK);
        IntStream.range(0, grid.size()).filter(cell -> random.nextInt(10) < 3).forEach(builder::block);
        return builder.block(grid.cell(0, 1))
                .block(grid.cell(grid.rows() - 1, 2))
                .block(grid.cell(2, 0))
                .block(grid.cell(1, grid.cols() - 1))
                .build();
    }

    private static String write(Maze maze, List<String> legend, Random random) {
        Grid grid = maze.grid();
        List<List<String>> rows = IntStream.range(0, grid.rows())
                .mapToObj(row -> IntStream.range(grid.cell(row, 0), grid.cell(row + 1, 0))
                        .mapToObj(cell -> legend.get(
                                cell == maze.start() ? 2 : maze.isGoal(cell) ? 3 : maze.isWall(cell) ? 0 : 1))
                        .toList())
                .toList();
        boolean characters = legend.stream().allMatch(symbol -> symbol.matches("\\X")) && random.nextInt(3) > 0;
        return pick(random, ABOVE).replace("SIZE", grid.rows() + " " + grid.cols())
                + pick(random, characters ? OF_CHARACTERS : OF_ANY_SYMBOL).apply(rows)
                + pick(random, BELOW);
    }

    private static String lines(List<List<String>> rows, String before, String between, String after) {
        return rows.stream()
                .map(row -> before + String.join(between, row) + after)
                .collect(joining());
    }

    private static String rule(List<List<String>> rows) {
        return "+" + "-".repeat(rows.get(0).size()) + "+\n";
    }

    private static <T> T pick(Random random, List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
