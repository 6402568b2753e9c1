package clew.space;

/** What a search notes as seen. */
public enum Marking {
    STATES("states"),
    /** The usual mistake: one mark, or one cost, for each cell, whatever the searcher holds there. */
    CELLS("cells");

    private final String id;

    Marking(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }
}
