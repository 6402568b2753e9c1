package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Direction;
import clew.space.Problem;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.PortMark;
import clew.view.View;
import java.util.List;

/**
 * Trémaux's method: chalks each passage as it is walked, and never walks one a third time. The passages with one mark
 * always lead back to the start. O(cells) time and space. A passage here is the opening between two cells.
 */
public final class Tremaux extends Walk {
    // chalk[c]: two bits for each exit of c. A passage's marks stand at the end from which it was first walked.
    private final Numbers chalk;

    public Tremaux(Run run, Problem problem) {
        super(run, problem);
        chalk = run.numbers(maze.size(), 0);
    }

    @Override
    // @begin
    protected Solution execute() {
        enterMaze();
        expand("start", here);
        while (!maze.isGoal(here)) {
            if (marksBehind() == 1 && seesOtherMarks()) {
                markAndGo(back()); // this passage closed a loop
                expand("turn-back", here, previous);
            } else if (hasPassage(0)) {
                markAndGo(passage(0)); // one with no mark
                expand("move", here, previous);
            } else if (marksBehind() == 1) {
                markAndGo(back()); // a dead end
                expand("dead-end", here, previous);
            } else if (hasPassage(1)) {
                markAndGo(passage(1)); // the first way in
                expand("backtrack", here, previous);
            } else {
                return noWay(); // all have two marks @no-path @gave-up
            }
        }
        // The passages with one mark are the route.
        return arrive(); // @goal @route @done
    }
    // @end

    private Direction back() {
        return maze.grid().direction(here, previous);
    }

    private int marksBehind() {
        return previous == NONE ? 0 : marks(here, back());
    }

    private boolean seesOtherMarks() {
        return Integer.bitCount(marked(here, 1) | marked(here, 2)) > 1;
    }

    private boolean hasPassage(int marks) {
        return marked(here, marks) != 0;
    }

    /** The first in the problem's order. */
    private Direction passage(int marks) {
        int ways = marked(here, marks);
        return problem.order().directions().stream()
                .filter(way -> (ways & way.bit()) != 0)
                .findFirst()
                .orElseThrow();
    }

    private void markAndGo(Direction way) {
        if (marks(here, way) == 0) {
            addMark(here, way);
        } else {
            addMark(moves.square().toward(here, way), way.opposite());
        }
        go(way);
    }

    private void addMark(int cell, Direction way) {
        chalk.set(cell, chalk.get(cell) + (1 << shift(way)));
    }

    private int chalkAt(int cell, Direction way) {
        return (chalk.get(cell) >> shift(way)) & 3;
    }

    private static int shift(Direction way) {
        return 2 * Integer.numberOfTrailingZeros(way.bit());
    }

    private int marks(int cell, Direction way) {
        return chalkAt(cell, way) + chalkAt(moves.square().toward(cell, way), way.opposite());
    }

    /** The bits of the cell's passages that have this many marks. */
    private int marked(int cell, int marks) {
        int ways = 0;
        for (Direction way : Direction.STRAIGHT) {
            ways |= maze.isOpen(cell, way) && marks(cell, way) == marks ? way.bit() : 0;
        }
        return ways;
    }

    @Override
    void showWalker(View view) {
        view.fill(
                        cell -> footprints.contains(cell) && marked(cell, 1) != 0,
                        CellState.PATH,
                        "The way back to the start")
                .layer(this::paintChalk)
                .legend(new Look().mark(PortMark.CHALKED_ONCE, Direction.RIGHT.port()), "Walked once")
                .legend(new Look().mark(PortMark.CHALKED_TWICE, Direction.RIGHT.port()), "Walked twice: closed")
                .panel("Passages from here", () -> passages(view).size(), () -> passages(view).stream())
                .keyMoments("dead-end", "turn-back");
    }

    private void paintChalk(int cell, Look look) {
        if (footprints.contains(cell)) {
            look.thread(marked(cell, 1));
            for (Direction way : Direction.STRAIGHT) {
                if (chalkAt(cell, way) > 0) {
                    look.mark(chalkAt(cell, way) == 1 ? PortMark.CHALKED_ONCE : PortMark.CHALKED_TWICE, way.port());
                }
            }
        }
    }

    private List<String> passages(View view) {
        int cell = view.step().cell();
        List<String> counts = List.of("no mark", "1 mark", "2 marks");
        return problem.order().directions().stream()
                .filter(way -> cell != NONE && maze.isOpen(cell, way))
                .map(way -> way.word() + ": " + counts.get(marks(cell, way)))
                .toList();
    }
}
