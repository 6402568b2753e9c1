package clew.run.address;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Excerpts;
import clew.Refusal;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The parameters of an address, in order. A blank one counts as absent, and a bad one is refused by name. */
public record Params(List<Param> list) {
    public static final Params NONE = new Params(List.of());

    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?[0-9]{1,100}");

    /** A decimal number, with a point or a comma. "1,000" does not match, since it could mean one or a thousand. */
    private static final Pattern DECIMAL = Pattern.compile("[0-9]{1,9}(,[0-9]{1,2})?|[0-9]{0,9}\\.[0-9]{1,5}");

    private static final Pattern NEEDS_NO_ESCAPE = Pattern.compile("[A-Za-z0-9_.,-]*");
    private static final int QUOTED = 40;

    public record Param(String name, String value) {}

    public static Params of(Map<String, String[]> parameters) {
        List<Param> list = new ArrayList<>();
        parameters.forEach((name, values) -> Arrays.stream(values).forEach(value -> list.add(new Param(name, value))));
        return new Params(list);
    }

    /** From a query string, without its question mark. */
    public static Params parse(String query) {
        try {
            return new Params(Arrays.stream(query.split("&"))
                    .map(pair -> pair.split("=", 2))
                    .filter(pair -> pair.length == 2)
                    .map(pair -> new Param(URLDecoder.decode(pair[0], UTF_8), URLDecoder.decode(pair[1], UTF_8)))
                    .toList());
        } catch (IllegalArgumentException e) {
            throw new Refusal("The address has a % that is not followed by two hexadecimal digits.");
        }
    }

    public List<String> all(String name) {
        List<String> values = new ArrayList<>(1);
        for (Param param : list) {
            if (param.name.equals(name) && !param.value.isBlank()) {
                values.add(param.value.strip());
            }
        }
        return values;
    }

    public Optional<String> text(String name) {
        List<String> values = all(name);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0));
    }

    public boolean has(String name) {
        return text(name).isPresent();
    }

    /** Whether the parameter is there at all, even blank, as an emptied field of a form is. */
    public boolean mentions(String name) {
        return list.stream().anyMatch(param -> param.name.equals(name));
    }

    public int integer(String name, int min, int max, int absent) {
        return number(name, min, max).map(Long::intValue).orElse(absent);
    }

    public Optional<Long> number(String name, long min, long max) {
        String accepted = "a whole number from " + min + " to " + max;
        return text(name).map(text -> {
            BigInteger value = whole(name, text, accepted);
            if (value.bitLength() > 63 || value.longValue() < min || value.longValue() > max) {
                throw refusal(name, text, accepted);
            }
            return value.longValue();
        });
    }

    /** From 0, with a point or a comma before its decimals. */
    public Optional<BigDecimal> decimal(String name, int max) {
        return text(name).map(text -> {
            BigDecimal value = DECIMAL.matcher(text).matches() ? new BigDecimal(text.replace(',', '.')) : null;
            if (value == null || value.compareTo(BigDecimal.valueOf(max)) > 0) {
                throw refusal(name, text, "a number from 0 to " + max + ", such as 1.5, with up to five decimals");
            }
            return value;
        });
    }

    /** The seed of a maze or a class set, if one is given, as a number or in words. */
    public Optional<Long> seed() {
        return text("seed").map(Seeds::parse);
    }

    /** A step's number. Any whole number will do, since a step out of range is clamped. */
    public int step(String name) {
        return text(name)
                .map(text -> whole(name, text, "a whole number"))
                .map(step -> step.max(BigInteger.ONE)
                        .min(BigInteger.valueOf(Integer.MAX_VALUE))
                        .intValue())
                .orElse(1);
    }

    private static BigInteger whole(String name, String text, String accepted) {
        if (!WHOLE_NUMBER.matcher(text).matches()) {
            throw refusal(name, text, accepted);
        }
        return new BigInteger(text);
    }

    public boolean flag(String name) {
        return choice(name, new Boolean[] {true, false}, String::valueOf).orElse(false);
    }

    public <T> Optional<T> choice(String name, T[] options, Function<T, String> id) {
        return text(name).map(text -> pick(name, text, options, id));
    }

    /** For a parameter that may repeat. */
    public <T> List<T> choices(String name, T[] options, Function<T, String> id) {
        return all(name).stream().map(text -> pick(name, text, options, id)).toList();
    }

    private static <T> T pick(String name, String text, T[] options, Function<T, String> id) {
        for (T option : options) {
            if (id.apply(option).equalsIgnoreCase(text)) {
                return option;
            }
        }
        throw refusal(name, text, Arrays.stream(options).map(id).collect(Collectors.joining(", ", "one of ", "")));
    }

    public static Refusal refusal(String name, String given, String accepted) {
        String quoted = Excerpts.first(given, QUOTED);
        return Refusal.ofParameter(name, "takes " + accepted + ", not “" + quoted + "”.");
    }

    /** With one more parameter at the end. */
    public Params and(String name, Object value) {
        return and(new Params(List.of(new Param(name, String.valueOf(value)))));
    }

    /** With one more parameter, unless it has its default value. */
    public Params andUnless(String name, Object value, Object usual) {
        return value.equals(usual) ? this : and(name, value);
    }

    public Params and(Params more) {
        List<Param> both = new ArrayList<>(list);
        both.addAll(more.list);
        return new Params(both);
    }

    public Params only(Collection<String> names) {
        return new Params(list.stream().filter(p -> names.contains(p.name)).toList());
    }

    public Params without(String... names) {
        List<String> dropped = List.of(names);
        return new Params(list.stream().filter(p -> !dropped.contains(p.name)).toList());
    }

    /** As a query string, without its question mark. */
    public String query() {
        return list.stream().map(p -> escape(p.name) + "=" + escape(p.value)).collect(Collectors.joining("&"));
    }

    private static String escape(String text) {
        return NEEDS_NO_ESCAPE.matcher(text).matches() ? text : URLEncoder.encode(text, UTF_8);
    }
}
