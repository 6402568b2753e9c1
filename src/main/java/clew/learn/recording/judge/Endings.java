package clew.learn.recording.judge;

import clew.learn.check.Report;
import clew.learn.recording.heap.Ending;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Mistake.Kind;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.Visits;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the step at which a search whose visits are legal ends wrongly. */
record Endings(SearchContext run) {

    private static final int NEAR = 2000;

    /** Empty for a run that a limit or its author stopped. */
    Optional<Mistake> early(Hypothesis hypothesis, Report.Wrong wrong) {
        Recording recording = run.recording();
        int stop = stop(hypothesis.visits());
        if (recording.ending().isFinished() || stop < recording.total() - 1) {
            String deed = "ends the search too soon";
            List<Integer> legal = Blame.unvisited(wrong, hypothesis);
            return Optional.of(new Mistake(Kind.EARLY_STOP, stop, null, legal, deed, Wording.of(wrong.finding()), ""));
        } else if (recording.ending().reason() == Ending.Reason.CRASHED) {
            String grounds = "Its visits are legal up to there.";
            int step = Math.max(1, recording.total() - 1);
            return Optional.of(
                    new Mistake(Kind.FAILURE, step, null, List.of(), "crashes before the search is over", grounds, ""));
        }
        return Optional.empty();
    }

    /** Where the function that made the last visit returns, or the break that leads there. */
    private int stop(List<Visited> visits) {
        Recording recording = run.recording();
        int last = Math.max(
                run.search().end(),
                visits.isEmpty() ? 1 : visits.get(visits.size() - 1).step());
        int depth = run.search().depth(recording);
        int leaves = IntStream.range(last, recording.total() - 1)
                .filter(step -> recording.moment(step).exit() == Moment.Exit.RETURN
                        && recording.moment(step).call().depth() <= depth)
                .findFirst()
                .orElse(Math.max(1, recording.total() - 1));
        return IntStream.range(last, Math.min(leaves, last + NEAR))
                .filter(step -> recording.moment(step).call().depth() <= depth
                        && run.source().at(step).startsWith("break"))
                .findFirst()
                .orElse(leaves);
    }

    /** The call for the goal returns true, and yet the outermost call does not. */
    Optional<Mistake> lostResult(Hypothesis hypothesis) {
        Recording recording = run.recording();
        Moment outermost = recording.moment(run.search().end());
        Optional<Visited> goal = hypothesis.visits().stream()
                .filter(visit -> run.isGoal(visit.spot()))
                .findFirst();
        if (run.main().source() != Visits.Source.CALLS
                || goal.isEmpty()
                || outermost.exit() != Moment.Exit.RETURN
                || !isFalse(outermost)) {
            return Optional.empty();
        }
        List<Integer> returns = IntStream.rangeClosed(
                        goal.get().step(), run.search().end())
                .filter(step -> recording.moment(step).exit() == Moment.Exit.RETURN
                        && recording
                                .moment(step)
                                .call()
                                .name()
                                .equals(outermost.call().name()))
                .boxed()
                .toList();
        if (returns.isEmpty()
                || !Value.TRUE.equals(recording.moment(returns.get(0)).result())) {
            return Optional.empty();
        }
        int lost = returns.stream()
                .filter(step -> isFalse(recording.moment(step)))
                .findFirst()
                .orElseThrow();
        return Optional.of(new Mistake(
                Kind.FAILURE,
                lost,
                null,
                List.of(),
                "reports no way, though the goal was found",
                "",
                "The true that a recursive call returns is ignored. Hand that result up, and stop."));
    }

    private static boolean isFalse(Moment returned) {
        return Value.FALSE.equals(returned.result());
    }
}
