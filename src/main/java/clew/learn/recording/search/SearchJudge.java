package clew.learn.recording.search;

import clew.learn.check.Cause;
import clew.learn.check.Check;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Verdict.Fault;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.VisitOrders.Ordering;
import clew.maze.Maze;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands a recorded search's visits to the checker, and turns its report into a step and a line. */
public final class SearchJudge {

    /** One reading of the run, and the checker's report on it. */
    private record Attempt(Ordering order, Solver solver, Problem problem, Report report) {

        /** The step at which it goes wrong, or past the end if it only stops early. */
        int reach() {
            return report instanceof Report.Wrong wrong && wrong.spot() != null
                    ? order.visits().get(wrong.firstWrong() - 1).step()
                    : Integer.MAX_VALUE - (report.valid() ? 0 : 1);
        }
    }

    private final Recording recording;
    private final Search search;
    private final Maze maze;
    private final VisitOrders orders;

    public SearchJudge(Recording recording, Search search, FoundMaze found) {
        this.recording = recording;
        this.search = search;
        maze = found.maze();
        orders = new VisitOrders(search, maze, found.orientation());
    }

    /** Empty if the visits cannot be told, or fit no search that Clew can take the program to be. */
    public Optional<Verdict> judge(@Nullable Solver chosen) {
        if (hasSeveralStarts()) {
            return Optional.empty();
        }
        SolverGuess guess = chosen == null ? SolverGuess.of(search, recording) : new SolverGuess(List.of(chosen), true);
        Attempt best = best(guess.solvers());
        Optional<Visited> illegal = orders.firstIllegalPush().filter(push -> push.step() <= best.reach());
        if (illegal.isPresent()) {
            return Optional.of(illegalPush(best, illegal.get()));
        } else if (!(best.report instanceof Report.Wrong wrong)) {
            return Optional.of(verdict(best, "This search is right.", best.report.reason() + moves(best), "", null));
        } else if (!guess.sure()) {
            return Optional.empty();
        } else {
            return Optional.of(wrong.spot() == null ? stopsEarly(best, wrong) : wrongVisit(best, wrong));
        }
    }

    /** A search from both ends, or from many cells at once, is none that the checker knows. */
    private boolean hasSeveralStarts() {
        Visits main = search.main();
        return main.isFrontier()
                && (search.frontiers().stream()
                                        .filter(other -> other.begin()
                                                < main.cells().get(0).step())
                                        .map(other ->
                                                other.pushes().get(0).pair().asWritten())
                                        .distinct()
                                        .count()
                                > 1
                        || main.pushes().stream()
                                        .filter(push -> push.step()
                                                < main.cells().get(0).step())
                                        .count()
                                > 1);
    }

    /** The first that is right, or else the first of those that stay right longest. */
    private Attempt best(List<Solver> solvers) {
        List<Attempt> attempts = new ArrayList<>();
        for (Problem problem : problems()) {
            for (Solver solver : solvers) {
                Check check = new Check(problem.space(), solver, null, false, Subject.VISITS);
                for (Ordering order : orders.all()) {
                    Attempt attempt =
                            new Attempt(order, solver, problem, check.judge().report(order.spots()));
                    if (attempt.report.valid()) {
                        return attempt;
                    }
                    attempts.add(attempt);
                }
            }
        }
        return attempts.stream()
                .min(Comparator.comparingInt(attempt -> -attempt.reach()))
                .orElseThrow();
    }

    private List<Problem> problems() {
        Order any = Order.DEFAULT;
        return List.of(
                new Problem(maze, any, false),
                new Problem(maze, any, true, Corners.KEEP),
                new Problem(maze, any, true, Corners.CUT));
    }

    private static String moves(Attempt attempt) {
        return attempt.problem.diagonals() ? " It moves diagonally too." : "";
    }

    private Verdict illegalPush(Attempt best, Visited push) {
        Spot spot = push.spot();
        boolean wraps = recording.language() == Language.PYTHON && (spot.row() < 0 || spot.col() < 0);
        String what = orders.isWall(spot) ? "a wall" : "a cell outside the maze";
        String advice = wraps
                ? Cause.INDEX_WRAPS.advice(false)
                : "Before you add a cell, test that it is " + (orders.isWall(spot) ? "open." : "inside the maze.");
        String deed = "puts " + spot.name() + ", " + what + ", into "
                + search.main().layer().name();
        return verdict(best, blame(push.step(), deed), "", advice, new Fault(push.step(), spot, List.of()));
    }

    private Verdict wrongVisit(Attempt best, Report.Wrong wrong) {
        Visited visit = best.order.visits().get(wrong.firstWrong() - 1);
        String name = search.main().layer().name();
        String deed = search.main().isFrontier()
                ? "takes " + visit.spot().name() + " from " + name
                : "visits " + visit.spot().name();
        Fault fault = new Fault(visit.step(), visit.spot(), wrong.legal());
        return verdict(best, blame(visit.step(), deed), wrong.finding(), wrong.advice(), fault);
    }

    /** A run that was cut short had no chance to go on. */
    private Verdict stopsEarly(Attempt best, Report.Wrong wrong) {
        if (!recording.ending().isFinished()) {
            int count = best.order.visits().size();
            String finding = count == 1 ? "Its one visit is legal." : "Its " + count + " visits are legal.";
            return verdict(best, "This search is right as far as it goes.", finding, "", null);
        }
        int step = lastStep(best.order.visits());
        return verdict(
                best,
                blame(step, "ends the search too soon"),
                wrong.finding(),
                "",
                new Fault(step, null, wrong.legal()));
    }

    /** Where the function that made the last visit returns. */
    private int lastStep(List<Visited> visits) {
        int step =
                visits.isEmpty() ? search.end() : visits.get(visits.size() - 1).step();
        int depth = recording.moment(search.begin()).call().depth();
        while (step < recording.total() - 1
                && (recording.moment(step).exit() != Moment.Exit.RETURN
                        || recording.moment(step).call().depth() > depth)) {
            step++;
        }
        return step;
    }

    private String blame(int step, String deed) {
        Moment moment = recording.moment(step);
        String file = recording.files().size() == 1
                ? ""
                : " of " + recording.files().get(moment.call().file()).name();
        return "Step " + step + " is the first wrong step: line " + moment.line() + file + " " + deed + ".";
    }

    private static Verdict verdict(
            Attempt attempt, String headline, String finding, String advice, @Nullable Fault fault) {
        return new Verdict(
                attempt.solver, headline, finding, advice, attempt.order.basis(), fault, attempt.order.visits());
    }
}
