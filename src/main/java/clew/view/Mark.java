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
    PIP("pip"),
    /** In one of a recorded program's further sets, each of which has a corner of the cell. */
    TOP_RIGHT("ne"),
    BOTTOM_RIGHT("se"),
    BOTTOM_LEFT("sw"),
    /** On a recorded program's path, even where no thread joins it to the next cell. */
    STRUNG("strung"),
    /** The thread here is that of a second path. A look has no room for another mark after this one. */
    SECOND_THREAD("twine");

    private final String token;

    Mark(String token) {
        this.token = token;
    }

    public String token() {
        return token;
    }
}
