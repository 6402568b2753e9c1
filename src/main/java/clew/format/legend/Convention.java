package clew.format.legend;

import java.util.List;
import java.util.Locale;

/** What people usually mean by a symbol. It breaks ties; a grid needs none of these to be read. */
public enum Convention {
    /** A wall wherever it stands. */
    SOLID("#", "█", "▓", "■", "🧱", "WALL"),
    /** Floor wherever it stands. */
    EMPTY(" ", ".", "·", "░", "\u3000"),
    /** A wall where nothing else is. */
    CROSSED("X"),
    /** Floor where nothing else is. */
    HOLLOW("0", "O", "-", "_", "□", "⬜", "OPEN", "PATH", "FLOOR", "EMPTY", "FREE"),
    /** The likeliest first, here and for the goal. */
    START("S", "START", "A", "P", "@", "O", "M", "R", "🟩", "🟢"),
    GOAL("G", "E", "F", "B", "GOAL", "END", "EXIT", "$", "X", "T", "D", "🟥", "🔴", "🏁"),
    /** A drawn route, beside walls of another symbol. */
    TRAIL("*", ":", "•");

    private final String symbols; // with a comma between each and the next

    Convention(String... symbols) {
        this.symbols = String.join(",", symbols);
    }

    public boolean has(String symbol) {
        return rank(symbol) >= 0;
    }

    /** Its place in the list, or -1. A constant such as Tile.WALL counts as its last word. */
    int rank(String symbol) {
        return List.of(symbols.split(","))
                .indexOf(symbol.replaceFirst("^\\w*[.:]+(?=\\p{L})", "").toUpperCase(Locale.ROOT));
    }
}
