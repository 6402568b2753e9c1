package clew.web.animation;

import clew.draw.Picture;
import clew.draw.Still;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.compare.Comparison;
import clew.run.session.SolverSession;
import clew.shape.Shape;
import clew.web.player.Home;
import clew.web.player.Playables;
import java.util.List;

/** The steps of a run or of a comparison, as pictures. It may be used until its lease is asked for something else. */
public sealed interface Footage permits RunFootage, RaceFootage {
    /** The size of a slide. */
    int WIDTH = 1920;

    int HEIGHT = 1080;

    /** Footage whose address has been read, and whose run has not yet been asked for. */
    interface Order {
        Footage lease(Lease lease, Footprint answer);
    }

    /** An address that names several solvers, or a walk, is a comparison's. */
    static Order order(Params params, SolverSession session, Playables playables) {
        if (params.all("solver").size() > 1 || params.has("walk")) {
            Comparison comparison = Comparison.parse(params, session);
            return (lease, answer) -> new RaceFootage(comparison, lease.race(comparison, answer));
        }
        var playable = playables.findForUsualPlayer(params, session);
        return (lease, answer) -> new RunFootage(playable, lease.replay(playable, answer), params);
    }

    /** The page that plays it, and its title. */
    Home home();

    /** What names it, with any seed that was picked. */
    Params params();

    /** The beginning of a file's name. */
    String id();

    int total();

    Shape shape();

    /** How many boards each picture has. */
    int boards();

    Still still(int step);

    /** The same, but with the whole maze where the player's window would jump about as it follows the search. */
    default Still fromAfar(int step) {
        return still(step);
    }

    /** A step as a slide, which is worked out only when it is drawn. */
    Picture slide(int step);

    /** What a slide shows and a still does not, such as "heap" and "legend". */
    List<String> slideExtras();
}
