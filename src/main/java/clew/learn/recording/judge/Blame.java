package clew.learn.recording.judge;

import clew.learn.check.Cause;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Variant;
import clew.learn.recording.judge.Mistake.Kind;
import clew.learn.recording.judge.Traversal.Move;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.Visits;
import clew.trace.listing.Language;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Traces the checker's first wrong visit back to the step that caused it, which is often earlier. */
record Blame(SearchContext run) {

    /** The causes that count as bugs in a recording. Counting costs in another way is not one. */
    private static final Set<Cause> USUAL_BUGS = EnumSet.of(
            Cause.HEAP_BY_CELL,
            Cause.LARGEST_FIRST,
            Cause.COSTS_NOT_ADDED,
            Cause.COSTS_IGNORED,
            Cause.COST_NOT_UPDATED,
            Cause.STACK_FOR_QUEUE,
            Cause.HEURISTIC_ONLY,
            Cause.HEURISTIC_IGNORED,
            Cause.GOAL_TESTED_EARLY,
            Cause.VISITED_TWICE);

    /** Empty for a run that was stopped before it went wrong. */
    Optional<Mistake> first(Hypothesis hypothesis, Report.Wrong wrong, Moves moves) {
        Optional<Mistake> visit = wrong.spot() == null
                ? new Endings(run).early(hypothesis, wrong)
                : Optional.of(wrongVisit(hypothesis, wrong));
        int reach = hypothesis.reach(wrong);
        Optional<Mistake> move = earliest(
                        earliest(new Repeats(run).first(hypothesis), trespass(hypothesis.traversal(), moves)),
                        moves.slip().map(slip -> slip(slip, moves)))
                .filter(mistake -> mistake.fault().step() <= reach);
        // A move in a mistyped direction is blamed first, since it also explains why the intended neighbour was left
        // out.
        return move.filter(mistake -> mistake.kind() == Kind.SLIP)
                .or(() -> earliest(move, new Omissions(run, hypothesis).first(wrong)))
                .or(() -> visit);
    }

    /**
     * A mistake that legal visits do not reveal: a move into a wall, a cell added again, a lost result or a missed
     * goal.
     */
    Optional<Mistake> inSpiteOfItsVisits(Hypothesis hypothesis, Moves moves) {
        return trespass(hypothesis.traversal(), moves)
                .or(() -> new Repeats(run).first(hypothesis).filter(repeat -> passesAsMarkingOnPop(hypothesis)))
                .or(() -> new Endings(run).lostResult(hypothesis))
                .or(() -> missedGoal(hypothesis));
    }

    /**
     * Whether the checker accepted the run as a search that marks on pop. That form allows repeats, and the checker
     * cannot see when a repeated cell was added.
     */
    private static boolean passesAsMarkingOnPop(Hypothesis hypothesis) {
        return hypothesis.report() instanceof Report.Valid valid && valid.variant() == Variant.MARKS_ON_POP;
    }

    /**
     * Finds a search that runs out of cells beside the goal. The checker assumes that a run which ends there has seen
     * the goal, but the recording shows that it has not.
     */
    private Optional<Mistake> missedGoal(Hypothesis hypothesis) {
        Spot last = hypothesis.visits().get(hypothesis.visits().size() - 1).spot();
        if (run.found().arrival() > 0
                || hypothesis.visits().stream().map(Visited::spot).anyMatch(run::isGoal)
                || !run.runsOut()) {
            return Optional.empty();
        }
        List<Integer> goals = Arrays.stream(
                        hypothesis.space().neighbours(last.cell(run.maze().shape())))
                .filter(run.maze()::isGoal)
                .boxed()
                .toList();
        String grounds = "The run ends beside the goal, and never comes to it.";
        Report.Wrong wrong = new Report.Wrong(hypothesis.visits().size() + 1, null, goals, grounds, List.of(), "");
        return goals.isEmpty()
                ? Optional.empty()
                : new Omissions(run, hypothesis).first(wrong).or(() -> new Endings(run).early(hypothesis, wrong));
    }

