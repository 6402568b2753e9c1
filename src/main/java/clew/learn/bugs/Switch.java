package clew.learn.bugs;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import java.util.Arrays;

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

    public static Switch parse(String id) {
        return Arrays.stream(values())
                .filter(candidate -> candidate.id.equalsIgnoreCase(id.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("The lesson's switches are "
                        + Arrays.stream(values()).map(Switch::id).collect(joining(", ")) + "."));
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
