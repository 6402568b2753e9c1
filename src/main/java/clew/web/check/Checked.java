package clew.web.check;

import clew.format.reading.Legend;
import clew.learn.check.Judge;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.output.Printout;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.space.Order;
import clew.web.json.JsonCell;
import com.fasterxml.jackson.annotation.JsonInclude;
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
        JsonCell cell,

        @Schema(description = "The cells that were legal at firstWrong")
        List<JsonCell> legal,

        @Schema(description = "Every direction order that gives exactly these visits")
        List<String> orders,

        @Schema(description = "The accepted form of the search, if it is not the textbook's") @Nullable
        String variant,

        String solver,
        @Schema(description = "How many cells were read") int length,

        @Schema(description = "The replay; null if it is too large for a link and cannot be kept") @Nullable
        String link,

        @Schema(description = "How the maze and the output were read")
        List<String> notes,

        @Schema(description = "The forms of line in the output, and which were taken")
        List<Printout.Option> lines,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<Legend.Symbol> legend) {

    static Checked of(Judge judge, Printout printout, @Nullable String link, List<String> notes, Legend legend) {
        Report report = judge.report(printout.spots());
        Report.Valid valid = report instanceof Report.Valid right ? right : null;
        Report.Wrong wrong = report instanceof Report.Wrong fault ? fault : null;
        Shape shape = judge.check().shape();
        return new Checked(
                report.valid(),
                wrong == null ? null : wrong.firstWrong(),
                report.reason(),
                wrong == null || wrong.cause() == null ? null : wrong.cause().id(),
                wrong == null || wrong.spot() == null ? null : printed(wrong.spot(), shape),
                wrong == null ? List.of() : JsonCell.of(wrong.legal(), shape),
                valid == null
                        ? List.of()
                        : valid.orders().stream().map(Order::id).toList(),
                valid == null || valid.variant() == null
                        ? null
                        : valid.variant().id(),
                judge.check().solver().id(),
                printout.spots().size(),
                link,
                notes,
                printout.options(),
                legend.entries().isEmpty() ? null : legend.entries());
    }

    private static JsonCell printed(Spot spot, Shape shape) {
        return shape instanceof Graph
                ? JsonCell.of(spot.cell(shape), shape)
                : new JsonCell(List.of(spot.row(), spot.col()));
    }
}
