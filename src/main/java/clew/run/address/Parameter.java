package clew.run.address;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of an address, declared once. Requests are read by it, and the OpenAPI description is written from it.
 *
 * @param <T> what it is read as
 */
public record Parameter<T>(String name, Values values, String description, Function<Params, T> reader) {
    /** What it accepts. */
    public sealed interface Values {}

    public record Whole(int min, int max, int absent) implements Values {}

    /** From 0. */
    public record Decimal(int max) implements Values {}

    public record Flag() implements Values {}

    /** One of a list of ids. {@code absent} is the default, or null if the default depends on other parameters. */
    public record OneOf(List<String> ids, @Nullable String absent) implements Values {}

    public record Text(boolean repeats) implements Values {}

    public T read(Params params) {
        return reader.apply(params);
    }

    public static Parameter<Integer> whole(String name, int min, int max, int absent, String description) {
        return new Parameter<>(
                name, new Whole(min, max, absent), description, params -> params.integer(name, min, max, absent));
    }

    public static Parameter<Optional<BigDecimal>> decimal(String name, int max, String description) {
        return new Parameter<>(name, new Decimal(max), description, params -> params.decimal(name, max));
    }

    public static Parameter<Boolean> flag(String name, String description) {
        return new Parameter<>(name, new Flag(), description, params -> params.flag(name));
    }

    public static <T> Parameter<T> choice(
            String name, T[] options, Function<T, String> id, T absent, String description) {
        OneOf values = new OneOf(Arrays.stream(options).map(id).toList(), id.apply(absent));
        return new Parameter<>(
                name,
                values,
                description,
                params -> params.choice(name, options, id).orElse(absent));
    }

    public static <T> Parameter<Optional<T>> choice(
            String name, T[] options, Function<T, String> id, String description) {
        OneOf values = new OneOf(Arrays.stream(options).map(id).toList(), null);
        return new Parameter<>(name, values, description, params -> params.choice(name, options, id));
    }

    public static Parameter<Optional<String>> text(String name, String description) {
        return new Parameter<>(name, new Text(false), description, params -> params.text(name));
    }

    public static Parameter<List<String>> texts(String name, String description) {
        return new Parameter<>(name, new Text(true), description, params -> params.all(name));
    }
}
