package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Choices;
import clew.learn.recording.search.FoundMaze;
import clew.learn.recording.search.RecordedSearch;
import clew.learn.recording.search.Visits;
import clew.maze.Maze;
import clew.shape.Shape;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A search, with everything else that is known of its program.
 *
 * @param others the program's other searches
 * @param chosen what the student says about it
 */
public record SearchContext(
        Recording recording,
        SourceText source,
        List<VariableLayer> layers,
        RecordedSearch search,
        List<RecordedSearch> others,
        FoundMaze found,
        Choices chosen) {

    Maze maze() {
        return found.maze();
    }

    Visits main() {
        return search.main();
    }

    Spot spot(Visits.Visit visit) {
        return found.orientation().spot(visit.pair());
    }

    Spot start() {
        return Spot.of(maze().shape(), maze().start());
    }

    boolean isOutside(Spot spot) {
        return spot.cell(maze().shape()) == Shape.NONE;
    }

    boolean isWall(Spot spot) {
        return !isOutside(spot) && maze().isWall(spot.cell(maze().shape()));
    }

    boolean isOpen(Spot spot) {
        return !isOutside(spot) && !isWall(spot);
    }

    /** Whether a thin wall stands between two open cells that lie side by side. */
    boolean isWalledOff(Spot from, Spot to) {
        return isOpen(from)
                && isOpen(to)
                && Cells.SIDES.stream()
                        .anyMatch(way -> from.step(way).equals(to) && !maze().isOpen(from.cell(maze().shape()), way));
    }

    boolean isGoal(Spot spot) {
        return !isOutside(spot) && maze().isGoal(spot.cell(maze().shape()));
    }

    /** The step at which the call that is running at one step returns; 0 if it does not by the other. */
    int returns(int from, int until) {
        Call call = recording.moment(from).call();
        return IntStream.rangeClosed(from, Math.min(until, recording.total()))
                .filter(step -> recording.moment(step).exit() == Moment.Exit.RETURN
                        && recording.moment(step).call().equals(call))
                .findFirst()
                .orElse(0);
    }

    /** Whether the search ends for want of cells, and not because it has found what it wants. */
    boolean runsOut() {
        Visits main = main();
        return switch (main.source()) {
            case CALLS -> Value.FALSE.equals(recording.moment(search.end()).result());
            case FRONTIER ->
                main.pushes().size() == main.cells().size()
                        && loopsAgain(main.cells().get(main.cells().size() - 1).step());
            case MARKS -> found.arrival() == 0;
        };
    }

    /** Whether the head of the loop that a step is in runs once more. */
    private boolean loopsAgain(int step) {
        return IntStream.iterate(step, earlier -> earlier >= search.begin(), earlier -> earlier - 1)
                .filter(earlier -> source.at(earlier).startsWith("while"))
                .limit(1)
                .mapToObj(recording::moment)
                .anyMatch(head -> IntStream.rangeClosed(step + 1, recording.total())
                        .mapToObj(recording::moment)
                        .anyMatch(later -> later.call().equals(head.call()) && later.line() == head.line()));
    }

    /** Reads the layers that are no grids. */
    LayerReader reader() {
        return new LayerReader(recording, found.orientation(), Map.of());
    }
}
