package clew.format.graph;

import clew.Refusal;
import clew.format.graph.GraphGuess.Odds;
import clew.format.graph.GraphText.Word;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.text.Source;
import clew.format.text.TextFamilies;
import clew.shape.Graph;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether a text is a graph or a maze, and has it read. Where it could be either, the other is offered. */
public final class GraphFamilies {
    private static final Pattern CODE_FENCE = Pattern.compile("(?m)^```\\w*+$");

    /** So many lines tell whether a text can be an edge list at all, which spares a large maze the rest. */
    private static final int FIRST_LINES = 12;

    private static final int LAYOUT_BYTES = 256 * 1024;

    private final Source source;
    private final GraphText text;
    private final ReadOptions options;

    private GraphFamilies(Source source, ReadOptions options) {
        this.source = source;
        String whole = source.text();
        String opening = whole.substring(0, Math.min(whole.length(), GraphText.MAX_LENGTH));
        text = new GraphText(CODE_FENCE.matcher(opening).replaceAll(""));
        this.options = options;
    }

    /** About the most heap that looking for a graph in a file takes, and then laying one out. */
    public static long workingBytes(byte[] file) {
        int length = Math.min(file.length, GraphText.MAX_LENGTH);
        // DOT takes the most memory: it has a parse tree, and can join every node to every other in a few words. A file
        // without a brace cannot be DOT.
        boolean braced = IntStream.range(0, length).anyMatch(at -> file[at] == '{');
        return LAYOUT_BYTES
                + (braced
                        ? Math.min(4000L * length, 2 << 20) + Math.min(300L * length, 14 << 20)
                        : Math.min(80L * length, 6 << 20));
    }

    public static Reading read(String text, ReadOptions options) {
        return new GraphFamilies(new Source(text), options).read();
    }

    private Reading read() {
        Family asked = options.family() == null ? null : Family.parse(options.family());
        if (asked != null && asked.isGraph()) {
            Reading graph = graph(asked);
            return asMaze(source.text()).map(maze -> graph.or(maze.family())).orElse(graph);
        }
        GraphGuess guess = guess().orElse(null);
        if (guess == null || guess.odds() == Odds.UNLIKELY) {
            return TextFamilies.read(source.text(), options);
        } else if (asked != null) {
            return TextFamilies.read(source.text(), options).or(guess.family());
        }
        // Only a table of edges is also tried as a maze. The maze readers would make nonsense of a graph's own syntax.
        boolean table = guess.family() == Family.EDGE_LIST || guess.family() == Family.ALGS4;
        boolean mazeFirst = guess.odds() == Odds.EVEN || (table && options.describesGrid());
        Reading maze;
        try {
            maze = table || mazeFirst ? TextFamilies.read(source.text(), options) : null;
        } catch (Refusal noMaze) {
            Reading graph = graph(guess.family());
            return noMaze instanceof UnclearLegend ? graph.or(Family.GRID) : graph;
        }
        // A stray line of an edge list can pass for a maze of a cell or two, so a maze that small is not offered.
        if (maze == null || (table && maze.maze().size() < Math.max(lines().size(), mazeFirst ? 0 : 4))) {
            return graph(guess.family());
        }
        return mazeFirst ? offer(maze, guess.family()) : offer(graph(guess.family()), maze.family());
    }

    private static Reading offer(Reading taken, Family other) {
        return taken.or(other)
                .withRemark("This was read as a %s. To open it as a %s, read it as “%s”."
                        .formatted(
                                other.isGraph() ? "maze" : "graph", other.isGraph() ? "graph" : "maze", other.label()));
    }

    private Optional<GraphGuess> guess() {
        if (TextFamilies.hasOwnGrammar(source)) {
            return Optional.empty();
        } else if (DotReader.recognises(text)) {
            return Optional.of(new GraphGuess(Family.DOT, Odds.LIKELY));
        } else if (BerkeleyReader.recognises(text)) {
            return Optional.of(new GraphGuess(Family.CS188, Odds.LIKELY));
        }
        DictionaryReader dictionary = new DictionaryReader(text);
        Optional<GraphGuess> guess = dictionary.guess();
        if (guess.isPresent()) {
            // A program may hold a maze beside a dictionary.
            boolean beside = guess.get().odds() == Odds.LIKELY
                    && asMaze(dictionary.rest()).isPresent();
            return beside ? Optional.of(new GraphGuess(Family.DICTIONARY, Odds.EVEN)) : guess;
        }
        List<Word> lines = lines();
        if (isMatrix(lines)) {
            return Optional.of(new GraphGuess(Family.EDGE_LIST, Odds.EVEN));
        }
        return lines.stream()
                        .limit(FIRST_LINES)
                        .map(EdgeLine::of)
                        .anyMatch(line -> line.edges().get(0).looksLikeEdge()
                                || line.looksLikeHeader()
                                || !line.neighbours().isEmpty())
                ? new EdgeList(text, lines, true).guess()
                : Optional.empty();
    }

    private List<Word> lines() {
        List<Word> lines = text.lines(0, text.text().length());
        boolean markdown = lines.size() > 2
                && lines.get(0).text().matches("\\|(?: *+\\p{L}{2}[^|]*+\\|){2,9}")
                && lines.get(1).text().matches("[-|: ]++");
        return markdown
                ? Stream.concat(lines.stream().limit(1), lines.stream().skip(2))
                        .map(line ->
                                new Word(line.text().replaceAll("^\\||\\|$", "").strip(), line.at()))
                        .toList()
                : lines;
    }

    /** Whether the first line has the names that begin the other lines, each before a cell for every name. */
    private static boolean isMatrix(List<Word> lines) {
        int size = lines.size() - 1;
        if (size < 2 || size > Graph.MAX_NODES || !lines.get(0).text().matches("[\\s,;]*+\\p{L}.{0,9000}")) {
            return false;
        }
        List<String> head = List.of(lines.get(0).text().split("[\\s,;]+", size + 2));
        return head.size() >= size
                && Set.copyOf(head).size() == head.size()
                && IntStream.range(0, size).allMatch(row -> {
                    String[] cells = lines.get(row + 1).text().split("[\\s,;]+", size + 2);
                    return cells.length == size + 1
                            && cells[0].equals(head.get(head.size() - size + row))
                            && cells[1].matches("[0-9.-]+|(?i)inf");
                });
    }

    private Reading graph(Family family) {
        boolean byLine = family != Family.DOT && family != Family.DICTIONARY;
        if (source.text().length() > GraphText.MAX_LENGTH || (byLine && lines().size() == GraphText.MAX_LINES)) {
            throw GraphText.tooLarge();
        }
        if (byLine && isMatrix(lines())) {
            throw text.refusal(
                    lines().get(0).at(),
                    "begins an adjacency matrix, a form of graph that Clew does not read. Write an edge on each line, as A B 3.");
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

    private Optional<Reading> asMaze(String part) {
        try {
            return Optional.of(TextFamilies.read(part, options.withFamily(null)));
        } catch (Refusal noMaze) {
            return Optional.empty();
        }
    }
}
