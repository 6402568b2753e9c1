package clew.web.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.format.problem.ProblemInput;
import clew.learn.problem.WorkedExample;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.run.address.SavedParameters;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.problem.Answer;
import clew.run.problem.KnownProblem;
import clew.run.replay.Replay;
import clew.run.session.SolverSession;
import clew.solve.Solution;
import clew.view.Board;
import clew.web.lease.Upload;
import clew.web.open.ReadParameters;
import clew.web.player.BoardView;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
class ProblemsController {
    /** A paste is held while it is solved, to be shown again, so it has a limit of its own. */
    private static final int LONGEST_PASTE = 1 << 20;

    /** A problem, with its example solved. */
    public record Card(KnownProblem known, BoardView picture, AnswerView example) {}

    /** What a student pasted for one problem, with its answer or else what is wrong with it. */
    public record Own(
            KnownProblem known, String text, @Nullable AnswerView result, List<String> notes, String refusal) {

        /** A browser drops a line feed that comes first in a text box, so the paste is given one to lose. */
        public String boxed() {
            return "\n" + text;
        }
    }

    private final List<Card> cards =
            KnownProblem.ALL.stream().map(ProblemsController::card).toList();

    private static Card card(KnownProblem known) {
        WorkedExample example = WorkedExample.of(known);
        Replay replay = example.replay();
        Board board = example.picture();
        BoardView picture = replay.read(cursor -> BoardView.of(known.id(), board, cursor.view()));
        return new Card(known, picture, Objects.requireNonNull(AnswerView.of(example.address(), replay)));
    }

    @GetMapping("/learn/problems")
    ModelAndView page(Lease lease) {
        lease.admit(Footprint.CATALOGUE);
        return page(HttpStatus.OK);
    }

    @PostMapping("/learn/problems")
    ModelAndView solve(Params params, SolverSession session, Lease lease, Upload upload) {
        KnownProblem known = ProblemParameter.PROBLEM
                .read(params)
                .orElseThrow(
                        () -> Refusal.ofParameter("problem", "is needed, to say which problem this input is for."));
        String text = "";
        Own own;
        try {
            byte[] paste = upload.take();
            if (paste.length > LONGEST_PASTE) {
                throw new Refusal(
                        "This page takes up to 1 MB. Open a larger input on the Open page, or post it to the API.");
            }
            text = new String(paste, UTF_8);
            ProblemInput input = lease.read(paste, ReadParameters.read(params), known, ProblemParameter.ends(params));
            Address address = ProblemParameter.address(
                    SavedParameters.orSaved(params, input.reading().search()), input);
            List<String> notes = ProblemParameter.notes(params, input);
            session.keep(address.maze().source());
            Solution solution = lease.solution(address, Footprint.problems(text.length()));
            own = new Own(known, text, AnswerView.of(address, solution).orElseThrow(), notes, "");
        } catch (Refusal refusal) {
            lease.admit(Footprint.problems(text.length()));
            own = new Own(known, text, null, List.of(), String.valueOf(refusal.getMessage()));
        }
        return page(own.result == null ? HttpStatus.BAD_REQUEST : HttpStatus.OK).addObject("own", own);
    }

    /** A list of routes may be far too long for a page. Here each has a line. */
    @GetMapping("/export/answer")
    void answer(Params params, SolverSession session, Lease lease, HttpServletResponse response) throws IOException {
        Address address = Address.parse(params, session);
        if (address.options().known() == null) {
            throw Refusal.ofParameter("problem", "is needed, since only a well-known problem has an answer.");
        }
        Answer answer = AnswerView.of(address, lease.solution(address, Footprint.route(false, true)))
                .orElseThrow()
                .answer();
        Object value = answer.value();
        if (value == null) {
            throw new Refusal(answer.meaning());
        }
        response.setContentType("text/plain;charset=UTF-8");
        for (Object line : value instanceof List<?> routes ? routes : List.of(value)) {
            response.getWriter().append(line.toString()).append('\n');
        }
    }

    private ModelAndView page(HttpStatus status) {
        return new ModelAndView("problem/page", status).addObject("cards", cards);
    }
}
