package clew.web.share;

import clew.Refusal;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.web.player.Home;
import clew.web.player.Playables;
import clew.web.player.Players;
import clew.web.side.Tabs;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** The player with no site around it, for any run: in another site's frame, or on a projector. */
@Controller
class EmbedController {
    private final Playables playables;

    EmbedController(Playables playables) {
        this.playables = playables;
    }

    @GetMapping("/embed")
    ModelAndView embed(Params params, SolverSession session, Lease lease) {
        try {
            return page("share/embed", params, session, lease);
        } catch (Refusal refusal) {
            // The usual error page is all links to pages that refuse to be framed.
            return new ModelAndView("share/embed", HttpStatus.BAD_REQUEST).addObject("problem", refusal.getMessage());
        }
    }

    @GetMapping("/present")
    ModelAndView present(Params params, SolverSession session, Lease lease) {
        return page("share/present", params, session, lease);
    }

    private ModelAndView page(String template, Params params, SolverSession session, Lease lease) {
        Playable playable = playables.findForUsualPlayer(params, session);
        Replay replay = Tabs.replay(lease, playable, params, Footprint.PAGE);
        Address address = playable.address();
        return new ModelAndView(template)
                .addObject(
                        "cornerRule", address == null ? "" : address.options().cornerRule())
                .addObject("player", Players.open(playable, replay, playable.params(), params, session))
                .addObject("home", new Home(playable.title(), playable.path(), playable.page()));
    }
}
