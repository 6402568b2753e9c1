package clew.web.recording;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.session.SolverSession;
import clew.web.player.PlayableSource;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Lets the player show a recorded program. */
@Component
class Recordings implements PlayableSource {

    @Override
    public Optional<Playable> find(Params params, SolverSession session) {
        return RecordingAddress.parse(params, session.store()).map(RecordingAddress::playable);
    }

    @Override
    public boolean suitsUsualPlayer() {
        return false;
    }
}
