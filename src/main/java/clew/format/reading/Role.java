package clew.format.reading;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a symbol stands for. */
public enum Role {
    WALL("Wall", "a wall"),
    FLOOR("Floor", "floor"),
    START("Start", "the start"),
    GOAL("Goal", "a goal"),
    /** Floor that costs as much to enter as the symbol's digit says. */
    COST("Cost", "the cost of entering"),
    /** Floor on which someone drew a route. */
    ROUTE("Drawn route", "floor with a route drawn on it");

    private final String label;
    private final String phrase;

    Role(String label, String phrase) {
        this.label = label;
        this.phrase = phrase;
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its name, for people. */
    public String label() {
        return label;
    }

    /** What follows "was read as". */
    public String phrase() {
        return phrase;
    }

    /** Only a digit can say what a cell costs. */
    public boolean suits(String symbol) {
        return this != COST || symbol.matches("[1-9]");
    }
}
