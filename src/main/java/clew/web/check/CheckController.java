package clew.web.check;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.check.Judge;
import clew.learn.check.Report;
import clew.learn.check.output.Printout;
import clew.maze.Maze;
import clew.run.Busy;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.run.store.CannotKeep;
import clew.shape.Shape;
import clew.web.lease.Upload;
import clew.web.player.Players;
import clew.web.practice.NodeRow;
import clew.web.practice.SmallMazes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** Check my program. Every verdict and refusal holds the text that was pasted. */
@Controller
class CheckController {
    /** More lines than this make a text box slow. */
    private static final int MAX_LISTED = 20_000;

    @GetMapping("/check")
    ModelAndView open(Params request, SolverSession session, Lease lease) {
        Params params = SmallMazes.orSample(request.without("watch"));
        Assignment assignment = Assignment.of(Address.parse(params, session), params);
        if (assignment.address().maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
            Params seeded = assignment.params().and(CheckParameters.reading(params));
            return new ModelAndView(new RedirectView("/check?" + seeded.query(), true));
        }
        session.start();
        CheckForm blank = new CheckForm(assignment, params, "", OwnMaze.NONE);
        try {
            Optional<Submission> submission = Submission.parse(params, session);
            return submission.isEmpty() ? page(blank, lease) : reopened(submission.get(), params, session, lease);
        } catch (Refusal refusal) {
            return refused(page(blank, lease), refusal.getMessage());
        }
    }

    /** Someone else's link, or a session that is gone, still gives the cells, one on each line. */
    private static ModelAndView reopened(Submission submission, Params params, SolverSession session, Lease lease) {
        LastPaste pastes = new LastPaste(session.storage());
        Optional<String> pasted = pastes.text(submission);
        Params reading = pasted.isPresent() ? pastes.reading() : Params.NONE;
        Printout printout =
                pasted.map(text -> reread(text, submission, reading, lease)).orElse(null);
        Replay replay = lease.replay(submission.playable(), Footprint.CHECKED_PAGE);
        CheckForm form = new CheckForm(
                submission.assignment(),
                reading,
                pasted.orElseGet(() -> listed(submission, replay.shape())),
                OwnMaze.NONE);
        return replayed(form, submission, printout, replay, params, session);
    }

    /** Null if the text gives other cells here, as it may when the address has been changed by hand. */
    private static @Nullable Printout reread(String text, Submission submission, Params reading, Lease lease) {
        Assignment assignment = submission.assignment();
        Maze maze = lease.maze(assignment.address().maze(), Footprint.printout(text.length()));
        try {
            Printout printout =
                    CheckParameters.read(text, assignment.check(maze).judge(), reading);
            boolean same = Submission.of(assignment, printout.spots()).id().equals(submission.id());
            return same && ReadingView.question(printout).isEmpty() ? printout : null;
        } catch (Refusal unreadable) {
            return null;
        }
    }

    private static String listed(Submission submission, Shape shape) {
        return submission.count() > MAX_LISTED
                ? ""
                : submission.spots().stream().map(spot -> spot.name(shape)).collect(joining("\n"));
    }

    @PostMapping("/check")
    ModelAndView check(Params query, SolverSession session, Lease lease, Upload upload) {
        Params params = PostedForm.params(query, lease, upload);
        String output = PostedForm.text(params, "output");
        String mazeText = PostedForm.text(params, "maze-text");
        try {
            OwnMaze own = OwnMaze.read(params, lease);
            Assignment assignment = Assignment.of(PostedForm.address(params, own, session), params);
            return checked(new CheckForm(assignment, params, output, own), query, session, lease);
        } catch (Refusal refusal) {
            lease.admit(Footprint.echo(output.length() + mazeText.length()));
            ModelAndView texts = new ModelAndView("check/unchecked", "output", output).addObject("mazeText", mazeText);
            return refused(texts, refusal.getMessage());
        }
    }

