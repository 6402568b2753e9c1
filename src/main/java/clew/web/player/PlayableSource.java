package clew.web.player;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.session.SolverSession;
import java.util.Optional;

/** A bean that knows a kind of run other than a maze's address, such as a lesson's, by its parameters. */
public interface PlayableSource {
    /** Empty if the parameters are not this source's. */
    Optional<Playable> find(Params params, SolverSession session);

    /** False if the usual player would leave out most of what its runs show. */
    default boolean suitsUsualPlayer() {
        return true;
    }
}
