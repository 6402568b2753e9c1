package clew.web.api;

import clew.run.problem.Answer;
import clew.run.problem.KnownProblem;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What the answer of /solve adds for a well-known problem. */
record Answered(
        @Nullable String problem,

        @Schema(description = "With problem: a number, or a list of routes; null if the run does not tell") @Nullable
        Object answer,

        @Schema(description = "With problem: whether that is sure to be the problem's answer") @Nullable
        Boolean exact) {

    static Answered of(KnownProblem known, Answer answer) {
        return new Answered(known.id(), answer.value(), answer.exact());
    }
}
