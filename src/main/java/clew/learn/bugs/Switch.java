package clew.learn.bugs;

/** A change to the lesson's search. Any of them can be on together. */
public enum Switch {
    NO_VISITED("no-visited", "No visited set"),
    NO_POP("no-pop", "No pop at a dead end"),
    UNMARK("unmark", "Unmark on the way back"),
    SHOW_REJECTED("show-rejected", "Show rejected neighbours");

    private final String id;
    private final String title;

    Switch(String id, String title) {
        this.id = id;
        this.title = title;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** Whether it changes what the search does, and not only what is shown. */
    public boolean isBug() {
        return this != SHOW_REJECTED;
    }
}
