package clew.web.compare;

import clew.run.compare.Competitor;
import clew.shape.Cost;
import clew.solve.Finding;
import clew.solve.Solution;
import clew.view.Cursor;
import clew.view.Frame.Variable;
import java.util.List;

/** One solver's live counts at a step of a comparison. It holds no board, since a batch has hundreds of these. */
public record CompetitorFrame(String id, List<Variable> counts) {
    /** Leaves the cursor at that step. */
    public static CompetitorFrame of(int index, Competitor competitor, int step, Cursor cursor) {
        cursor.seek(competitor.stepAt(step));
        Variable answer = answer(competitor);
        return new CompetitorFrame(
                index == 0 ? "maze" : "maze-" + (index + 1),
                List.of(
                        new Variable("Expanded", Integer.toString(Math.min(step, competitor.expansions()))),
                        new Variable("Frontier", Integer.toString(cursor.view().frontierSize())),
                        new Variable(answer.name(), competitor.isDoneAt(step) ? answer.value() : "…")));
    }

    private static Variable answer(Competitor competitor) {
        Finding finding =
                ((Solution) competitor.replay().trace().result()).finding().orElse(null);
        if (finding instanceof Finding.Regions regions) {
            return new Variable("Regions", Integer.toString(regions.count()));
        }
        if (finding instanceof Finding.Rounds spread) {
            return new Variable("Rounds", Integer.toString(spread.rounds()));
        }
        Competitor.Result result = competitor.result();
        return new Variable(
                "Route cost", result.found() ? Cost.text(result.cost()) : ResultsTable.withoutRoute(result));
    }
}
