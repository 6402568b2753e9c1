package clew.space;

import java.util.Locale;

/** When a search is over. */
public enum Goals {
    /** At any one of the goals. */
    ANY,
    /** Once every goal has been visited, in any order. */
    ALL,
    /** Once every key is held. */
    KEYS;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
