package clew.web.check;

import clew.learn.check.Check;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.maze.Grid;
import clew.maze.Order;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The API's verdict. */
record Checked(
        boolean valid,

        @Schema(description = "Counted from 1; the length plus one for a run that stops early") @Nullable
        Integer firstWrong,

        String reason,

        @Schema(description = "The usual cause, if one was recognised") @Nullable
        String cause,

        @Schema(description = "What was printed at firstWrong") @Nullable
        List<Integer> cell,

        @Schema(description = "The cells that were legal at firstWrong")
        List<List<Integer>> legal,

        @Schema(description = "Every direction order that gives exactly these visits")
        List<String> orders,

        String solver,
        @Schema(description = "How many cells were read") int length,

        @Schema(description = "The replay; null if it is too large for a link and cannot be kept") @Nullable
        String link,

        @Schema(description = "How the maze and the output were read")
        List<String> notes) {

    static Checked of(Check check, @Nullable String link, List<String> notes) {
        Report report = check.report();
        String solver = check.solver().id();
        int length = check.spots().size();
        if (!(report instanceof Report.Wrong wrong)) {
            List<String> orders =
                    ((Report.Valid) report).orders().stream().map(Order::id).toList();
            return new Checked(true, null, report.reason(), null, null, List.of(), orders, solver, length, link, notes);
        }
        Grid grid = check.maze().grid();
        return new Checked(
                false,
                wrong.firstWrong(),
                wrong.reason(),
                wrong.cause() == null ? null : wrong.cause().id(),
                wrong.spot() == null ? null : pair(wrong.spot()),
                wrong.legal().stream().map(cell -> pair(Spot.of(grid, cell))).toList(),
                List.of(),
                solver,
                length,
                link,
                notes);
    }

    private static List<Integer> pair(Spot spot) {
        return List.of(spot.row(), spot.col());
    }
}
