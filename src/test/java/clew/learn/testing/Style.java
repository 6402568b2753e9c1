package clew.learn.testing;

import static clew.learn.testing.Rehearsal.lines;
import static clew.learn.testing.Rehearsal.list;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Ways in which a right program prints its answer. */
@SuppressWarnings("ImmutableEnumChecker") // the functions have no state
enum Style {
    VISITS(Subject.VISITS, (maze, run) -> lines(run.visits())),
    VISITS_IN_A_LIST(Subject.VISITS, (maze, run) -> list(run.visits())),
    BARE_VISITS(Subject.VISITS, (maze, run) -> lines(run.visits()).replaceAll("[(),]", "")),
    VISITS_ONLY_IF_FOUND(
            Subject.VISITS, (maze, run) -> run.path().isEmpty() ? "No path" : "Besucht: " + list(run.visits())),
    VISITS_AND_A_VERDICT(
            Subject.VISITS,
            (maze, run) -> lines(run.visits())
                    + (run.path().isEmpty()
                            ? "No path"
                            : "Found in " + run.visits().size() + " steps")),
    VISITS_WITH_X_FOR_THE_ROW(
            Subject.VISITS,
            (maze, run) -> lines(run.visits())
                    .replace("(", "Point[x=")
                    .replace(", ", ",y=")
                    .replace(")", "]")),
    VISITS_THEN_PATH(null, (maze, run) -> lines(run.visits()) + list(run.path())),
    TWO_LISTS(null, (maze, run) -> "Visited: " + list(run.visits()) + "Path: " + orElse(run, "None")),
    TWO_BARE_LISTS(null, (maze, run) -> list(run.visits()) + list(run.path())),
    TWO_HEADINGS(null, (maze, run) -> "Visits:\n" + lines(run.visits()) + "Path:\n" + lines(run.path())),
    VISITS_THEN_DRAWING(
            null, (maze, run) -> lines(run.visits()) + (run.path().isEmpty() ? "No path" : drawn(maze, run))),
    PATH_OR_NOTHING(Subject.PATH, (maze, run) -> lines(run.path())),
    BARE_PATH(
            Subject.PATH,
            (maze, run) -> run.path().isEmpty() ? "-1" : lines(run.path()).replaceAll("[(),]", "")),
    PATH_IN_A_LIST(Subject.PATH, (maze, run) -> list(run.path())),
    PATH_OR_NONE(Subject.PATH, (maze, run) -> orElse(run, "None")),
    PATH_WITH_ARROWS(Subject.PATH, (maze, run) -> orElse(run, "No path").replace("), (", ") -> (")),
    PATH_UNDER_A_TITLE(
            Subject.PATH,
            (maze, run) -> "Start: " + maze.spot(maze.start()).name() + " Goal: "
                    + maze.spot(maze.goal()).name() + "\n" + orElse(run, "Kein Weg") + "\nLength: "
                    + run.path().size()),
    PATH_UNDER_THE_MAZE(Subject.PATH, (maze, run) -> Symbols.USUAL.write(maze) + "\n\n" + orElse(run, "Pas de chemin")),
    PATH_AFTER_PUSHES(
            Subject.PATH,
            (maze, run) -> run.events().stream()
                            .filter(event -> event.act() == Programs.Act.PUSH)
                            .map(event -> "push " + event.cell().name() + "\n")
                            .collect(joining())
                    + orElse(run, "No path")),
    PATH_AFTER_A_SORTED_SET(
            Subject.PATH,
            (maze, run) -> "seen: "
                    + list(run.visits().stream()
                            .distinct()
                            .sorted(comparing(Spot::name))
                            .toList()) + "path: " + orElse(run, "None")),
    MOVES(Subject.PATH, (maze, run) -> run.path().isEmpty() ? "No path" : moves(run.path())),
    MOVES_AS_SIGNS(Subject.PATH, (maze, run) -> "Solution: " + renamed(run, "", "^", ">", "V", "<")),
    MOVES_IN_SPANISH(Subject.PATH, (maze, run) -> renamed(run, " ", "arriba", "derecha", "abajo", "izquierda")),
    SPACED_DRAWING(
            Subject.PATH,
            (maze, run) -> "Maze:\n" + drawn(maze, run).replace('.', ' ').replaceAll("[^\\n]", "$0 ")),
    DRAWING(Subject.PATH, (maze, run) -> run.path().isEmpty() ? "No path" : drawn(maze, run)),
    DRAWING_EVEN_WITH_NO_PATH(Subject.PATH, Style::drawn);

    /** Null if it prints both. */
    final @Nullable Subject subject;

    final BiFunction<Sketch, Searched, String> print;

    Style(@Nullable Subject subject, BiFunction<Sketch, Searched, String> print) {
        this.subject = subject;
        this.print = print;
    }

    /** Whether its way to print a path has no place for a jump. */
    boolean needsRoute() {
        return name().contains("MOVES") || name().contains("DRAWING");
    }

    private static String orElse(Searched run, String none) {
        return run.path().isEmpty() ? none : list(run.path());
    }

    private static String moves(List<Spot> path) {
        return IntStream.range(1, path.size())
                .mapToObj(i -> Programs.way(path.get(i - 1), path.get(i)).name().substring(0, 1))
                .collect(joining());
    }

    private static String renamed(Searched run, String between, String... names) {
        return moves(run.path())
                .chars()
                .mapToObj(move -> names["URDL".indexOf(move)])
                .collect(joining(between));
    }

    private static String drawn(Sketch maze, Searched run) {
        List<Spot> path = run.path();
        return IntStream.range(0, maze.size())
                .mapToObj(cell ->
                        (path.contains(maze.spot(cell)) && !Character.isLetter(maze.at(cell)) ? '*' : maze.at(cell))
                                + ((cell + 1) % maze.cols() == 0 ? "\n" : ""))
                .collect(joining());
    }
}