    private static Optional<Mistake> earliest(Optional<Mistake> one, Optional<Mistake> other) {
        return Stream.concat(other.stream(), one.stream())
                .min(Comparator.comparingInt(mistake -> mistake.fault().step()));
    }

    /**
     * The first move into a wall or out of the maze. Thin walls are checked only if the moves are of a known kind,
     * since otherwise the cell that a move seems to come from cannot be trusted.
     */
    private Optional<Mistake> trespass(Traversal traversal, Moves moves) {
        boolean followed = !moves.areUnknown();
        return traversal.moves().stream()
                .filter(Move::kept)
                .filter(move -> !run.isOpen(move.to()) || (followed && run.isWalledOff(move.from(), move.to())))
                .findFirst()
                .map(move -> new Mistake(
                        Kind.TRESPASS, move.step(), move.to(), List.of(), deed(move), "", testFirst(move.to())));
    }

    private String deed(Move trespass) {
        String to = trespass.to().name();
        if (run.isOpen(trespass.to())) {
            return "goes through the wall between " + trespass.from().name() + " and " + to;
        }
        String what = run.isWall(trespass.to()) ? "a wall" : "a cell outside the maze";
        return "puts " + to + ", " + what + ", into " + run.main().layer().name();
    }

    private String testFirst(Spot spot) {
        if (run.isOpen(spot)) {
            return "Before you go to a cell, test the wall on that side of the cell that you leave.";
        } else if (run.recording().language() == Language.PYTHON && (spot.row() < 0 || spot.col() < 0)) {
            return Cause.INDEX_WRAPS.advice(false);
        }
        return "Before you go to a cell, test that it is " + (run.isWall(spot) ? "open." : "inside the maze.");
    }

    private static Mistake slip(Move move, Moves moves) {
        String deed = "goes from " + move.from().name() + " to " + move.to().name();
        String advice = moves.swaps()
                ? "Each cell is added with its row and its column swapped."
                : "Look for a mistyped direction: this one is " + move.way().name() + ".";
        return new Mistake(
                Kind.SLIP,
                move.step(),
                move.to(),
                List.of(),
                deed,
                "That is not one move up, down, left or right.",
                advice);
    }

    private Mistake wrongVisit(Hypothesis hypothesis, Report.Wrong wrong) {
        Visited visit = hypothesis.visits().get(wrong.firstWrong() - 1);
        String deed = run.main().source() == Visits.Source.FRONTIER
                ? "takes " + visit.spot().name() + " from " + run.main().layer().name()
                : "visits " + visit.spot().name();
        List<Integer> legal = unvisited(wrong, hypothesis);
        String grounds = Wording.of(wrong.finding());
        if (!run.isOpen(visit.spot())) {
            return new Mistake(
                    Kind.TRESPASS, visit.step(), visit.spot(), legal, deed, grounds, testFirst(visit.spot()));
        }
        Optional<HeapKeys> keys = HeapKeys.at(visit, hypothesis, run);
        if (keys.isPresent() && keys.get().isBroken()) {
            return keys.get().broken(deed, legal);
        }
        Kind kind = wrong.causes().stream().anyMatch(USUAL_BUGS::contains) ? Kind.USUAL_DISORDER : Kind.DISORDER;
        String advice = keys.filter(HeapKeys::takesLeast)
                .map(known -> known.advice(wrong.causes()))
                .or(() ->
                        new Repeats(run).cause().filter(cause -> wrong.causes().contains(Cause.VISITED_TWICE)))
                .orElseGet(() -> Wording.advice(wrong.causes()));
        return new Mistake(kind, visit.step(), visit.spot(), legal, deed, grounds, advice);
    }

    /**
     * The legal next cells that have not been visited. The checker's lenient forms would allow a visited one too, but
     * that is nothing to recommend.
     */
    static List<Integer> unvisited(Report.Wrong wrong, Hypothesis hypothesis) {
        Set<Integer> visited = hypothesis.visits().stream()
                .limit(wrong.firstWrong() - 1L)
                .map(visit -> visit.spot().cell(hypothesis.problem().maze().shape()))
                .collect(Collectors.toSet());
        return wrong.legal().stream().filter(cell -> !visited.contains(cell)).toList();
    }
}
