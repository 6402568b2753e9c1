package clew.web.animation;

import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.export.MazeFiles;
import clew.web.lease.ProgressLines;
import clew.web.player.Playables;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class AnimationController {
    private final Playables playables;

    AnimationController(Playables playables) {
        this.playables = playables;
    }

    @GetMapping("/export/animation/form")
    ModelAndView form(Params params, SolverSession session, Lease lease) {
        Footage footage = Footage.order(params, session, playables).lease(lease, Footprint.LITTLE);
        return new ModelAndView("animation/page")
                .addObject("animation", AnimationForm.of(footage, params.step("step")));
    }

    @GetMapping("/export/animation")
    void file(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Footage.Order order = Footage.order(params, session, playables);
        boolean withProgress = params.flag("progress");
        // Planned first, so that a range past the limit is refused without waiting behind other large jobs.
        Animation animation = Animation.parse(params, order.lease(lease, Footprint.LITTLE));
        Footage footage = order.lease(lease, animation.footprint());
        // A layer or a window that does not exist is refused here, before the answer looks like a file.
        footage.still(animation.range().from());

        HttpHeaders headers = new HttpHeaders();
        headers.setContentDisposition(ContentDisposition.attachment()
                .filename(animation.fileName(footage))
                .build());
        MazeFiles.say(headers, MazeFiles.WARNINGS, animation.warnings(footage));
        headers.toSingleValueMap().forEach(response::setHeader);
        if (withProgress) {
            ProgressLines.send(
                    response,
                    animation.range().count(),
                    drawn -> animation.write(footage, drawn, response.getOutputStream()));
        } else {
            response.setContentType(animation.type().mediaType);
            animation.write(footage, () -> {}, response.getOutputStream());
        }
    }
}
