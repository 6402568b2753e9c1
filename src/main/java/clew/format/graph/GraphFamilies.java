package clew.format.graph;

import clew.Refusal;
import clew.format.graph.GraphText.Word;
import clew.format.graph.Guess.Odds;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.text.Source;
import clew.format.text.TextFamilies;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Decides whether a text is a graph or a maze, and has it read. Where it could be either, the other is offered. */
public final class GraphFamilies {
    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```\\w*+$");

    /** So many lines tell whether a text can be an edge list at all, which spares a large maze the rest. */
    private static final int FIRST_LINES = 12;

    private final String whole;
    private final GraphText text;
    private final ReadOptions options;

    private GraphFamilies(Source source, ReadOptions options) {
        whole = source.text();
        String opening = whole.substring(0, Math.min(whole.length(), GraphText.MAX_LENGTH));
        text = new GraphText(CODE_FENCE.matcher(opening).replaceAll(""));
        this.options = options;
    }

    /** About the most heap that looking for a graph in a text of this length takes, and then laying one out. */
    public static long workingBytes(int length) {
        return Math.min(200L * length, 200L * GraphText.MAX_TOKENS);
    }

    public static Reading read(String text, ReadOptions options) {
        return new GraphFamilies(new Source(text), options).read();
    }

    private Reading read() {
        Family asked = options.family() == null ? null : Family.parse(options.family());
        Guess guess = guess().orElse(null);
        if (asked != null && asked.isGraph()) {
            return offeringMaze(graph(asked), false);
        } else if (guess == null) {
            return maze();
        } else if (asked != null || guess.odds() == Odds.UNLIKELY) {
            return guess.odds() == Odds.UNLIKELY ? maze() : maze().or(guess.family());
        }
        Optional<Reading> maze = guess.odds() == Odds.EVEN ? asMaze(whole) : Optional.empty();
        return maze.map(read -> read.or(guess.family())
                        .withRemark("This was read as a maze. It could also be a graph: read it as "
                                + named(guess.family())))
                .orElseGet(() -> offeringMaze(graph(guess.family()), true));
    }

    private Optional<Guess> guess() {
        if (TextFamilies.hasOwnGrammar(new Source(whole))) {
            return Optional.empty();
        } else if (DotReader.recognises(text)) {
            return Optional.of(new Guess(Family.DOT, Odds.LIKELY));
        } else if (BerkeleyReader.recognises(text)) {
            return Optional.of(new Guess(Family.CS188, Odds.LIKELY));
        }
        DictionaryReader dictionary = new DictionaryReader(text);
        Optional<Guess> guess = dictionary.guess();
        if (guess.isPresent()) {
            // A program may hold a maze beside a dictionary.
            boolean beside = guess.get().odds() == Odds.LIKELY
                    && asMaze(dictionary.rest()).isPresent();
            return beside ? Optional.of(new Guess(Family.DICTIONARY, Odds.EVEN)) : guess;
        }
        List<Word> lines = lines();
        return lines.stream().limit(FIRST_LINES).map(EdgeLine::of).anyMatch(EdgeLine::looksLikeEdge)
                ? new EdgeList(text, lines, true).guess()
                : Optional.empty();
    }

    private List<Word> lines() {
        return text.lines(0, text.text().length());
    }

    private Reading graph(Family family) {
        if (whole.length() > GraphText.MAX_LENGTH) {
            throw GraphText.tooLarge();
        }
        GraphDraft draft = switch (family) {
            case DOT -> DotReader.read(text);
            case CS188 -> BerkeleyReader.read(text);
            case DICTIONARY -> new DictionaryReader(text).read();
            default -> new EdgeList(text, lines(), family == Family.ALGS4).read();
        };
        Reading reading = draft.finish(options.directed()).finish(family);
        return family == Family.ALGS4 ? reading.or(Family.EDGE_LIST) : reading;
    }

    private Reading offeringMaze(Reading graph, boolean guessed) {
        boolean tabular = graph.family() != Family.DOT && graph.family() != Family.CS188;
        return (tabular ? asMaze(whole) : Optional.<Reading>empty())
                .map(maze -> guessed
                        ? graph.or(maze.family())
                                .withRemark("This was read as a graph. It could also be a maze: read it as "
                                        + named(maze.family()))
                        : graph.or(maze.family()))
                .orElse(graph);
    }

    private static String named(Family family) {
        return "“" + family.label() + "” for that.";
    }

    private Reading maze() {
        return TextFamilies.read(whole, options);
    }

    private Optional<Reading> asMaze(String part) {
        try {
            return Optional.of(TextFamilies.read(part, options.withFamily(null)));
        } catch (Refusal noMaze) {
            return Optional.empty();
        }
    }
}
