package clew.solve.walk;

import clew.solve.Search;
import clew.solve.Solution;
import clew.space.Problem;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.View;
import java.util.BitSet;

/**
 * A person's walk, dead ends included. The thread leads from the start to the walker, and is wound back whenever the
 * walker meets it again. O(moves) time.
 */
public final class OwnWalk extends Search {
    private final String code;
    private final CellStack thread;
    private final CellSet walked;

    private OwnWalk(Run run, Problem problem, String code) {
        super(run, problem);
        this.code = code;
        thread = run.stack(space.size());
        walked = run.set(space.size());
    }

    /** Running it refuses a code that is no walk from the start to the flag. */
    public static Program<Solution> program(Problem problem, String code) {
        return new Program<>("own-walk", run -> new OwnWalk(run, problem, code));
    }

    @Override
    protected Solution execute() {
        WalkCode moves = new WalkCode(code);
        BitSet onThread = new BitSet();
        // @begin
        int here = start;
        while (true) {
            while (onThread.get(here)) {
                onThread.clear(thread.pop());
            }
            thread.push(here);
            onThread.set(here);
            walked.add(here);
            expand("move", here);
            if (space.isGoal(here)) {
                moves.requireEnd();
                return found(thread); // @done
            }
            int move = moves.next(space.degree(here));
            here = move == WalkCode.BACK ? behind() : space.neighbour(here, move - 1);
        }
        // @end
    }

    private int behind() {
        if (space.moves(thread.size() - 1) == 0) {
            throw WalkCode.misfit("it goes back from the start");
        }
        return thread.get(thread.size() - 2);
    }

    @Override
    protected void show(View view) {
        view.walker(View.Walker.MOUSE)
                .fill(walked::contains, CellState.VISITED, "Walked and left")
                .fill(thread::contains, CellState.PATH, "The thread")
                .thread(thread)
                .frontier(thread::size);
    }
}
