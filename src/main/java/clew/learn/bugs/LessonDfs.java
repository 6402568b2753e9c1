package clew.learn.bugs;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.solve.Solution;
import clew.trace.Program;
import clew.trace.Trace;
import clew.view.Cursor;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** The search of the DFS lesson. With no switch on, it is {@code dfs} step for step. */
public final class LessonDfs {
    /** The view's fact that reads {@link #HOLDS} or {@link #BROKEN} at each step. */
    public static final String INVARIANT = "invariant";

    /** The view's fact that says why, in a sentence. */
    public static final String INVARIANT_REASON = "invariant reason";

    public static final String HOLDS = "holds";
    public static final String BROKEN = "broken";

    /** The search really recurses, so the call stack bounds the maze. */
    public static final int MAX_SIDE = 25;

    private LessonDfs() {}

    /** Refuses a maze that the listing's 0/1 matrix could not hold. */
    public static Program<Solution> program(Maze maze, Set<Switch> switches) {
        boolean small = Math.max(maze.grid().rows(), maze.grid().cols()) <= MAX_SIDE;
        if (!small || maze.walls() != Walls.BLOCK || maze.goals().size() != 1 || maze.hasTerrain()) {
            throw new Refusal("The lesson's search needs block walls, one goal, no terrain and at most " + MAX_SIDE
                    + " cells a side.");
        }
        Set<Switch> on = Set.copyOf(switches);
        String id = on.stream().anyMatch(Switch::isBug) ? "dfs-broken" : "dfs-lesson";
        return new Program<>(id, run -> new SwitchedSearch(run, maze, on), LessonListings.with(on));
    }

    /** The step of a lesson's run at which the invariant first fails. */
    public static OptionalInt firstBreak(Trace<?> trace) {
        Cursor cursor = new Cursor(trace);
        return IntStream.rangeClosed(1, trace.total())
                .filter(step -> cursor.seek(step).view().read(INVARIANT).equals(BROKEN))
                .findFirst();
    }
}
