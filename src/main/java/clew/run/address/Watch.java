package clew.run.address;

import java.util.Locale;

/** Which algorithm of an address the player shows. */
public enum Watch {
    GENERATOR,
    SOLVER,
    /** The flood that measures every cell's distance from the start. */
    DISTANCES;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
