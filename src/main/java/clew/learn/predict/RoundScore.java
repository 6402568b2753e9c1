package clew.learn.predict;

import java.util.List;

/**
 * How a round has gone so far.
 *
 * @param answers in the order of the run
 */
public record RoundScore(List<Feedback> answers) {
    public int right() {
        return answers.size() - mistakes().size();
    }

    public List<Feedback> mistakes() {
        return answers.stream().filter(answer -> !answer.isRight()).toList();
    }
}
