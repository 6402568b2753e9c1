package clew.view;

import clew.shape.Graph;
import clew.space.States;
import clew.trace.Step;
import clew.trace.listing.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An algorithm's captions, from {@code captions/ID.properties}: a sentence for each kind of step.
 *
 * <p>A sentence may name {@code {cell}}, {@code {other}}, the {@code {direction}} from the other to the cell, and any
 * variable or fact of the view. {@code {visited|cell|cells}} adds the noun that suits the number. The key {@code
 * extends} names a file to fall back on, and {@code about} holds a paragraph on the algorithm. On a graph, "cell" reads "node", and a key that ends in {@code .graph} is preferred.
 * Under rules one that ends in {@code .rules} is, and the kinds of step that {@code moves} lists also say what the move
 * from the other to the cell does, such as picking up a key.
 */
public final class Captions {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^}|]+)(?:\\|([^}|]+)\\|([^}|]+))?}");
    /** Ends the key of a sentence for a search that marks cells, in which "cell" is meant and is not read as "state". */
    private static final String MARKING_CELLS = ".cells";

    /** The key of a sentence that serves every kind of step. */
    private static final String ANY = "any";

    private static final Map<String, Captions> BY_ID = new ConcurrentHashMap<>();

    private final String id;
    private final Properties sentences;

    private Captions(String id) {
        this.id = id;
        this.sentences = load(id);
    }

    static Captions of(String id) {
        return BY_ID.computeIfAbsent(id, Captions::new);
    }

    public static String about(String id) {
        return of(id).sentence("about");
    }

    private static Properties load(String id) {
        Properties sentences = new Properties();
        try {
            sentences.load(new StringReader(Resources.text("captions/" + id + ".properties")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String parent = sentences.getProperty("extends");
        if (parent != null) {
            load(parent).forEach(sentences::putIfAbsent);
        }
        return sentences;
    }

    private String sentence(String key) {
        String sentence = sentences.getProperty(key);
        if (sentence == null) {
            throw new IllegalStateException(id + " has no caption for " + key);
        }
        return sentence;
    }

    /** A key such as {@code label.distance} renames a variable, to suit a listing. */
    String label(String variable, String usual) {
        return sentences.getProperty("label." + variable, usual);
    }

    String at(View view) {
        String key = key(view);
        String worded = key.endsWith(MARKING_CELLS) ? view.wordedForShape(sentence(key)) : view.worded(sentence(key));
        return PLACEHOLDER.matcher(worded).replaceAll(match -> {
                    String value = value(match.group(1), view);
                    String noun = match.group(2) == null ? "" : " " + match.group(value.equals("1") ? 2 : 3);
                    return Matcher.quoteReplacement(value + noun);
                })
                + view.layers()
                        .map(layers -> event(layers.states(), view.step()))
                        .orElse("");
    }

    private String key(View view) {
        String kind = view.step().kind();
        boolean marksCells = view.layers()
                .map(layers -> layers.states().problem().rules().marksCells())
                .orElse(false);
        if (marksCells && sentences.containsKey(kind + MARKING_CELLS)) {
            return kind + MARKING_CELLS;
        }
        if (view.layers().isPresent() && sentences.containsKey(kind + ".rules")) {
            return kind + ".rules";
        }
        if (view.shape() instanceof Graph && sentences.containsKey(kind + ".graph")) {
            return kind + ".graph";
        }
        return sentences.containsKey(ANY) ? ANY : kind;
    }

    /** What the rules add to a step, after a space. */
    private String event(States states, Step step) {
        if (step.number() == 1 && step.cell() == States.SOURCE) {
            int starts = states.problem().maze().startCount();
            return starts == 0
                    ? " S* is made up, since this maze has no open start."
                    : " S* is made up: it leads to each of the " + starts + " starts at no cost.";
        }
        boolean moves = List.of(sentences.getProperty("moves", "").split(" ")).contains(step.kind());
        String event = moves ? states.event(step.other(), step.cell()) : "";
        return event.isEmpty() ? "" : " " + event;
    }

    private static String value(String name, View view) {
        Step step = view.step();
        return switch (name) {
            case "cell" -> view.name(step.cell());
            case "other" -> view.name(step.other());
            case "direction" -> view.shape().way(step.other(), view.shape().port(step.other(), step.cell()));
            default -> view.read(name);
        };
    }
}
