package clew.web.player;

import clew.Refusal;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.MazeSummary;
import clew.run.session.SolverSession;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ResponseBody;

/** The picture of a whole large maze, with its search if the run is one. */
@Controller
class OverviewController {
    private final Playables playables;

    OverviewController(Playables playables) {
        this.playables = playables;
    }

    @GetMapping(path = "/overview.png", produces = "image/png")
    @ResponseBody
    byte[] overview(Params params, SolverSession session, Lease lease) {
        MazeSummary summary =
                lease.replay(playables.find(params, session), Footprint.PAGE).summary();
        byte[] picture = params.flag("dark") ? summary.darkOverview() : summary.overview();
        if (picture.length == 0) {
            throw new Refusal("This maze is small enough to be shown whole, so it has no overview.");
        }
        return picture;
    }
}
