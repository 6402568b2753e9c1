package clew.learn.recording.judge;

import clew.learn.recording.search.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * A verdict, or none.
 *
 * @param note which cells were taken as the visits, or why there is no verdict
 */
public record Judgement(@Nullable Verdict verdict, String note) {

    static Judgement of(Verdict verdict) {
        return new Judgement(verdict, verdict.basis());
    }

    /** The reason completes "Clew gives no verdict, since". */
    public static Judgement none(String reason) {
        return new Judgement(null, "Clew gives no verdict, since " + reason + ".");
    }

    public boolean isRight() {
        return verdict != null && verdict.valid();
    }
}
