package clew.web.compare;

import clew.run.compare.Competitor;
import clew.shape.Cost;
import clew.solve.Outcome;
import clew.view.Cursor;
import clew.view.Frame.Variable;
import java.util.List;

/** One solver's live counts at a step of a comparison. It holds no board, since a batch has hundreds of these. */
public record CompetitorFrame(String id, List<Variable> counts) {
    /** Leaves the cursor at that step. */
    static CompetitorFrame of(int index, Competitor competitor, int step, Cursor cursor) {
        cursor.seek(competitor.stepAt(step));
        Competitor.Result result = competitor.result();
        String route = result.found() ? Cost.text(result.cost()) : ResultsTable.withoutRoute(result);
        return new CompetitorFrame(
                index == 0 ? "maze" : "maze-" + (index + 1),
                List.of(
                        new Variable("Expanded", Integer.toString(Math.min(step, competitor.expansions()))),
                        new Variable("Frontier", Integer.toString(cursor.view().frontierSize())),
                        new Variable(result.outcome() == Outcome.COMPLETE ? "Answer" : "Route cost", competitor.isDoneAt(step) ? route : "…")));
    }
}
