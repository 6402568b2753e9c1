package clew.web.compare;

import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.shape.Cost;
import clew.solve.Finding;
import clew.solve.Solution;
import clew.view.Cursor;
import clew.view.Frame.Variable;
import java.util.List;

/** One solver's live counts at a step of a comparison. It holds no board, since a batch has hundreds of these. */
public record CompetitorFrame(String id, List<Variable> counts) {
    /** Leaves the cursor at that step. */
    public static CompetitorFrame of(Race race, int index, int step, Cursor cursor) {
        Competitor competitor = race.competitors().get(index);
        cursor.seek(competitor.stepAt(step));
        Variable answer = answer(competitor, race.walked() ? "Route" : "Route cost");
        Variable soFar = new Variable(answer.name(), competitor.isDoneAt(step) ? answer.value() : "…");
        return new CompetitorFrame(
                index == 0 ? "maze" : "maze-" + (index + 1),
                race.walked()
                        ? List.of(new Variable("Steps", Integer.toString(competitor.stepsAt(step))), soFar)
                        : List.of(
                                new Variable("Expanded", Integer.toString(Math.min(step, competitor.expansions()))),
                                new Variable(
                                        "Frontier",
                                        Integer.toString(cursor.view().frontierSize())),
                                soFar));
    }

    private static Variable answer(Competitor competitor, String route) {
        Finding finding =
                ((Solution) competitor.replay().trace().result()).finding().orElse(null);
        if (finding instanceof Finding.Regions regions) {
            return new Variable("Regions", Integer.toString(regions.count()));
        }
        if (finding instanceof Finding.Rounds spread) {
            return new Variable("Rounds", Integer.toString(spread.rounds()));
        }
        Competitor.Result result = competitor.result();
        return new Variable(route, result.found() ? Cost.text(result.cost()) : ResultsTable.withoutRoute(result));
    }
}
