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
    FAULT("fault"),
    /** A block of wall that the search has entered. */
    BROKEN("broken"),
    /** In the layer that is shown: a key in hand, a door that it opens, a goal that was visited. */
    TAKEN("held"),
    /** A goal among so many that each is a dot, and not a flag. */
    PIP("pip");

    private final String token;

    Mark(String token) {
        this.token = token;
    }

    public String token() {
        return token;
    }
}
