package clew.web.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.springframework.web.bind.annotation.RequestMethod.GET;
import static org.springframework.web.bind.annotation.RequestMethod.POST;

import clew.learn.check.Check;
import clew.learn.check.Printout;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Starter;
import clew.maze.Maze;
import clew.maze.Refusal;
import clew.play.Address;
import clew.play.Busy;
import clew.play.MazeSource;
import clew.play.Params;
import clew.play.Playable;
import clew.play.Replay;
import clew.play.SolverSession;
import clew.play.lease.Footprint;
import clew.play.lease.Lease;
import clew.play.store.CannotKeep;
import clew.trace.Language;
import clew.web.lease.Upload;
import clew.web.player.Players;
import clew.web.practice.SmallMazes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** Check my program. Every verdict and refusal holds the text that was pasted. */
@Controller
class CheckController {
    /** More lines than this make a text box slow. */
    private static final int MAX_LISTED = 20_000;

    private static final int MAX_FIELDS = 100;

    /** An output that was read and can be replayed. */
    private record Pasted(Submission submission, String text, List<String> notes) {}

    @GetMapping("/check")
    ModelAndView open(Params request, SolverSession session, Lease lease) {
        Params params = SmallMazes.orSample(request.without("watch"));
        Address address = Address.parse(params, session);
        if (address.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
            return new ModelAndView(
                    new RedirectView("/check?" + address.params().query(), true));
        }
        session.start();
        CheckForm blank = new CheckForm(address, Submission.subject(params), "");
        try {
            Optional<Submission> submission = Submission.parse(params, session);
            return submission.isEmpty()
                    ? page(blank, lease.maze(address.maze(), Footprint.PAGE))
                    : reopened(submission.get(), params, session, lease);
        } catch (Refusal refusal) {
            return refused(page(blank, lease.maze(address.maze(), Footprint.PAGE)), refusal);
        }
    }

    /** Someone else's link, or a session that is gone, still gives the cells, one on each line. */
    private static ModelAndView reopened(Submission submission, Params params, SolverSession session, Lease lease) {
        Replay replay = lease.replay(submission.playable(), Footprint.CHECKED_PAGE);
        String text = new Pastes(session.storage()).text(submission).orElseGet(() -> listed(submission));
        return replayed(new Pasted(submission, text, List.of()), replay, params, session);
    }

    private static String listed(Submission submission) {
        return submission.count() > MAX_LISTED
                ? ""
                : submission.spots().stream().map(Spot::name).collect(joining("\n"));
    }

    @PostMapping("/check")
    ModelAndView check(Params query, SolverSession session, Lease lease, Upload upload) {
        Params params = withForm(query, lease, upload);
        String text = params.list().stream()
                .filter(field -> field.name().equals("output"))
                .map(Params.Param::value)
                .findFirst()
                .orElse("");
        try {
            CheckForm form = new CheckForm(Address.parse(params, session), Submission.subject(params), text);
            return checked(form, query, session, lease);
        } catch (Refusal refusal) {
            lease.admit(Footprint.echo(text.length()));
            return refused(new ModelAndView("check/unchecked", "output", text), refusal);
        }
    }

    private static ModelAndView checked(CheckForm form, Params request, SolverSession session, Lease lease) {
        int length = form.output().length();
        lease.admit(Footprint.printout(length));
        Pasted pasted;
        try {
            pasted = read(form);
        } catch (Refusal refusal) {
            return refused(page(form, lease.maze(form.address().maze(), Footprint.echo(length))), refusal);
        }
        Submission submission = pasted.submission();
        try {
            submission.keep(session);
        } catch (CannotKeep | Busy unkept) {
            Maze maze = lease.maze(form.address().maze(), Footprint.printout(length));
            List<String> notes = new ArrayList<>(pasted.notes());
            notes.add(unkept.getMessage() + " So there is a verdict, but no replay.");
            Report report = submission.check(maze, submission.spots()).report();
            return page(form, maze).addObject("verdict", VerdictView.of(report, form.subject(), maze.grid(), notes));
        }
        new Pastes(session.storage()).remember(submission, form.output());
        return replayed(pasted, lease.replay(submission.playable(), Footprint.echo(length)), request, session);
    }

    private static Pasted read(CheckForm form) {
        if (form.output().isBlank()) {
            throw new Refusal("Paste what your program printed first.");
        }
        Check.requireCheckable(form.address().rules().solver());
        Printout printout = Printout.read(form.output(), form.subject());
        return new Pasted(
                Submission.of(form.address(), form.subject(), printout.spots()), form.output(), printout.notes());
    }

    /** The form's buttons post here, so that the file is for the solver that is chosen there. */
    @RequestMapping(
            path = "/check/starter",
            method = {GET, POST})
    ResponseEntity<byte[]> starter(Params query, SolverSession session, Lease lease, Upload upload) {
        Params params = withForm(query, lease, upload).without("output");
        Address address = Address.parse(params, session);
        Language language =
                params.choice("lang", Language.values(), Language::id).orElse(Language.JAVA);
        Maze maze = lease.maze(address.maze(), Footprint.MAZE_TEXT);
        Starter starter = Starter.of(address.rules().on(maze), address.rules().solver(), language);
        ContentDisposition file =
                ContentDisposition.attachment().filename(starter.fileName()).build();
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.TEXT_PLAIN, UTF_8))
                .header(HttpHeaders.CONTENT_DISPOSITION, file.toString())
                .body(starter.source().getBytes(UTF_8));
    }

    /** Tomcat's own reading of a form stops at 2 MB, well short of the longest output that Clew reads. */
    private static Params withForm(Params query, Lease lease, Upload upload) {
        byte[] body = upload.take();
        lease.admit(Footprint.form(body.length));
        String form = new String(body, UTF_8);
        // Each field costs far more memory than its few characters.
        if (form.chars().filter(symbol -> symbol == '&').count() > MAX_FIELDS) {
            throw new Refusal("This form has more than " + MAX_FIELDS + " fields.");
        }
        return SmallMazes.orSample(Params.parse(form).and(query).without("watch"));
    }

    /** Opens on the last step, which holds the verdict, unless the request names another. */
    private static ModelAndView replayed(Pasted pasted, Replay replay, Params request, SolverSession session) {
        Submission submission = pasted.submission();
        Playable playable = submission.playable();
        Report report = (Report) replay.trace().result();
        Params place = request.and("step", replay.trace().total());
        return new ModelAndView("check/page")
                .addObject("form", new CheckForm(submission.address(), submission.subject(), pasted.text()))
                .addObject("verdict", VerdictView.of(report, submission.subject(), replay.grid(), pasted.notes()))
                .addObject("kept", submission.isInStore())
                .addObject("player", Players.open(playable, replay, playable.params(), place, session));
    }

    private static ModelAndView page(CheckForm form, Maze maze) {
        return new ModelAndView("check/page").addObject("form", form).addObject("maze", BareMaze.of(maze));
    }

    private static ModelAndView refused(ModelAndView page, Refusal refusal) {
        page.setStatus(HttpStatus.BAD_REQUEST);
        return page.addObject("problem", refusal.getMessage());
    }
}
