package clew.web.problem;

import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.run.address.SearchOptions;
import clew.run.address.Watch;
import clew.run.problem.Answer;
import clew.run.problem.Attempt;
import clew.run.problem.KnownProblem;
import clew.run.replay.Replay;
import clew.solve.Solution;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run's answer to a well-known problem, with the runs that it leads on to. Links are from the application's root. */
public record AnswerView(Address address, Attempt attempt, Answer answer) {

    /** Null unless the run is a search that answers a problem. */
    public static @Nullable AnswerView of(Address address, Replay replay) {
        return address.watch() == Watch.SOLVER && replay.trace().result() instanceof Solution solution
                ? of(address, solution).orElse(null)
                : null;
    }

    static Optional<AnswerView> of(Address address, Solution solution) {
        return address.options()
                .attempt(solution.maze())
                .map(attempt -> new AnswerView(address, attempt, attempt.answer(solution)));
    }

    public KnownProblem known() {
        return attempt.known();
    }

    /** Null if the problem has none, or if this is not its own search. */
    public KnownProblem.@Nullable Mistake mistake() {
        return known().mistake().filter(mistake -> attempt.ownSearch()).orElse(null);
    }

    public String mistakeLink() {
        Params mistake = Params.parse(known().mistake().orElseThrow().settings());
        return linkWith(SearchOptions.parse(mistake.and(address.options().params())));
    }

    /** The same input, searched as the problem would have it. */
    public String ownLink() {
        return linkWith(ProblemParameter.own(known(), address.options()));
    }

    /** The whole answer, as text. */
    public String textLink() {
        return "/export/answer?" + address.params().query();
    }

    private String linkWith(SearchOptions options) {
        return new Address(address.maze(), options, Watch.SOLVER).link();
    }
}
