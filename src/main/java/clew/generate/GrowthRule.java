package clew.generate;

import java.util.Locale;

/** Which of its active cells the growing tree grows from. */
public enum GrowthRule {
    NEWEST,
    OLDEST,
    RANDOM,
    /** The newest half of the time, otherwise a random one. */
    MIXED;

    public static final GrowthRule DEFAULT = MIXED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
