package clew.web.check;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.session.SolverSession;
import clew.web.player.PlayableSource;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Lets the player show a student's own run, by the cells that its address carries or names. */
@Component
class SubmissionSource implements PlayableSource {
    @Override
    public Optional<Playable> find(Params params, SolverSession session) {
        return Submission.parse(params, session).map(Submission::playable);
    }
}
