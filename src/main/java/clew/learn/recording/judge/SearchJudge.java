package clew.learn.recording.judge;

import clew.learn.check.Report;
import clew.learn.recording.heap.Ending;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Submitted;
import clew.learn.recording.search.Verdict;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Hands each reading of a search to the checker. The search is right if any reading is. Otherwise the mistake is taken
 * from the reading that stays right longest.
 */
public final class SearchJudge {

    private static final String RIGHT_SO_FAR = "The visits are right as far as they go.";

    private final SearchContext run;
    private final RuleDoubts rules;
    private final MazeDoubts maze;
    private final Blame blame;

    public SearchJudge(SearchContext run) {
        this.run = run;
        rules = new RuleDoubts(run);
        maze = new MazeDoubts(run);
        blame = new Blame(run);
    }

    /** Moves the recording. */
    public Judgement judge() {
        Solver chosen = run.chosen().solver();
        SolverGuess guess = chosen == null ? SolverGuess.of(run) : SolverGuess.only(chosen);
        return Doubt.first(Stream.concat(rules.aboutTheSearch(), maze.aboutTheSearch(guess)))
                .orElseGet(() -> check(guess));
    }

    private Judgement check(SolverGuess guess) {
        List<Traversal> traversals = new Traversals(run).all();
        Moves moves = Moves.of(traversals.get(0));
        List<Hypothesis> hypotheses = new ArrayList<>();
        for (Problem problem : moves.problems(run.maze())) {
            StateSpace space = problem.space();
            for (Solver solver : guess.solvers()) {
                traversals.forEach(traversal -> traversal
                        .readings(run)
                        .forEach(visits -> hypotheses.add(new Hypothesis(traversal, visits, solver, space))));
            }
        }
        Optional<Hypothesis> right = hypotheses.stream()
                .filter(Hypothesis::isRight)
                .findFirst()
                .or(() -> hypotheses.stream()
                        .flatMap(this::untilItTurnsBack)
                        .filter(Hypothesis::isRight)
                        .findFirst());
        if (right.isPresent()) {
            Hypothesis hypothesis = right.get();
            return blame.inSpiteOfItsVisits(hypothesis, moves)
                    .map(mistake -> unlessInDoubt(mistake, hypothesis, moves))
                    .or(() -> Doubt.first(maze.aboutPraise()))
                    .or(() -> wrongRoute(hypothesis, hypotheses, moves))
                    .orElseGet(() -> Judgement.of(praise(hypothesis)));
        } else if (moves.areUnknown()) {
            return Judgement.none("the program has moves that the checker does not know, such as jumps");
        }
        // The search is blamed as one with diagonals only if it makes several odd moves. One mistyped direction, or
        // moves that cannot be seen, are judged as straight.
        boolean diagonals = moves.odd().size() > 1 && moves.slip().isEmpty();
        return wrong(
                hypotheses.stream()
                        .filter(hypothesis -> hypothesis.problem().diagonals() == diagonals
                                && hypothesis.solver() == guess.solvers().get(0))
                        .toList(),
                moves,
                guess);
    }

    private Stream<Hypothesis> untilItTurnsBack(Hypothesis hypothesis) {
        return hypothesis.traversal().untilItTurnsBack(run).stream()
                .map(visits -> new Hypothesis(hypothesis.traversal(), visits, hypothesis.solver(), hypothesis.space()));
    }

    /**
     * The verdict on a wrong route, if there is one. If the route is only in doubt this is empty, so the visits are
     * still called right.
     */
    private Optional<Judgement> wrongRoute(Hypothesis right, List<Hypothesis> hypotheses, Moves moves) {
        return new Routes(run, right)
                .fault(hypotheses)
                .map(mistake -> unlessInDoubt(mistake, right, moves))
                .filter(judgement -> judgement.verdict() != null);
    }

    private Verdict praise(Hypothesis hypothesis) {
        String headline = switch (run.recording().ending().reason()) {
            case CRASHED -> "The visits are right on this maze, though the program crashes.";
            case FINISHED -> "The visits are right on this maze. The printed answer is not checked.";
            default -> RIGHT_SO_FAR;
        };
        String moves = hypothesis.problem().diagonals() ? " It moves diagonally too." : "";
        return hypothesis.verdict(headline, Wording.of(hypothesis.report().reason()) + moves, "", null);
    }

    private Judgement wrong(List<Hypothesis> hypotheses, Moves moves, SolverGuess guess) {
        Map<Hypothesis, Report.Wrong> reports = new LinkedHashMap<>();
        hypotheses.forEach(hypothesis -> reports.put(hypothesis, (Report.Wrong) hypothesis.report()));
        Map.Entry<Hypothesis, Report.Wrong> best = Collections.max(
                reports.entrySet(),
                Comparator.comparingInt(each -> each.getKey().reach(each.getValue())));
        Hypothesis hypothesis = best.getKey();
        Optional<Mistake> first = blame.first(hypothesis, best.getValue(), moves);
        if (!guess.sure()
                && first.filter(mistake -> mistake.kind() == Mistake.Kind.TRESPASS)
                        .isEmpty()) {
            return Judgement.none("the visits fit no search that it knows");
        }
        return first.map(mistake -> unlessInDoubt(mistake, hypothesis, moves)).orElseGet(() -> cutShort(hypothesis));
    }

    /**
     * The verdict on a run that was stopped while its visits were legal. It is right so far, unless it had long ceased
     * to visit cells.
     */
    private Judgement cutShort(Hypothesis hypothesis) {
        int total = run.recording().total();
        if (run.recording().ending().reason() == Ending.Reason.LIMIT
                && run.search().end() < total / 2) {
            return Judgement.none("the program runs on for long without a visit, as in an endless loop");
        }
        int count = hypothesis.visits().size();
        String mistake = count == 1 ? "Its one visit is legal." : "Its " + count + " visits are legal.";
        return Judgement.of(hypothesis.verdict(RIGHT_SO_FAR, mistake, "", null));
    }

    private Judgement unlessInDoubt(Mistake mistake, Hypothesis hypothesis, Moves moves) {
        Stream<Doubt> doubts = mistake.kind() == Mistake.Kind.FAILURE
                ? Stream.empty()
                : Stream.concat(maze.about(mistake, hypothesis), rules.about(mistake, hypothesis, moves));
        return Doubt.first(doubts).orElseGet(() -> {
            Moment moment = run.recording().moment(mistake.fault().step());
            List<Submitted.SourceFile> files = run.recording().files();
            String file = files.size() == 1
                    ? ""
                    : " of " + files.get(moment.call().file()).name();
            String opening = mistake.fault().first()
                    ? "Step %d is the first wrong step"
                    : "The visits are right, but the route goes wrong at step %d";
            String headline = (opening + ": line %d%s %s.")
                    .formatted(mistake.fault().step(), moment.line(), file, mistake.deed());
            return Judgement.of(hypothesis.verdict(headline, mistake.grounds(), mistake.advice(), mistake.fault()));
        });
    }
}
