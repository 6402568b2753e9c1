package clew.learn.recording.search;

import clew.format.reading.Ends;
import clew.format.reading.Reading;
import clew.learn.check.Spot;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.maze.Maze;
import clew.shape.Shape;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places the start and the goal: where the student says, where the maze marks them, or where the program puts them. */
record EndsFinder(
        LayerReader reader,
        SourceText source,
        List<VariableLayer> layers,
        @Nullable RecordedSearch search) {

    private static final int MOST_SYMBOLS = 7;
    private static final Pattern LAST_CORNER = Pattern.compile("==.*- ?1\\b.*- ?1\\b|- ?1 ?==.*- ?1 ?==");

    /** The origin ends a sentence that begins "The start is". */
    private record End(List<Integer> cells, String origin) {

        Spot spot(Maze maze) {
            return Spot.of(maze.shape(), cells.get(0));
        }
    }

    /**
     * @param goalKnown false where the goal is only the usual one
     * @param arrival the step at which the program finds that it is at the goal, or 0
     */
    record Placed(Maze maze, String note, boolean goalKnown, int arrival) {}

    /**
     * Chooses the start and the goals. If the maze is the program's own grid, where the search begins counts for more
     * than a mark in it. Moves the recording.
     */
    Placed place(Reading reading, Choices choices, boolean fromFile) {
        Maze maze = reading.maze();
        Ends read = reading.ends();
        List<GoalTest> tests = tests(maze);
        reader.recording().seek(search == null ? reader.recording().total() : search.firstVisit());
        Optional<End> begun = at(firstVisit(), maze, "where the search begins");
        // In a grid with many letters, an S or a G may mean nothing, so variables named like an end are trusted first.
        boolean namesFirst = !fromFile && reading.legend().entries().size() > MOST_SYMBOLS;
        Optional<End> start =
                either(marked(read.starts(), read.startOrigin()), named(NameHints::isStart, maze), namesFirst);
        Optional<End> goal =
                either(marked(read.goals(), read.goalOrigin()), named(NameHints::isGoal, maze), namesFirst);
        if (same(begun, goal) && start.isPresent() && !same(begun, start)) {
            goal = start.map(end -> new End(end.cells, "the start of the maze, since the search runs backwards"));
            start = begun;
        } else if (!same(begun, start)) {
            boolean stands =
                    (fromFile && start.isPresent()) || mirrors(begun, start, maze) || beginsBeside(begun, start, maze);
            start = stands || begun.isEmpty() ? start : begun;
        }
        if (!fromFile) {
            // A program may search for another cell first, such as a key.
            Optional<End> compared =
                    tested(tests.stream().filter(GoalTest::named).toList(), maze);
            goal = compared.isEmpty() || same(compared, goal) || mirrors(compared, goal, maze) ? goal : compared;
        }
        End from = at(choices.start(), maze, "your choice")
                .orElse(start.orElse(new End(read.starts(), read.startOrigin())));
        Optional<End> known = Stream.of(
                        at(choices.goal(), maze, "your choice"), goal, tested(tests, maze), corner(maze))
                .flatMap(Optional::stream)
                .findFirst();
        End to = known.orElse(usual(read, from));
        Maze placed = maze.withEnds(from.cells, to.cells);
        int arrival = tests.stream()
                .filter(test -> to.cells.contains(test.spot().cell(maze.shape())))
                .mapToInt(GoalTest::step)
                .findFirst()
                .orElse(0);
        String note = new Ends(placed.starts(), from.origin, placed.goals(), to.origin).sentence(placed);
        return new Placed(placed, note, known.isPresent(), arrival);
    }

    private static Optional<End> either(Optional<End> marked, Optional<End> named, boolean namesFirst) {
        return namesFirst && !same(named, marked) ? named.or(() -> marked) : marked.or(() -> named);
    }

    private static End usual(Ends read, End start) {
        return read.goals().equals(start.cells)
                ? new End(read.starts(), read.startOrigin())
                : new End(read.goals(), read.goalOrigin());
    }

    private @Nullable Spot firstVisit() {
        return search == null
                ? null
                : reader.orientation().spot(search.main().first().pair());
    }

    private static boolean same(Optional<End> one, Optional<End> other) {
        return one.isPresent() && other.isPresent() && other.get().cells.containsAll(one.get().cells);
    }

    /**
     * Whether one end is the other with its row and column swapped. That is a bug in the program, and not a choice of
     * another end.
     */
    private static boolean mirrors(Optional<End> one, Optional<End> other, Maze maze) {
        return one.isPresent()
                && other.isPresent()
                && one.get().spot(maze).swapped().equals(other.get().spot(maze));
    }

    /**
     * Whether the search is seen only by its marks and the first lies beside the start, as it does if the start is
     * never marked.
     */
    private boolean beginsBeside(Optional<End> begun, Optional<End> start, Maze maze) {
        return search != null
                && !search.main().drives()
                && begun.isPresent()
                && start.isPresent()
                && Cells.distance(begun.get().spot(maze), start.get().spot(maze)) == 1;
    }

    private static Optional<End> marked(List<Integer> cells, String origin) {
        return origin.equals(Ends.MARKED) ? Optional.of(new End(cells, "marked in the maze")) : Optional.empty();
    }

    private static Optional<End> at(@Nullable Spot spot, Maze maze, String origin) {
        return spot == null || !isOpen(spot, maze)
                ? Optional.empty()
                : Optional.of(new End(List.of(spot.cell(maze.shape())), origin));
    }

    private static boolean isOpen(Spot spot, Maze maze) {
        int cell = spot.cell(maze.shape());
        return cell != Shape.NONE && !maze.isWall(cell);
    }

    private Optional<End> named(Predicate<String> meant, Maze maze) {
        return layers.stream()
                .filter(layer -> layer.kind() == LayerKind.CELL && meant.test(layer.name()))
                .flatMap(layer -> reader
                        .read(layer)
                        .flatMap(held -> at(held.items().get(0).spot(), maze, "the program's " + layer.name()))
                        .stream())
                .findFirst();
    }

    /**
     * The comparisons that may be the test for the goal. One about a wall, or about a cell that was visited earlier, is
     * left out.
     */
    private List<GoalTest> tests(Maze maze) {
        if (search == null) {
            return List.of();
        }
        List<Visits.Visit> visits = search.main().cells();
        Map<Spot, Integer> firsts = new HashMap<>();
        visits.forEach(visit -> firsts.putIfAbsent(reader.orientation().spot(visit.pair()), visit.step()));
        int lastNew = Collections.max(firsts.values());
        return GoalTest.of(search, layers, reader, source).stream()
                .filter(test -> isOpen(test.spot(), maze) && firsts.getOrDefault(test.spot(), lastNew) == lastNew)
                .toList();
    }

    private Optional<End> tested(List<GoalTest> tests, Maze maze) {
        return tests.stream()
                .findFirst()
                .flatMap(test -> at(
                        test.spot(),
                        maze,
                        "where line " + reader.recording().moment(test.step()).line() + " ends the search"));
    }

    private Optional<End> corner(Maze maze) {
        Spot corner = Spot.of(maze.shape(), maze.size() - 1);
        return source.has(LAST_CORNER) ? at(corner, maze, "the corner that the program tests for") : Optional.empty();
    }
}
