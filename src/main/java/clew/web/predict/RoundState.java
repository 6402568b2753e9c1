package clew.web.predict;

import clew.learn.predict.Feedback;
import clew.learn.predict.Question;
import clew.learn.predict.Round;
import clew.web.predict.AnswerSheet.Show;
import java.util.Optional;

/** Where a round stands. */
sealed interface RoundState {
    /** A question is open; the student last saw the run at the step {@code since}. */
    record Asking(Question question, int since) implements RoundState {}

    record Correcting(Feedback mistake) implements RoundState {}

    record Reviewing() implements RoundState {}

    static RoundState of(Round round, Show show) {
        Optional<Feedback> last = round.last();
        if (show == Show.MISTAKE && last.isPresent() && !last.get().isRight()) {
            return new Correcting(last.get());
        }
        return round.open()
                .filter(question -> show != Show.REVIEW)
                .<RoundState>map(question -> new Asking(
                        question, last.map(answer -> answer.question().step()).orElse(question.step())))
                .orElseGet(Reviewing::new);
    }

    /** The question whose step is on the board. A review goes no further than the first one left unanswered. */
    default Optional<Question> onBoard(Round round) {
        return this instanceof Correcting correcting
                ? Optional.of(correcting.mistake().question())
                : round.unanswered();
    }
}
