package clew.format.reading;

import clew.Refusal;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds an option by the id that an address or a file gives it. */
public final class Ids {
    private Ids() {}

    public static <T> T parse(String parameter, String given, T[] options, Function<T, String> id) {
        return Arrays.stream(options)
                .filter(option -> id.apply(option).equalsIgnoreCase(given.strip()))
                .findFirst()
                .orElseThrow(() -> new Refusal("The parameter " + parameter + " takes one of: "
                        + Arrays.stream(options).map(id).collect(Collectors.joining(", ")) + "."));
    }
}
