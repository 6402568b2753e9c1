package clew.web.form;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** An option of a select. */
public record Option(String value, String text, boolean selected) {
    /**
     * The options for a list of values. A chosen value that is not among the options is added, so that a refused form
     * stays as it was filled.
     */
    public static <T> List<Option> of(List<T> all, Function<T, String> value, Function<T, String> text, String chosen) {
        List<Option> options = new ArrayList<>();
        for (T each : all) {
            options.add(new Option(
                    value.apply(each), text.apply(each), value.apply(each).equalsIgnoreCase(chosen)));
        }
        if (!chosen.isEmpty() && options.stream().noneMatch(Option::selected)) {
            options.add(new Option(chosen, chosen, true));
        }
        return options;
    }
}
