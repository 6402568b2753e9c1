package clew.learn.predict;

/** What is right or wrong with the cell that a student chose. */
public record Feedback(Question question, int cell, Reason reason, String explanation) {
    public enum Reason {
        RIGHT,
        WALL,
        NOT_ADJACENT,
        ALREADY_VISITED,
        LATER_IN_ORDER,
        NOT_REACHED,
        FURTHER_BACK,
        HIGHER_G,
        HIGHER_F,
        /** A higher h, and for A* the same f. */
        HIGHER_H,
        /** A tie in everything else, but it entered the heap later. */
        LATER_ENTRY
    }

    public boolean isRight() {
        return reason == Reason.RIGHT;
    }
}
