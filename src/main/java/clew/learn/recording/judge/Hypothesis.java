package clew.learn.recording.judge;

import clew.learn.check.Check;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.Verdict.Visited;
import clew.shape.Shape;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One reading of a run, under one solver and one set of moves. */
record Hypothesis(Traversal traversal, List<Visited> visits, Solver solver, StateSpace space) {

    Problem problem() {
        return space.problem();
    }

    private Check check() {
        return new Check(space, solver, null, false, Subject.VISITS);
    }

    private List<Spot> spots() {
        return visits.stream().map(Visited::spot).toList();
    }

    /** Whether one move leads from the one cell to the other, by the maze's own passages. */
    boolean joins(Spot from, Spot to) {
        Shape shape = space.maze().shape();
        return Cells.distance(from, to) == 1
                && Stream.of(from, to)
                        .map(spot -> spot.cell(shape))
                        .allMatch(cell -> cell != Shape.NONE && !space.maze().isWall(cell))
                && space.joins(from.cell(shape), to.cell(shape));
    }

    boolean isRight() {
        return check().judge().accepts(spots());
    }

    Report report() {
        return check().judge().report(spots());
    }

    /** The step at which the run goes wrong, or a number past every step if it only stops early. */
    int reach(Report.Wrong wrong) {
        return wrong.spot() == null
                ? Integer.MAX_VALUE
                : visits.get(wrong.firstWrong() - 1).step();
    }

    Verdict verdict(String headline, String mistake, String advice, Verdict.@Nullable Fault fault) {
        return new Verdict(solver, headline, mistake, advice, traversal.basis(), fault, visits);
    }
}
