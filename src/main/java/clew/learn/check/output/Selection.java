package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.Subject;
import java.util.List;
import java.util.Optional;

/**
 * What was made of an output's candidates.
 *
 * @param doubtful whether another reading could be the right one, and would give another verdict
 * @param rivals the candidates of those other readings
 */
record Selection(Candidate taken, boolean valid, boolean doubtful, List<Candidate> rivals) {
    /** The candidate that is likeliest to be what the judge asks for. */
    static Optional<Selection> best(Candidates candidates, Judge judge) {
        return judge.check().subject() == Subject.VISITS
                ? new VisitsSelector(candidates, judge).select()
                : new PathSelector(candidates, judge).select();
    }

    static Selection sure(Candidate taken, boolean valid) {
        return new Selection(taken, valid, false, List.of());
    }

    static Selection inDoubt(Candidate likeliest, List<Candidate> rivals) {
        return new Selection(likeliest, false, true, rivals);
    }
}
