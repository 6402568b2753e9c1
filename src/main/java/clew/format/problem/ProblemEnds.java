package clew.format.problem;

/** Where a problem's search begins and ends. */
public enum ProblemEnds {
    /** From the top left to the bottom right. */
    CORNERS,
    /** Between two cells that are given beside the grid. */
    STATED,
    /** From the one cell with the start's symbol to the one with the goal's. */
    MARKED,
    /** From the one cell with the start's symbol, until everything has been collected. */
    TOUR,
    /** From every cell with the start's symbol, with no goal. */
    SOURCES,
    /** It looks at the whole grid. */
    NONE;

    /** Whether it asks for a route. */
    public boolean hasRoute() {
        return this != SOURCES && this != NONE;
    }

    /** Whether it is a route to one cell. */
    public boolean hasOneGoal() {
        return hasRoute() && this != TOUR;
    }
}
