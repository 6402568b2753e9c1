package clew.web.player;

import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.session.SolverSession;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Finds the run that a request names. */
@Component
public class Playables {

    private final List<PlayableSource> sources;

    Playables(List<PlayableSource> sources) {

        this.sources = sources;
    }

    public Playable find(Params params, SolverSession session) {
        return other(params, session)
                .orElseGet(() -> Address.parse(params, session).playable());
    }

    /** Refuses a run that needs a page of its own. */
    public Playable findForUsualPlayer(Params params, SolverSession session) {
        return sources.stream()
                .filter(PlayableSource::suitsUsualPlayer)
                .flatMap(source -> source.find(params, session).stream())
                .findFirst()
                .orElseGet(() -> Address.parse(params, session).playable());
    }

    /** Empty if the run is a maze's own, and not a lesson's or a student's. */
    public Optional<Playable> other(Params params, SolverSession session) {
        return sources.stream()
                .flatMap(source -> source.find(params, session).stream())
                .findFirst();
    }
}
