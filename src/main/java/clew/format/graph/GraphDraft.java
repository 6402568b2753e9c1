package clew.format.graph;

import clew.Refusal;
import clew.format.graph.GraphText.Word;
import clew.format.graph.layout.GraphLayout;
import clew.format.reading.Draft;
import clew.format.reading.Ends;
import clew.format.reading.Quotes;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a reader has found of a graph so far. Finishing it settles direction, repeated edges, ends and places. */
final class GraphDraft {
    /** Which way the file says that an edge runs. */
    enum Way {
        FORWARD,
        BOTH,
        UNSAID
    }

    private record Written(int from, int to, long cost, Way way, int at) {}

    private static final Point ORIGIN = new Point(0, 0);

    /** A file may write each edge from both of its ends, and repeat some. */
    static final int MAX_WRITTEN = 3 * Graph.MAX_EDGES;

    private final GraphText text;
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final List<Written> written = new ArrayList<>();
    private final Map<Integer, Long> estimates = new HashMap<>();
    private final Map<Integer, Point> places = new HashMap<>();
    private final List<Integer> goals = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable Integer start;
    private int costless; // how many edges were written without a cost

    GraphDraft(GraphText text) {
        this.text = text;
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    /** The number of the node with this name, which is added if it is new. */
    int node(Word word) {
        String name = name(word.text());
        if (!numbers.containsKey(name)) {
            if (numbers.size() == Graph.MAX_NODES) {
                throw text.refusal(word.at(), "names one node too many: a graph has at most 200 nodes.");
            }
            try {
                numbers.put(new Graph.Node(name, 0, ORIGIN).name(), numbers.size());
            } catch (Refusal badName) {
                throw text.refusal(word.at(), "has a name that cannot be used. " + badName.getMessage());
            }
        }
        return known(word);
    }

    /** An accented letter is the same whether it is written as one character or as two. */
    private static String name(String written) {
        return Normalizer.normalize(written.strip(), Normalizer.Form.NFC);
    }

    boolean has(String name) {
        return numbers.containsKey(name(name));
    }

    /** The number of a node that the graph must have already. */
    int known(Word word) {
        Integer node = numbers.get(name(word.text()));
        if (node == null) {
            throw text.refusal(word.at(), "names " + Quotes.text(word.text()) + ", which is no node of the graph.");
        }
        return node;
    }

    void edge(Word from, Word to, @Nullable Word cost, Way way) {
        if (written.size() == MAX_WRITTEN) {
            throw GraphText.tooLarge();
        }
        costless += cost == null ? 1 : 0;
        written.add(new Written(
                node(from), node(to), cost == null ? Cost.STRAIGHT : text.cost(cost, "cost"), way, to.at()));
    }

    void estimate(Word node, Word estimate) {
        estimates.put(known(node), text.cost(estimate, "estimate"));
    }

    /** @param scale how many of the shape's units make one of the file's; negative if the file's y runs upward */
    void place(Word node, Word x, Word y, double scale) {
        if (!GraphText.isNumber(x.text()) || !GraphText.isNumber(y.text())) {
            throw text.refusal(x.at(), "gives a place that is not two numbers.");
        }
        places.put(
                known(node),
                new Point(
                        Math.abs(scale) * GraphText.number(x.text()).doubleValue(),
                        scale * GraphText.number(y.text()).doubleValue()));
    }

    void start(Word node) {
        if (start != null && start != known(node)) {
            throw text.refusal(node.at(), "gives a second start, and a search has one.");
        }
        start = known(node);
    }

    void goal(Word node) {
        goals.add(known(node));
    }

    /** One name, or several with blanks or commas between them. */
    void goals(Word names) {
        (has(names.text()) ? List.of(names) : names.split(names.text().contains(",") ? "," : "\\s+"))
                .forEach(this::goal);
    }

    /** @param key says which end the names are for: it begins with "start" or with "goal" */
    void end(String key, Word names) {
        if (key.regionMatches(true, 0, "start", 0, 5)) {
            start(names);
        } else {
            goals(names);
        }
    }

    /** @param asked what the user says of edges that do not say which way they run, if anything */
    Draft finish(@Nullable Boolean asked) {
        if (numbers.isEmpty()) {
            throw new Refusal("This graph has no nodes.");
        }
        boolean open = written.stream().anyMatch(edge -> edge.way() == Way.UNSAID);
        boolean forward = Boolean.TRUE.equals(asked);
        boolean directed = (open && forward) || written.stream().anyMatch(edge -> edge.way() == Way.FORWARD);
        if (open && asked == null) {
            note(
                    directed
                            ? "The edges without an arrow were read as two-way."
                            : "The list does not say whether it is directed, so it was read as undirected: every edge is two-way.");
        } else if (!open && asked != null && asked != directed && !written.isEmpty()) {
            note("The file itself makes the graph " + (directed ? "directed" : "undirected") + ", so it was read so.");
        }
        List<String> names = List.copyOf(numbers.keySet());
        Graph graph = new Graph(
                IntStream.range(0, names.size())
                        .mapToObj(node -> new Graph.Node(names.get(node), estimates.getOrDefault(node, 0L), ORIGIN))
                        .toList(),
                edges(directed, forward),
                directed);
        noteGaps(graph);
        Ends ends = GraphEnds.of(graph, start, goals);
        Draft draft = new Draft(placed(graph, ends), Walls.THIN, notes);
        draft.defaultStart(ends.start(), ends.startOrigin());
        draft.defaultGoals(ends.goals(), ends.goalOrigin());
        draft.directionOpen(open);
        return draft;
    }

    /** A loop is on no cheapest route, nor is the dearer of two parallel edges, so both can go. */
    private List<Graph.Edge> edges(boolean directed, boolean forward) {
        Map<List<Integer>, Graph.Edge> edges = new LinkedHashMap<>();
        List<Written> loops = new ArrayList<>();
        List<Written> repeats = new ArrayList<>();
        for (Written edge : written) {
            if (edge.from() == edge.to()) {
                loops.add(edge);
                continue;
            }
            boolean repeated = add(edges, edge.from(), edge.to(), edge.cost(), directed);
            if (directed && (edge.way() == Way.BOTH || (edge.way() == Way.UNSAID && !forward))) {
                repeated |= add(edges, edge.to(), edge.from(), edge.cost(), true);
            }
            if (repeated) {
                repeats.add(edge);
            }
            if (edges.size() > Graph.MAX_EDGES) {
                throw text.refusal(edge.at(), "has one edge too many: a graph has at most 2,000 edges.");
            }
        }
        noteLines(loops, "A self-loop, an edge from a node to itself, was left out");
        noteLines(repeats, "Of parallel edges between the same two nodes, only the cheapest was kept");
        return List.copyOf(edges.values());
    }

    /** Whether there was such an edge already. It keeps its place in the order. */
    private static boolean add(Map<List<Integer>, Graph.Edge> edges, int from, int to, long cost, boolean directed) {
        int before = edges.size();
        edges.merge(
                directed || from < to ? List.of(from, to) : List.of(to, from),
                new Graph.Edge(from, to, cost),
                (first, next) -> new Graph.Edge(first.from(), first.to(), Math.min(first.cost(), cost)));
        return edges.size() == before;
    }

    private void noteLines(List<Written> edges, String what) {
        if (!edges.isEmpty()) {
            note(what + " (line " + text.line(edges.get(0).at())
                    + (edges.size() > 1 ? ", and " + (edges.size() - 1) + " more)." : ")."));
        }
    }

    private void noteGaps(Graph graph) {
        if (costless > 0 && costless < written.size()) {
            note(
                    costless == 1
                            ? "One edge has no cost, so it costs 1."
                            : costless + " edges have no cost, so each costs 1.");
        }
        List<String> unestimated = graph.cells()
                .filter(node -> !estimates.containsKey(node))
                .mapToObj(graph::name)
                .toList();
        if (!estimates.isEmpty() && !unestimated.isEmpty()) {
            note("No estimate is given for " + Quotes.symbols(unestimated) + ", so 0 is used.");
        }
        if (!places.isEmpty() && places.size() < graph.size()) {
            note("Only some nodes have a place in the file, so all were laid out afresh.");
        }
    }

    private Graph placed(Graph graph, Ends ends) {
        return places.size() < graph.size()
                ? GraphLayout.arranged(graph, ends.start(), ends.goals().get(0))
                : GraphLayout.at(
                        graph,
                        graph.cells()
                                .mapToObj(node -> Objects.requireNonNull(places.get(node)))
                                .toList());
    }
}
