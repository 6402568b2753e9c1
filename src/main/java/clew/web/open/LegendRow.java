package clew.web.open;

import clew.format.reading.Legend;
import clew.format.reading.Quotes;
import clew.format.reading.Role;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One symbol on the Open page, with the roles that it could have. An option's value is the role's parameter. */
public record LegendRow(Legend.Symbol entry, int index) {

    public String symbol() {
        return entry.symbol();
    }

    public boolean colour() {
        return isColour(symbol());
    }

    static boolean isColour(String symbol) {
        return symbol.matches("#\\p{XDigit}{6}");
    }

    public String shown() {
        return symbol().isBlank() ? "blank" : symbol();
    }

    public String label() {
        return "Role of " + (colour() ? "the colour " + symbol() : Quotes.symbol(symbol()));
    }

    public String count() {
        return String.format(Locale.ROOT, "%,d×", entry.count());
    }

    public boolean unclear() {
        return entry.role() == null;
    }

    public List<Option> roles() {
        List<Option> options = new ArrayList<>(unclear() ? List.of(new Option("", "Choose…", true)) : List.of());
        Arrays.stream(Role.values())
                .filter(role -> role.suits(symbol()))
                .forEach(role ->
                        options.add(new Option(ReadParameters.nameOf(role), role.label(), role == entry.role())));
        return options;
    }
}
