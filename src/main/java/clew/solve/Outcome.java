package clew.solve;

/** How a search ended. */
public enum Outcome {
    FOUND("found"),
    /** Proved. */
    NO_PATH("no-path"),
    /** The method or its budget failed; a path may exist. */
    GAVE_UP("gave-up"),
    /** The solver seeks no route, and has done all its work. Its answer is a {@link Finding}. */
    COMPLETE("complete");

    private final String id;

    Outcome(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