    private static ModelAndView checked(CheckForm form, Params request, SolverSession session, Lease lease) {
        if (!form.ownMaze().problem().isEmpty()) {
            return refused(page(form, lease), "Your maze could not be read, so nothing was checked.");
        }
        if (form.output().isBlank()) {
            return form.ownMaze().source() != null
                    ? page(form, lease)
                    : refused(page(form, lease), "Paste what your program printed first.");
        }
        Printout printout;
        try {
            printout = CheckParameters.read(form.output(), judge(form, lease), form.params);
        } catch (Refusal refusal) {
            return refused(page(form, lease), refusal.getMessage());
        }
        if (!ReadingView.question(printout).isEmpty()) {
            ReadingView reading = ReadingView.of(printout, form.assignment.subject(), 0);
            return page(form, lease).addObject("reading", reading);
        }
        Submission submission = Submission.of(form.assignment, printout.spots());
        try {
            submission.keep(session);
        } catch (CannotKeep | Busy unkept) {
            Judge judge = judge(form, lease);
            Maze maze = judge.check().moves().maze();
            String note = unkept.getMessage() + " So there is a verdict, but no replay.";
            return withVerdict(
                    page(form, maze), form, judge.report(printout.spots()), maze.shape(), printout, List.of(note));
        }
        new LastPaste(session.storage()).remember(submission, form.output(), CheckParameters.reading(form.params));
        // The text is held twice from here on: as it was pasted, and as it was read.
        Replay replay = lease.replay(submission.playable(), Footprint.echo(2 * length(form)));
        return replayed(form, submission, printout, replay, request, session);
    }

    private static Judge judge(CheckForm form, Lease lease) {
        Maze maze = lease.maze(form.assignment.address().maze(), Footprint.printout(length(form)));
        return form.assignment.check(maze).judge();
    }

    private static int length(CheckForm form) {
        return form.output().length() + form.ownMaze().text().length();
    }

    /** Opens on the last step, which holds the verdict, unless the request names another. */
    private static ModelAndView replayed(
            CheckForm form,
            Submission submission,
            @Nullable Printout printout,
            Replay replay,
            Params request,
            SolverSession session) {
        Playable playable = submission.playable();
        Params place = request.and("step", replay.trace().total());
        ModelAndView page = page(form, replay.shape())
                .addObject("ruled", replay.shape().square().isPresent())
                .addObject("link", "/check?" + playable.params().query())
                .addObject(
                        "kept",
                        submission.isInStore() || form.assignment.address().kept())
                .addObject("player", Players.open(playable, replay, playable.params(), place, session));
        return withVerdict(page, form, (Report) replay.trace().result(), replay.shape(), printout, List.of());
    }

    private static ModelAndView withVerdict(
            ModelAndView page,
            CheckForm form,
            Report report,
            Shape shape,
            @Nullable Printout printout,
            List<String> more) {
        List<String> notes = new ArrayList<>(form.ownMaze().endsNote());
        notes.addAll(printout == null ? List.of() : printout.notes());
        notes.addAll(more);
        if (printout != null) {
            int firstWrong = report instanceof Report.Wrong wrong ? wrong.firstWrong() : 0;
            page.addObject("reading", ReadingView.of(printout, form.assignment.subject(), firstWrong));
        }
        return page.addObject("verdict", VerdictView.of(report, form.assignment.subject(), shape, notes));
    }

    private static ModelAndView page(CheckForm form, Lease lease) {
        return page(form, lease.maze(form.assignment.address().maze(), Footprint.echo(length(form))));
    }

    private static ModelAndView page(CheckForm form, Maze maze) {
        return page(form, maze.shape()).addObject("maze", BareMaze.of(maze));
    }

    private static ModelAndView page(CheckForm form, Shape shape) {
        return new ModelAndView("check/page", "form", form)
                .addObject("offer", new ShapeOffer(shape))
                .addObject("nodes", NodeRow.all(shape));
    }

    private static ModelAndView refused(ModelAndView page, @Nullable String problem) {
        page.setStatus(HttpStatus.BAD_REQUEST);
        return page.addObject("problem", problem);
    }
}
