package clew.web.compare;

import clew.maze.Cost;
import clew.play.Lane;
import clew.trace.Cursor;
import clew.trace.Frame.Variable;
import java.util.List;

/** One solver's live counts at a step of a comparison. It holds no board, since a batch has hundreds of these. */
public record LaneFrame(String id, List<Variable> counts) {
    /** Leaves the cursor at that step. */
    static LaneFrame of(int index, Lane lane, int step, Cursor cursor) {
        cursor.seek(lane.stepAt(step));
        Lane.Result result = lane.result();
        String route = result.found() ? Cost.text(result.cost()) : Results.withoutRoute(result);
        return new LaneFrame(
                index == 0 ? "maze" : "maze-" + (index + 1),
                List.of(
                        new Variable("Expanded", Integer.toString(Math.min(step, lane.expansions()))),
                        new Variable("Frontier", Integer.toString(cursor.view().frontierSize())),
                        new Variable("Route cost", lane.isDoneAt(step) ? route : "…")));
    }
}
