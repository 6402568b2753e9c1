package clew.learn.recording.judge;

import java.util.Optional;
import java.util.stream.Stream;

/** A reason to give no verdict, if it holds. It completes "Clew gives no verdict, since". */
record Doubt(boolean holds, String reason) {

    static Optional<Judgement> first(Stream<Doubt> doubts) {
        return doubts.filter(Doubt::holds).findFirst().map(doubt -> Judgement.none(doubt.reason));
    }
}
