package clew.web.predict;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.learn.predict.paste.HandIns;
import clew.learn.predict.paste.Paste;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.session.SolverSession;
import clew.web.lease.Upload;
import clew.web.settings.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

/** A teacher pastes the reviews that a class handed in, and gets their scores. Nothing is kept. */
@Controller
class ScoresController {
    private final PublicUrl publicUrl;

    ScoresController(PublicUrl publicUrl) {
        this.publicUrl = publicUrl;
    }

    @GetMapping("/predict/scores")
    ModelAndView form() {
        return page("", HttpStatus.OK);
    }

    @PostMapping("/predict/scores")
    ModelAndView table(SolverSession session, Lease lease, Upload upload) {
        String paste = paste(lease, upload);
        try {
            return page(paste, HttpStatus.OK).addObject("table", score(paste, session, lease));
        } catch (Refusal refusal) {
            return page(paste, HttpStatus.BAD_REQUEST).addObject("problem", refusal.getMessage());
        }
    }

    @PostMapping("/predict/scores.csv")
    void csv(
            SolverSession session, Lease lease, Upload upload, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String server = publicUrl.of(request);
        ScoreTable table = score(paste(lease, upload), session, lease);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"scores.csv\"");
        table.writeCsv(response.getWriter(), server);
    }

    private static String paste(Lease lease, Upload upload) {
        byte[] body = upload.take();
        lease.admit(Footprint.scores(body.length));
        return new String(body, UTF_8);
    }

    private static ScoreTable score(String paste, SolverSession session, Lease lease) {
        Paste read = HandIns.read(paste);
        if (read.handIns().isEmpty()) {
            throw new Refusal("Paste the links that your class handed in.");
        }
        return new Scorer(lease, Footprint.scores(paste.length()), session).score(read);
    }

    /**
     * The page with the paste in its text box. A browser drops a line feed that comes first in a text box, so the paste
     * is given one to lose.
     */
    private static ModelAndView page(String paste, HttpStatus status) {
        return new ModelAndView("predict/scores", status)
                .addObject("paste", "\n" + paste)
                .addObject("limit", HandIns.LIMIT);
    }
}
