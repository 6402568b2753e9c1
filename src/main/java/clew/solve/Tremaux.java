package clew.solve;

import static clew.shape.Shape.NONE;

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
public final class Tremaux extends Walker {
    // chalk[c]: two bits for each port of c. A passage's marks stand at the end from which it was first walked.
    private final Numbers chalk;

    public Tremaux(Run run, Problem problem) {
        super(run, problem);
        chalk = run.numbers(maze.size(), 0);
    }

    @Override
    protected Solution execute() {
        // @begin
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
        // @end
    }

    private int back() {
        return shape.port(here, previous);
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
    private int passage(int marks) {
        int ports = marked(here, marks);
        return problem.ports(here)
                .filter(port -> (ports >> port & 1) != 0)
                .findFirst()
                .orElseThrow();
    }

    private void markAndGo(int port) {
        boolean isNew = marks(here, port) == 0;
        go(port);
        addMark(isNew ? previous : here, isNew ? port : back());
    }

    private void addMark(int cell, int port) {
        chalk.set(cell, chalk.get(cell) + (1 << (2 * port)));
    }

    private int chalkAt(int cell, int port) {
        return (chalk.get(cell) >> (2 * port)) & 3;
    }

    private int marks(int cell, int port) {
        int near = shape.across(cell, port);
        return chalkAt(cell, port) + (chalk.get(near) == 0 ? 0 : chalkAt(near, shape.port(near, cell)));
    }

    /** A bit for each of the cell's ports whose passage has this many marks. */
    private int marked(int cell, int marks) {
        int ports = 0;
        for (int port = 0; port < shape.ports(cell); port++) {
            ports |= maze.isOpen(cell, port) && marks(cell, port) == marks ? 1 << port : 0;
        }
        return ports;
    }

    @Override
    void showWalker(View view) {
        view.fill(
                        cell -> footprints.contains(cell) && marked(cell, 1) != 0,
                        CellState.PATH,
                        "The way back to the start")
                .overlay(this::paintChalk)
                .legend(Look.sample(PortMark.CHALKED_ONCE), "Walked once")
                .legend(Look.sample(PortMark.CHALKED_TWICE), "Walked twice: closed")
                .panel("Passages from here", () -> passages(view).size(), () -> passages(view).stream())
                .keyMoments("dead-end", "turn-back");
    }

    private void paintChalk(int cell, Look look) {
        if (footprints.contains(cell)) {
            look.thread(marked(cell, 1));
            for (int port = 0; port < shape.ports(cell); port++) {
                if (chalkAt(cell, port) > 0) {
                    look.mark(chalkAt(cell, port) == 1 ? PortMark.CHALKED_ONCE : PortMark.CHALKED_TWICE, port);
                }
            }
        }
    }

    private List<String> passages(View view) {
        int cell = view.step().cell();
        List<String> counts = List.of("no mark", "1 mark", "2 marks");
        return cell == NONE
                ? List.of()
                : problem.ports(cell)
                        .filter(port -> maze.isOpen(cell, port))
                        .mapToObj(port -> Views.side(shape, cell, port) + ": " + counts.get(marks(cell, port)))
                        .toList();
    }
}
