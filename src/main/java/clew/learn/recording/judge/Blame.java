package clew.learn.recording.judge;

import clew.learn.check.Cause;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.recording.judge.Finding.Kind;
import clew.learn.recording.judge.Walk.Move;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.Visits;
import clew.trace.listing.Language;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Traces the checker's first wrong visit back to the step that caused it, which is often earlier. */
record Blame(Case run) {

    /** Other ways to count costs are no bugs. */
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
    Optional<Finding> first(Attempt attempt, Report.Wrong wrong, Moves moves) {
        Optional<Finding> visit =
                wrong.spot() == null ? new Endings(run).early(attempt, wrong) : Optional.of(wrongVisit(attempt, wrong));
        int reach = attempt.reach(wrong);
        Optional<Finding> move = earliest(trespass(attempt.walk()), moves.slip().map(slip -> slip(slip, moves)))
                .filter(finding -> finding.fault().step() <= reach);
        // A mistyped direction also leaves out the one that was meant.
        return move.filter(finding -> finding.kind() == Kind.SLIP)
                .or(() -> earliest(move, new Omissions(run, attempt).first(wrong)))
                .or(() -> visit);
    }

    /** What legal visits do not show. */
    Optional<Finding> inSpiteOfItsVisits(Attempt attempt) {
        return trespass(attempt.walk())
                .or(() -> new Endings(run).lostResult(attempt))
                .or(() -> missedGoal(attempt));
    }

    /** The checker takes a run that ends beside the goal to have seen it, but this one gives up there. */
    private Optional<Finding> missedGoal(Attempt attempt) {
        Spot last = attempt.visits().get(attempt.visits().size() - 1).spot();
        if (run.found().arrival() > 0
                || attempt.visits().stream().map(Visited::spot).anyMatch(run::isGoal)
                || !run.runsOut()) {
            return Optional.empty();
        }
        List<Integer> goals = Arrays.stream(attempt.problem()
                        .space()
                        .neighbours(last.cell(run.maze().shape())))
                .filter(run.maze()::isGoal)
                .boxed()
                .toList();
        String grounds = "The run ends beside the goal, and never comes to it.";
        Report.Wrong wrong = new Report.Wrong(attempt.visits().size() + 1, null, goals, grounds, List.of(), "");
        return goals.isEmpty()
                ? Optional.empty()
                : new Omissions(run, attempt).first(wrong).or(() -> new Endings(run).early(attempt, wrong));
    }

    private static Optional<Finding> earliest(Optional<Finding> one, Optional<Finding> other) {
        return Stream.concat(other.stream(), one.stream())
                .min(Comparator.comparingInt(finding -> finding.fault().step()));
    }

    private Optional<Finding> trespass(Walk walk) {
        return walk.moves().stream()
                .filter(move -> move.kept() && !run.isOpen(move.to()))
                .findFirst()
                .map(move -> {
                    String what = run.isWall(move.to()) ? "a wall" : "a cell outside the maze";
                    String deed = "puts " + move.to().name() + ", " + what + ", into "
                            + run.main().layer().name();
                    return new Finding(
                            Kind.TRESPASS, move.step(), move.to(), List.of(), deed, "", testFirst(move.to()));
                });
    }

    private String testFirst(Spot spot) {
        if (run.recording().language() == Language.PYTHON && (spot.row() < 0 || spot.col() < 0)) {
            return Cause.INDEX_WRAPS.advice(false);
        }
        return "Before you go to a cell, test that it is " + (run.isWall(spot) ? "open." : "inside the maze.");
    }

    private static Finding slip(Move move, Moves moves) {
        String deed = "goes from " + move.from().name() + " to " + move.to().name();
        String advice = moves.swaps()
                ? "Each cell is added with its row and its column swapped."
                : "Look for a mistyped direction: this one is " + move.way().name() + ".";
        return new Finding(
                Kind.SLIP,
                move.step(),
                move.to(),
                List.of(),
                deed,
                "That is not one move up, down, left or right.",
                advice);
    }

    private Finding wrongVisit(Attempt attempt, Report.Wrong wrong) {
        Visited visit = attempt.visits().get(wrong.firstWrong() - 1);
        String deed = run.main().source() == Visits.Source.FRONTIER
                ? "takes " + visit.spot().name() + " from " + run.main().layer().name()
                : "visits " + visit.spot().name();
        Kind disorder = wrong.causes().stream().anyMatch(USUAL_BUGS::contains) ? Kind.USUAL_DISORDER : Kind.DISORDER;
        Kind kind = run.isOpen(visit.spot()) ? disorder : Kind.TRESPASS;
        String advice = kind == Kind.TRESPASS ? testFirst(visit.spot()) : wrong.advice();
        return new Finding(kind, visit.step(), visit.spot(), wrong.legal(), deed, wrong.finding(), advice);
    }
}
