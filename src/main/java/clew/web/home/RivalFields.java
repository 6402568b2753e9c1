package clew.web.home;

import clew.run.compare.Comparison;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One solver of a comparison in its form, counted from 1, with the settings that it may have for itself. */
public record RivalFields(RunForm form, int number) {
    private static final List<String> WEIGHTS = List.of("0", "0.5", "1.2", "1.5", "2", "3", "5", "10");
    private static final String SHARED = "Shared by all";

    /** A select, whose first option leaves the setting alone. */
    public record Setting(String name, String label, List<Option> options, boolean squareOnly) {}

    /** Those past the second may be left empty. */
    public boolean optional() {
        return number > 2;
    }

    public String ordinal() {
        return List.of("first", "second", "third", "fourth").get(number - 1);
    }

    public List<OfferGroup> solvers() {
        List<String> slots = Comparison.slots(form.values());
        return form.solvers(number <= slots.size() ? slots.get(number - 1) : "");
    }

    public List<Setting> settings() {
        return List.of(
                weight(),
                choice(
                        "heuristic",
                        "Its heuristic",
                        Stream.of(Heuristic.values()).map(Heuristic::id),
                        id -> id),
                choice(
                        "order",
                        "Its order of neighbours",
                        Order.all().stream().map(Order::id),
                        id -> Order.parse(id).words()),
                choice(
                        "diagonals",
                        "Its diagonals",
                        Stream.of("true", "false"),
                        id -> id.equals("true") ? "on" : "off"),
                choice(
                        "corners",
                        "Its corners, with diagonals",
                        Stream.of(Corners.values()).map(Corners::id),
                        id -> id));
    }

    /** The form has no shared field for the weight, so a shared one is filled in here. */
    private Setting weight() {
        String name = Comparison.numbered("weight", number);
        String chosen =
                form.values().text(name).or(() -> form.values().text("weight")).orElse("");
        List<String> offered = Stream.concat(WEIGHTS.stream(), Stream.of(chosen))
                .filter(weight -> !weight.isEmpty())
                .distinct()
                .toList();
        return new Setting(name, "Its weight of h", options("1", offered, weight -> weight, chosen), false);
    }

    private Setting choice(String setting, String label, Stream<String> ids, UnaryOperator<String> text) {
        String name = Comparison.numbered(setting, number);
        String chosen = form.values().text(name).orElse("");
        return new Setting(name, label, options(SHARED, ids.toList(), text, chosen), true);
    }

    private static List<Option> options(String blank, List<String> ids, UnaryOperator<String> text, String chosen) {
        List<Option> options = new ArrayList<>(Option.of(ids, id -> id, id -> RunForm.capital(text.apply(id)), chosen));
        options.add(0, new Option("", blank, chosen.isEmpty()));
        return options;
    }
}
