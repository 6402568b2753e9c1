package clew.view;

/** Something drawn on a cell besides its state. Its token is its CSS class. */
public enum Mark {
    START("start"),
    GOAL("goal"),
    /** The cell that the step is about. */
    CURRENT("here"),
    /** Belongs to the second of two searches. */
    SECOND("second"),
    /** Ruled out: a filled dead end, an attacked square. */
    CROSSED("crossed"),
    /** Singled out: a jump point, a rejected neighbour, the cell that breaks an invariant. */
    RINGED("ringed"),
    /** A block of wall that the algorithm has not discovered. */
    UNSEEN("unseen"),
    /** A node whose estimate is too high. */
    FAULT("fault");

    private final String token;

    Mark(String token) {
        this.token = token;
    }

    public String token() {
        return token;
    }
}
