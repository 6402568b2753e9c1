package clew.learn.predict;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a run's questions, answered in order.
 *
 * @param later the first question that the round has no room for, or null if it reaches the run's end
 */
public record Round(
        List<Question> questions,
        RoundScore score,
        @Nullable Question later) {
    /** Few enough for the answers to travel in an address, beside the longest maze. */
    public static final int MAX_QUESTIONS = 100;

    public int answered() {
        return score.answers().size();
    }

    /** The question that waits for an answer. */
    public Optional<Question> open() {
        return questions.stream().skip(answered()).findFirst();
    }

    /** The run's next question, in this round or after it. */
    public Optional<Question> unanswered() {
        return open().or(() -> Optional.ofNullable(later));
    }

    /** The feedback on the last answer. */
    public Optional<Feedback> last() {
        return answered() == 0 ? Optional.empty() : Optional.of(score.answers().get(answered() - 1));
    }
}
