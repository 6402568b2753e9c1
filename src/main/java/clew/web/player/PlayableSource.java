package clew.web.player;

import clew.play.Params;
import clew.play.Playable;
import clew.play.SolverSession;
import java.util.Optional;

/** A bean that knows a kind of run other than a maze's address, such as a lesson's, by its parameters. */
public interface PlayableSource {
    /** Empty if the parameters are not this source's. */
    Optional<Playable> find(Params params, SolverSession session);
}
