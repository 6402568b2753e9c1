package clew.learn.recording.search;

import clew.format.reading.Ends;
import clew.format.reading.Reading;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.Names;
import clew.learn.recording.layer.Orientation;
import clew.maze.Maze;
import clew.shape.Shape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Places the start and the goal: where the student says, where the maze marks them, or where the program puts them. */
record EndsFinder(
        Recording recording,
        List<Layer> layers,
        Orientation orientation,
        @Nullable Search search) {

    /** The origin ends a sentence that begins "The start is". */
    private record End(List<Integer> cells, String origin) {}

    /** The recording stands at the search's first visit. */
    Maze place(Reading reading, Choices choices, List<String> notes) {
        Maze maze = reading.maze();
        Ends read = reading.ends();
        End start = at(choices.start(), maze, "your choice")
                .or(() -> marked(read.starts(), read.startOrigin()))
                .or(() -> named(Names::isStart, maze))
                .or(() -> at(search == null ? null : visit(search, 0), maze, "where the search begins"))
                .orElse(new End(read.starts(), read.startOrigin()));
        End goal = at(choices.goal(), maze, "your choice")
                .or(() -> marked(read.goals(), read.goalOrigin()))
                .or(() -> named(Names::isGoal, maze))
                .or(() -> whereItStops(maze, read.goals().get(0)))
                .orElse(new End(read.goals(), read.goalOrigin()));
        Maze placed = maze.withEnds(start.cells, goal.cells);
        notes.add(new Ends(placed.starts(), start.origin, placed.goals(), goal.origin).sentence(placed));
        return placed;
    }

    private static Optional<End> marked(List<Integer> cells, String origin) {
        return origin.equals(Ends.MARKED) ? Optional.of(new End(cells, "marked in the maze")) : Optional.empty();
    }

    private static Optional<End> at(@Nullable Spot spot, Maze maze, String origin) {
        int cell = spot == null ? Shape.NONE : spot.cell(maze.shape());
        return cell == Shape.NONE || maze.isWall(cell) ? Optional.empty() : Optional.of(new End(List.of(cell), origin));
    }

    private Optional<End> named(Predicate<String> meant, Maze maze) {
        LayerReader reader = new LayerReader(recording, orientation, Map.of());
        return layers.stream()
                .filter(layer -> layer.kind() == LayerKind.CELL && meant.test(layer.name()))
                .flatMap(layer -> reader
                        .read(layer)
                        .flatMap(held -> at(held.items().get(0).spot(), maze, "the program's " + layer.name()))
                        .stream())
                .findFirst();
    }

    /** A search that stops beside the usual goal was looking for that. One that runs out of cells did not find its own. */
    private Optional<End> whereItStops(Maze maze, int usual) {
        if (search == null || !recording.ending().isFinished()) {
            return Optional.empty();
        }
        Visits main = search.main();
        Spot goal = Spot.of(maze.shape(), usual);
        Spot last = visit(search, main.cells().size() - 1);
        boolean exhausted =
                main.isFrontier() && main.pushes().size() == main.cells().size();
        boolean reached = main.cells().stream()
                .anyMatch(visit -> orientation.spot(visit.pair()).equals(goal));
        return Cells.distance(last, goal) <= 1 || reached || (exhausted && !isOnBorder(last, maze))
                ? Optional.empty()
                : at(last, maze, "where the search stops, since nothing else names it");
    }

    private static boolean isOnBorder(Spot spot, Maze maze) {
        int cell = spot.cell(maze.shape());
        return cell != Shape.NONE && maze.grid().onBorder(cell);
    }

    private Spot visit(Search in, int index) {
        return orientation.spot(in.main().cells().get(index).pair());
    }
}
