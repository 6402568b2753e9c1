package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.search.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What went wrong first.
 *
 * @param deed completes "line 12 …"
 * @param from for an omission, the cell whose neighbour is left out
 */
record Mistake(
        Kind kind,
        Verdict.Fault fault,
        String deed,
        String grounds,
        String advice,
        @Nullable Spot from) {

    enum Kind {
        /** It goes into a wall or outside. */
        TRESPASS,
        /** It goes to a cell that is no neighbour. */
        SLIP,
        /** It leaves out an open neighbour. */
        OMISSION,
        /** It visits a cell twice or out of turn, as one of the usual bugs would. */
        USUAL_DISORDER,
        DISORDER,
        EARLY_STOP,
        /** Its visits are right, but the route that it ends with is not. */
        ROUTE,
        /** It crashes, loses its result or breaks its heap, which is wrong under any rules. */
        FAILURE
    }

    Mistake(Kind kind, int step, @Nullable Spot spot, List<Integer> legal, String deed, String grounds, String advice) {
        this(kind, new Verdict.Fault(step, spot, legal, kind != Kind.ROUTE), deed, grounds, advice, null);
    }

    /** Where only marks can be seen, a cell that is left out shows as a wrong order. */
    boolean leavesOut(SearchContext run) {
        return kind == Kind.OMISSION
                || kind == Kind.EARLY_STOP
                || (kind == Kind.DISORDER && !run.main().drives());
    }
}
