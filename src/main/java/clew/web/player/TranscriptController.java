package clew.web.player;

import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.shape.CellNames;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

/** A run as plain text: its captions in order, a page at a time. */
@Controller
class TranscriptController {
    private static final int PAGE = 500;

    /** The links to the pages before and after are empty where there is none. */
    public record Transcript(int from, int to, int total, List<String> captions, String earlier, String later) {}

    private final Playables playables;

    TranscriptController(Playables playables) {

        this.playables = playables;
    }

    @GetMapping("/transcript")
    String transcript(Params params, SolverSession session, Lease lease, Model model) {
        Playable playable = playables.find(params, session);
        Replay replay = lease.replay(playable, Footprint.captions(PAGE));
        int total = replay.trace().total();
        int from = replay.trace().clamp(params.step("from"));
        int to = Math.min(total, from + PAGE - 1);
        List<String> captions = replay.read(cursor -> IntStream.rangeClosed(from, to)
                .mapToObj(step -> CellNames.unbroken(cursor.seek(step).caption()))
                .toList());
        String link = "?" + playable.params().query() + "&from=";
        String earlier = from == 1 ? "" : link + Math.max(1, from - PAGE);
        String later = to == total ? "" : link + (to + 1);
        model.addAttribute("transcript", new Transcript(from, to, total, captions, earlier, later));
        return "player/transcript";
    }
}
