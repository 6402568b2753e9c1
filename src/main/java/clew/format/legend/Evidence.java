package clew.format.legend;

import clew.format.reading.Ones;
import clew.format.reading.Role;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Proposes a legend from what a grid shows: what forms its border, what occurs once, and what people usually mean. A
 * symbol that this does not settle gets no role, so that the user is asked.
 */
public final class Evidence {

    private Evidence() {}

    /** Adds to the roles that the user or the file has stated. */
    public static Map<String, Role> propose(SymbolGrid grid, Map<String, Role> known, @Nullable Ones ones) {
        Proposal legend = new Proposal(grid, grid.own(known));
        MarkEvidence marks = new MarkEvidence(legend);
        if (MatrixEvidence.isMatrix(grid)) {
            marks.usualEnds();
            new MatrixEvidence(legend).propose(ones);
        } else {
            new GroundEvidence(legend).propose();
            marks.usualEnds();
            marks.digits();
        }
        marks.loneEnds();
        wallIfNone(legend, Convention.CROSSED::has);
        marks.routes();
        wallIfNone(legend, "*"::equals);
        return legend.roles();
    }

    private static void wallIfNone(Proposal legend, Predicate<String> symbol) {
        if (!legend.has(Role.WALL)) {
            legend.give(Role.WALL, symbol);
        }
    }
}
