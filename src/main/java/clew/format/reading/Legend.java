package clew.format.reading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each symbol of a grid and what it stands for. A file that is no grid of symbols has an empty one. */
public record Legend(List<Symbol> entries) {
    public static final Legend NONE = new Legend(List.of());

    /**
     * One symbol, and how many cells have it.
     *
     * @param symbol a character, a word, a number, or a colour as #rrggbb
     * @param role null where Clew cannot tell
     */
    public record Symbol(String symbol, @Nullable Role role, int count) {}

    public Legend {
        entries = List.copyOf(entries);
    }

    /** The symbols with this role, or those without one. */
    public List<String> symbols(@Nullable Role role) {
        return entries.stream()
                .filter(entry -> entry.role == role)
                .map(Symbol::symbol)
                .toList();
    }

    /** As in: Clew read “#” as a wall; “.” as floor; “S” as the start. */
    public Optional<String> sentence() {
        List<String> parts = new ArrayList<>();
        for (Role role : Role.values()) {
            if (!symbols(role).isEmpty()) {
                parts.add(Quotes.symbols(symbols(role)) + " as " + role.phrase());
            }
        }
        return parts.isEmpty() ? Optional.empty() : Optional.of("Clew read " + String.join("; ", parts) + ".");
    }
}
