package clew.web.predict;

import clew.Refusal;
import clew.learn.check.Spot;
import clew.learn.predict.Question;
import clew.learn.predict.Quiz;
import clew.learn.predict.Round;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.run.replay.Replay;
import clew.run.replay.Viewport;
import clew.run.session.SolverSession;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.solve.catalogue.Solver;
import clew.web.player.PlayerView;
import clew.web.player.Players;
import clew.web.practice.PlainOnly;
import clew.web.practice.SmallMazes;
import clew.web.predict.AnswerSheet.Show;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.view.RedirectView;

/** Predict: the run stops at each real choice, and the student says which cell comes next. */
@Controller
class PredictController {
    /** A row and a column as people type them: "2,3", "(2, 3)", "2 3", or "2.3" on a phone's number pad. */
    private static final Pattern TYPED_CELL = Pattern.compile("[(\\[]?\\s*(\\d{1,9})[\\s,;.]+(\\d{1,9})\\s*[)\\]]?");

    @GetMapping("/predict")
    ModelAndView predict(Params request, SolverSession session, Lease lease) {
        Params params = SmallMazes.orSample(request.without("watch"));
        Address address = Address.parse(params, session);
        AnswerSheet sheet = AnswerSheet.parse(address, params);
        if (address.maze().source() instanceof MazeSource.Generated && !params.has("seed")) {
            return redirect(sheet);
        }
        PlainOnly.require(address, "Predict", "/predict");
        Solver solver = address.options().solver();
        if (!Quiz.SOLVERS.contains(solver)) {
            return new ModelAndView("predict/choose", HttpStatus.BAD_REQUEST)
                    .addObject("solver", solver.title())
                    .addObject("choices", Choice.all(address));
        }
        Replay replay = lease.replay(address.playable(), Footprint.QUIZ);
        if (!replay.stepped()) {
            throw new Refusal("This run is too long to step through, so it has no questions. Try a smaller maze.");
        }
        Quiz quiz = new Quiz(solver, address.options().on(replay.summary().maze()));
        if (params.list().stream().noneMatch(param -> param.name().equals("cell")) || params.has("lang")) {
            return page(quiz, replay, sheet, params, session);
        }
        String typed = params.text("cell").orElse("");
        try {
            return redirect(marked(quiz, replay, sheet.answering(cell(typed, replay.shape()))));
        } catch (Refusal refusal) {
            ModelAndView page = page(quiz, replay, sheet, params, session);
            page.setStatus(HttpStatus.BAD_REQUEST);
            return page.addObject("problem", refusal.getMessage()).addObject("typed", typed);
        }
    }

    /** A right answer leads straight to the next question; a wrong one stays to be looked at. */
    private static AnswerSheet marked(Quiz quiz, Replay replay, AnswerSheet sheet) {
        Round round = quiz.round(replay.trace(), sheet.step(), sheet.answers());
        return round.last().orElseThrow().isRight() ? sheet : sheet.with(Show.MISTAKE);
    }

    private static int cell(String typed, Shape shape) {
        return shape instanceof Tiling tiling ? tile(typed, tiling) : node(typed, (Graph) shape);
    }

    /** Letter case matters only where it tells two names apart. */
    private static int node(String typed, Graph graph) {
        int[] alike = graph.cells()
                .filter(node -> graph.name(node).equalsIgnoreCase(typed))
                .toArray();
        int node = alike.length == 1 ? alike[0] : graph.node(typed);
        if (node == Shape.NONE) {
            throw new Refusal("Choose a node in the graph, or type its name, such as " + graph.name(0) + ".");
        }
        return node;
    }

    private static int tile(String typed, Tiling tiling) {
        Matcher pair = TYPED_CELL.matcher(typed);
        if (!pair.matches()) {
            throw new Refusal("Choose a cell in the maze, or type its row and column, such as 0,2.");
        }
        Position position = new Position(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
        int cell = new Spot(position.row(), position.col()).cell(tiling);
        if (cell == Shape.NONE) {
            boolean rectangle = tiling.count() == tiling.rows() * tiling.cols();
            throw new Refusal(position.text() + " is outside the maze"
                    + (rectangle ? ": its cells go from 0,0 to " + tiling.id(tiling.size() - 1) : "") + ".");
        }
        return cell;
    }

    private static ModelAndView page(
            Quiz quiz, Replay replay, AnswerSheet sheet, Params params, SolverSession session) {
        Round round = quiz.round(replay.trace(), sheet.step(), sheet.answers());
        RoundState turn = RoundState.of(round, sheet.show());
        Optional<Question> question = turn.onBoard(round);
        Params place = params.only(List.of("lang", "window"))
                .and("step", question.map(Question::step).orElse(replay.trace().total()));
        if (question.isPresent() && !place.has("window") && Viewport.isWindowed(replay.shape())) {
            // The next cell of a large maze may be far from the current one, and nobody can choose what is not shown.
            place = place.without("window")
                    .and(
                            "window",
                            Viewport.cornerAround(question.get().right(), Grid.of(replay.shape()))
                                    .text());
        }
        PlayerView player = Players.open(sheet.address().playable(), replay, Params.NONE, place, session);
        return new ModelAndView("predict/page")
                .addObject("round", new RoundView(sheet, round, turn, quiz.rule(), replay.shape()))
                .addObject("scene", replay.read(cursor -> ConcealedFrame.of(quiz, turn, player, cursor)));
    }

    private static ModelAndView redirect(AnswerSheet sheet) {
        return new ModelAndView(new RedirectView(sheet.link(), true));
    }
}
