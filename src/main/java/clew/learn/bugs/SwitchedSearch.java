package clew.learn.bugs;

import static clew.shape.Shape.NONE;

import clew.learn.bugs.Invariant.Breach;
import clew.maze.Maze;
import clew.shape.Direction;
import clew.solve.Outcome;
import clew.solve.Search;
import clew.solve.Solution;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Frame;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The lesson's recursive search, which leaves out or adds the same statements as its listing. */
final class SwitchedSearch extends Search {
    private enum Result {
        FOUND,
        NOT_FOUND,
        OUT_OF_BUDGET
    }

    private final Set<Switch> on;
    private final CellStack path;
    private final CellSet visited;
    private final CellSet left; // every cell backed out of; only the invariant reads it
    private final Counter trying; // the index of the direction that was last rejected
    private final Invariant invariant;
    private final long openCells;
    private final long budget; // of cells entered: twice what a sound search could need
    private long entered;

    private int checkedStep; // the step that the breach below was worked out for
    private Optional<Breach> breach = Optional.empty();

    SwitchedSearch(Run run, Maze maze, Set<Switch> on) {
        super(run, new Problem(maze, Order.DEFAULT, false));
        this.on = on;
        path = run.stack(maze.size());
        visited = run.set(maze.size());
        left = run.set(maze.size());
        trying = run.counter(0);
        invariant = new Invariant(space, path, visited, left);
        openCells = IntStream.range(0, maze.size())
                .filter(cell -> !maze.isWall(cell))
                .count();
        budget = 2 * openCells;
    }

    @Override
    protected Solution execute() {
        return switch (dfs(start, NONE)) {
            case FOUND ->
                invariant.inRoute().isEmpty() ? found(path) : fail(Outcome.GAVE_UP, "wrong-route", path.peek());
            case NOT_FOUND -> noPath();
            case OUT_OF_BUDGET -> fail(Outcome.GAVE_UP, "gave-up", path.peek());
        };
    }

    private Result dfs(int cell, int from) {
        if (!on.contains(Switch.NO_VISITED)) {
            visited.add(cell);
        }
        path.push(cell);
        expand(from == NONE ? "start" : "move", cell, from);
        if (maze.isGoal(cell)) {
            step("goal", cell);
            return Result.FOUND;
        }
        if (++entered == budget) {
            return Result.OUT_OF_BUDGET;
        }
        boolean deadEnd = true;
        for (Direction way : space.square().directions()) {
            int near = maze.grid().beside(cell, way);
            if (near == NONE || maze.isWall(near) || visited.contains(near)) {
                reject(cell, way, near);
                continue;
            }
            deadEnd = false;
            Result result = dfs(near, cell);
            if (result != Result.NOT_FOUND) {
                return result;
            }
            step("backtrack", cell, near);
        }
        if (deadEnd) {
            step("dead-end", cell);
        }
        leave(cell);
        return Result.NOT_FOUND;
    }

    private void reject(int cell, Direction way, int near) {
        if (on.contains(Switch.SHOW_REJECTED)) {
            trying.set(space.square().directions().indexOf(way));
            step(near == NONE ? "outside" : maze.isWall(near) ? "wall" : "seen", cell, near);
        }
    }

    private void leave(int cell) {
        left.add(cell);
        if (!on.contains(Switch.NO_POP)) {
            path.pop();
        }
        if (on.contains(Switch.UNMARK)) {
            visited.remove(cell);
        }
    }

    @Override
    protected void show(View view) {
        view.tree().by("start", "move").repeating();
        view.theme("green")
                .walker(View.Walker.MOUSE)
                .fill(visited::contains, CellState.VISITED, "Visited and abandoned")
                .fill(path::contains, CellState.PATH, "On the path")
                .overlay(this::thread)
                .frontier(path::size)
                .variable("path-length", "Path length", path::size)
                .variable("visited", "Visited", visited::size)
                .panel("Path stack, top first", path)
                .keyMoments("dead-end", "wrong-route")
                .fact(LessonDfs.INVARIANT, () -> breach(view).isEmpty() ? LessonDfs.HOLDS : LessonDfs.BROKEN)
                .fact(
                        LessonDfs.INVARIANT_REASON,
                        () -> breach(view).map(Breach::reason).orElse(Invariant.STATEMENT))
                .check(() -> new Frame.Check(breach(view).isEmpty(), view.read(LessonDfs.INVARIANT_REASON)))
                .fact("way", () -> space.square().directions().get(trying.get()).word())
                .overlay((cell, look) -> look.mark(Mark.RINGED, isSingledOut(view, cell)));
        if (on.stream().anyMatch(Switch::isBug)) {
            wordBugs(view);
        }
        ringMeaning().ifPresent(meaning -> view.legend(new Look().mark(Mark.RINGED), meaning));
        view.table().frontier("Path stack, top first", path);
    }

    /** A broken path may jump or repeat a cell, so only its real moves are drawn. */
    private void thread(int cell, Look look) {
        for (int i = 1; path.contains(cell) && i < path.size(); i++) {
            int near = path.get(i) == cell ? path.get(i - 1) : path.get(i - 1) == cell ? path.get(i) : NONE;
            if (near != NONE && space.joins(cell, near)) {
                look.thread(maze.grid().direction(cell, near).bit());
            }
        }
    }

    private Optional<Breach> breach(View view) {
        if (checkedStep != view.step().number()) {
            checkedStep = view.step().number();
            breach = invariant.breach(view.step().cell());
        }
        return breach;
    }

    private boolean isSingledOut(View view, int cell) {
        boolean rejected = (view.at("wall") || view.at("seen")) && view.step().other() == cell;
        return rejected || breach(view).filter(at -> at.cell() == cell).isPresent();
    }

    private Optional<String> ringMeaning() {
        if (!on.contains(Switch.SHOW_REJECTED)) {
            return on.isEmpty() ? Optional.empty() : Optional.of("Breaks the invariant");
        }
        return Optional.of(on.size() == 1 ? "Rejected" : "Rejected, or breaks the invariant");
    }

    /** The parts of the captions that depend on which bugs are on. */
    private void wordBugs(View view) {
        boolean marks = !on.contains(Switch.NO_VISITED);
        String fate = !marks ? "never was marked" : on.contains(Switch.UNMARK) ? "is unmarked" : "stays visited";
        view.fact("marking", () -> marks ? "mark it visited" : "leave it unmarked")
                .fact("why", () -> marks ? "the next open, unvisited neighbour" : "the first open neighbour")
                .fact("again", () -> again(view.step().cell()))
                .fact("popping", () -> on.contains(Switch.NO_POP) ? "stays on the path" : "leaves the path")
                .fact("fate", () -> fate)
                .fact("budget", () -> budget)
                .fact("open", () -> openCells)
                .fact(
                        "prospect",
                        () -> marks
                                ? "It is trying every route, and their number can grow exponentially."
                                : "It would go round like this until the call stack overflowed.");
    }

    private String again(int cell) {
        boolean before = left.contains(cell)
                || path.first(path.size()).filter(other -> other == cell).count() > 1;
        return before ? " The search has been here before, but cannot tell." : "";
    }
}
