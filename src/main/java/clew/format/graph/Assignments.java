package clew.format.graph;

import clew.Refusal;
import clew.format.graph.Literal.Atom;
import clew.format.graph.Literal.Dictionary;
import clew.format.graph.Literal.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The literals of a program or a JSON file, each with the name of its variable or field. Other code is passed over. */
final class Assignments {
    private static final Pattern OPENING =
            Pattern.compile("(?m)(?:^|;)[ \\t]*+(?:(?:\\w++ ){0,3}(?:\\w++\\.)?(\\w++)[ \\t]*+"
                    + "(?::[^=\\n]{1,80}+)?=(?!=)\\s*+|return (?=\\{)|(?=\\{|\\[\\s*+[(\\[{]))");

    /** A JSON object with one of these fields holds a graph, and is not itself a dictionary of nodes. */
    private static final String HOLDERS = "graph|edges|links|adj(?:acency)?(?:_?list)?";

    /**
     * @param name empty for a literal that stands alone
     * @param call what stands before it, such as "Graph(" or "input("; usually nothing
     * @param fault what is wrong with it, if anything
     */
    record Assignment(
            String name,
            Literal value,
            String call,
            @Nullable Supplier<Refusal> fault) {
        Literal checked() {
            if (fault != null) {
                throw fault.get();
            }
            return value;
        }
    }

    private final List<Assignment> all = new ArrayList<>();
    private final StringBuilder rest = new StringBuilder();

    Assignments(GraphText text) {
        LiteralParser parser = new LiteralParser(text);
        Matcher opening = OPENING.matcher(text.text());
        int kept = 0;
        for (int at = 0;
                !parser.isSpent() && at < text.text().length() && opening.find(at);
                at = Math.max(parser.end(), opening.end() + 1)) {
            String name = Objects.requireNonNullElse(opening.group(1), "");
            Literal value = parser.parse(opening.end());
            String call = text.text().substring(opening.end(), value.at());
            if (value.entries().stream()
                    .anyMatch(entry -> entry.isNamed(HOLDERS) && !(entry.value() instanceof Atom))) {
                for (Entry field : value.entries()) {
                    all.add(new Assignment(field.key().word().text(), field.value(), "", parser.fault()));
                }
            } else {
                all.add(new Assignment(name, value, call, parser.fault()));
            }
            if (value instanceof Dictionary || name.matches("(?i).*edges.*")) {
                rest.append(text.text(), kept, opening.end());
                kept = parser.end();
            }
        }
        rest.append(text.text(), kept, text.text().length());
    }

    Stream<Assignment> stream() {
        return all.stream();
    }

    /** Those whose names match, in any letter case. */
    Stream<Assignment> named(String names) {
        return stream().filter(assignment -> assignment.name().matches("(?i)" + names));
    }

    /** The text without its dictionaries and lists of edges. */
    String rest() {
        return rest.toString();
    }
}
