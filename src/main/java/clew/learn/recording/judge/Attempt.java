package clew.learn.recording.judge;

import clew.learn.check.Check;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.Verdict.Visited;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One reading of a run, under one solver and one set of moves. */
record Attempt(Walk walk, List<Visited> visits, Solver solver, Problem problem) {

    private Check check() {
        return new Check(problem.space(), solver, null, false, Subject.VISITS);
    }

    private List<Spot> spots() {
        return visits.stream().map(Visited::spot).toList();
    }

    boolean isRight() {
        return check().judge().accepts(spots());
    }

    Report report() {
        return check().judge().report(spots());
    }

    /** The step at which it goes wrong, or past the end if it only stops early. */
    int reach(Report.Wrong wrong) {
        return wrong.spot() == null
                ? Integer.MAX_VALUE
                : visits.get(wrong.firstWrong() - 1).step();
    }

    Verdict verdict(String headline, String finding, String advice, Verdict.@Nullable Fault fault) {
        return new Verdict(solver, headline, finding, advice, walk.basis(), fault, visits);
    }
}
