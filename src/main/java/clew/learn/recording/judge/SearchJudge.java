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

/** Hands each reading of a search to the checker. It is right if any is; else the one that stays right longest is blamed. */
public final class SearchJudge {

    private static final String RIGHT_SO_FAR = "The visits are right as far as they go.";

    private final Case run;
    private final RuleDoubts rules;
    private final MazeDoubts maze;
    private final Blame blame;

    public SearchJudge(Case run) {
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
        List<Walk> walks = new Walks(run).all();
        Moves moves = Moves.of(walks.get(0));
        List<Attempt> attempts = new ArrayList<>();
        for (Problem problem : moves.problems(run.maze())) {
            StateSpace space = problem.space();
            for (Solver solver : guess.solvers()) {
                walks.forEach(walk ->
                        walk.readings(run).forEach(visits -> attempts.add(new Attempt(walk, visits, solver, space))));
            }
        }
        Optional<Attempt> right = attempts.stream()
                .filter(Attempt::isRight)
                .findFirst()
                .or(() -> attempts.stream()
                        .flatMap(this::untilItTurnsBack)
                        .filter(Attempt::isRight)
                        .findFirst());
        if (right.isPresent()) {
            Attempt attempt = right.get();
            return blame.inSpiteOfItsVisits(attempt, moves)
                    .map(finding -> unlessInDoubt(finding, attempt, moves))
                    .or(() -> Doubt.first(maze.aboutPraise()))
                    .or(() -> wrongRoute(attempt, attempts, moves))
                    .orElseGet(() -> Judgement.of(praise(attempt)));
        } else if (moves.areUnknown()) {
            return Judgement.none("the program has moves that the checker does not know, such as jumps");
        }
        // A slip is judged as the search that was meant, and so is a search whose moves cannot be seen.
        boolean diagonals = moves.odd().size() > 1 && moves.slip().isEmpty();
        return wrong(
                attempts.stream()
                        .filter(attempt -> attempt.problem().diagonals() == diagonals
                                && attempt.solver() == guess.solvers().get(0))
                        .toList(),
                moves,
                guess);
    }

    private Stream<Attempt> untilItTurnsBack(Attempt attempt) {
        return attempt.walk().untilItTurnsBack(run).stream()
                .map(visits -> new Attempt(attempt.walk(), visits, attempt.solver(), attempt.space()));
    }

    /** A doubt about the route takes nothing from the visits. */
    private Optional<Judgement> wrongRoute(Attempt right, List<Attempt> attempts, Moves moves) {
        return new Routes(run, right)
                .fault(attempts)
                .map(finding -> unlessInDoubt(finding, right, moves))
                .filter(judgement -> judgement.verdict() != null);
    }

    private Verdict praise(Attempt attempt) {
        String headline = switch (run.recording().ending().reason()) {
            case CRASHED -> "The visits are right on this maze, though the program crashes.";
            case FINISHED -> "The visits are right on this maze. The printed answer is not checked.";
            default -> RIGHT_SO_FAR;
        };
        String moves = attempt.problem().diagonals() ? " It moves diagonally too." : "";
        return attempt.verdict(headline, Wording.of(attempt.report().reason()) + moves, "", null);
    }

    private Judgement wrong(List<Attempt> attempts, Moves moves, SolverGuess guess) {
        Map<Attempt, Report.Wrong> reports = new LinkedHashMap<>();
        attempts.forEach(attempt -> reports.put(attempt, (Report.Wrong) attempt.report()));
        Map.Entry<Attempt, Report.Wrong> best = Collections.max(
                reports.entrySet(),
                Comparator.comparingInt(each -> each.getKey().reach(each.getValue())));
        Attempt attempt = best.getKey();
        Optional<Finding> first = blame.first(attempt, best.getValue(), moves);
        if (!guess.sure()
                && first.filter(finding -> finding.kind() == Finding.Kind.TRESPASS)
                        .isEmpty()) {
            return Judgement.none("the visits fit no search that it knows");
        }
        return first.map(finding -> unlessInDoubt(finding, attempt, moves)).orElseGet(() -> cutShort(attempt));
    }

    /** A run that was stopped had no chance to go on, unless it had long ceased to. */
    private Judgement cutShort(Attempt attempt) {
        int total = run.recording().total();
        if (run.recording().ending().reason() == Ending.Reason.LIMIT
                && run.search().end() < total / 2) {
            return Judgement.none("the program runs on for long without a visit, as in an endless loop");
        }
        int count = attempt.visits().size();
        String finding = count == 1 ? "Its one visit is legal." : "Its " + count + " visits are legal.";
        return Judgement.of(attempt.verdict(RIGHT_SO_FAR, finding, "", null));
    }

    private Judgement unlessInDoubt(Finding finding, Attempt attempt, Moves moves) {
        Stream<Doubt> doubts = finding.kind() == Finding.Kind.FAILURE
                ? Stream.empty()
                : Stream.concat(maze.about(finding, attempt), rules.about(finding, attempt, moves));
        return Doubt.first(doubts).orElseGet(() -> {
            Moment moment = run.recording().moment(finding.fault().step());
            List<Submitted.SourceFile> files = run.recording().files();
            String file = files.size() == 1
                    ? ""
                    : " of " + files.get(moment.call().file()).name();
            String opening = finding.fault().first()
                    ? "Step %d is the first wrong step"
                    : "The visits are right, but the route goes wrong at step %d";
            String headline = (opening + ": line %d%s %s.")
                    .formatted(finding.fault().step(), moment.line(), file, finding.deed());
            return Judgement.of(attempt.verdict(headline, finding.grounds(), finding.advice(), finding.fault()));
        });
    }
}
