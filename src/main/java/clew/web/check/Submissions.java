package clew.web.check;

import org.springframework.stereotype.Component;
import java.util.Optional;
import clew.play.Params;
import clew.play.Playable;
import clew.web.player.PlayableSource;
import clew.play.SolverSession;
/** Lets the player show a student's own run, by the cells that its address carries or names. */
@Component
class Submissions implements PlayableSource {
    @Override
    public Optional<Playable> find(Params params, SolverSession session) {
        return Submission.parse(params, session).map(Submission::playable);
    }
}
