package clew.web.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.draw.Overview;
import clew.learn.recording.Analysis;
import clew.learn.recording.StoredRecording;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.web.player.Fragments;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseBody;
import org.springframework.web.servlet.ModelAndView;

/** The page that plays a recorded program, and the requests that it makes. */
@Controller
class RunController {
    static final String STEP = "/code/step";
    private static final String OVERVIEW = "/code/overview.png";

    private final Fragments fragments;

    RunController(Fragments fragments) {
        this.fragments = fragments;
    }

    @GetMapping(RecordingAddress.PATH)
    ModelAndView page(Params params, SolverSession session, Lease lease) {
        RecordingAddress address = address(params, session);
        Footprint page = SourceView.footprint(
                analysis(lease.replay(address.playable(), Footprint.LITTLE)).recording());
        Replay replay = lease.replay(address.playable(), page);
        return new ModelAndView("recording/page")
                .addObject("run", RunPage.of(address, replay, params))
                .addObject("tools", Toolbar.of(address, analysis(replay), session))
                .addObject("overviewRoute", OVERVIEW);
    }

    @GetMapping(STEP)
    void step(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Replay replay = lease.replay(address(params, session).playable(), Footprint.RECORDED_STEPS);
        List<RecordedStep> steps = replay.read(cursor -> RecordedStep.batch(cursor, params));
        response.setContentType("text/html;charset=UTF-8");
        response.getOutputStream()
                .write(fragments
                        .render("recording/step", Map.of("steps", steps))
                        .getBytes(UTF_8));
    }

    @GetMapping(path = OVERVIEW, produces = "image/png")
    @ResponseBody
    byte[] overview(Params params, SolverSession session, Lease lease) {
        Replay replay = lease.replay(address(params, session).playable(), Footprint.OVERVIEW);
        return Overview.png(analysis(replay).found().maze(), Overview.Theme.of(params.flag("dark")));
    }

    /** The key is in the request, so another site cannot make an author's browser delete a recording. */
    @PostMapping("/code/delete")
    String delete(Params params, SolverSession session) {
        StoredRecording.delete(params.text("key").orElse(""), session.store());
        return "recording/gone";
    }

    private static RecordingAddress address(Params params, SolverSession session) {
        return RecordingAddress.parse(params, session.store())
                .orElseThrow(() -> new Refusal("This address names no recording. My code shows how to make one."));
    }

    private static Analysis analysis(Replay replay) {
        return (Analysis) replay.trace().result();
    }
}
