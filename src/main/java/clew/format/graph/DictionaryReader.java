package clew.format.graph;

import static clew.format.graph.AdjacencyLists.COST;
import static clew.format.graph.AdjacencyLists.TO;

import clew.Refusal;
import clew.format.graph.Assignments.Assignment;
import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphGuess.Odds;
import clew.format.graph.Literal.Atom;
import clew.format.graph.Literal.Dictionary;
import clew.format.graph.Literal.Entry;
import clew.format.graph.Literal.Items;
import clew.format.reading.Family;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A graph in Python or JSON: a dictionary of each node's neighbours, or a list of edges, as in Clew's own JSON. */
final class DictionaryReader {
    private static final String FROM = "from|source|src|u";
    private static final String ESTIMATES = "h|h_.*|.*_h|.*(?:heur|estimat|sld|straight).*";
    private static final String EDGES = "(?i).*edges.*|edge_?list|links";
    private static final String MAZE_FIELDS = "maze|grid|map|board|rows|layout|level|cells|tiles|walls|data";

    private final GraphText text;
    private final Assignments assignments;
    private final GraphDraft draft;

    DictionaryReader(GraphText text) {
        this.text = text;
        assignments = new Assignments(text);
        draft = new GraphDraft(text);
    }

    Optional<GraphGuess> guess() {
        return graph().map(graph -> new GraphGuess(Family.DICTIONARY, odds(graph)));
    }

    /** The text without its dictionaries and lists of edges. What is left may hold a maze. */
    String rest() {
        return assignments.rest();
    }

    /** The literal that is likeliest to be the graph, and of equally likely ones the first. */
    private Optional<Assignment> graph() {
        return assignments.stream()
                .filter(found -> isEdgeList(found) || isAdjacency(found.value()))
                .max(Comparator.comparing(this::odds));
    }

    private boolean isEdgeList(Assignment found) {
        List<Literal> edges = found.value().items();
        boolean named = found.name().matches(EDGES);
        if (edges.isEmpty()) {
            return named
                    && assignments
                            .named("nodes")
                            .anyMatch(nodes -> !nodes.value().items().isEmpty());
        }
        if (edges.get(0) instanceof Dictionary edge) {
            return edge.get(FROM).isPresent() && edge.get(TO).isPresent();
        }
        List<Literal> first = edges.get(0).items();
        return named
                ? first.size() == 2 || first.size() == 3
                : edges.stream()
                        .map(Literal::items)
                        .allMatch(edge -> (edge.size() == 2
                                        || (edge.size() == 3 && edge.get(2).isNumber()))
                                && edge.stream()
                                        .limit(2)
                                        .allMatch(end -> end instanceof Atom name
                                                && name.quoted()
                                                && name.text().matches("\\p{L}.*")));
    }

    private static boolean isAdjacency(Literal value) {
        return 2
                        * value.entries().stream()
                                .filter(entry -> !(entry.value() instanceof Atom))
                                .count()
                >= Math.max(1, value.entries().size());
    }

    /**
     * How likely the literal is to be a graph and not a maze. In a graph's dictionary the neighbours are keys too, and
     * no list names one twice.
     */
    private Odds odds(Assignment found) {
        if (!(found.value() instanceof Dictionary graph)) {
            // Pairs of letters may be the rows of a maze.
            boolean pairs =
                    found.value().items().stream().allMatch(edge -> edge.items().size() == 2);
            return pairs && !found.name().matches(EDGES) ? Odds.EVEN : Odds.LIKELY;
        }
        Set<String> keys =
                graph.entries().stream().map(entry -> entry.key().word().text()).collect(Collectors.toSet());
        List<List<String>> lists = AdjacencyLists.targets(graph, AdjacencyLists.isCostFirst(graph));
        List<String> named = lists.stream().flatMap(List::stream).toList();
        long repeating = lists.stream()
                .filter(list -> Set.copyOf(list).size() < list.size())
                .count();
        if (named.stream().anyMatch(keys::contains) && 2 * repeating < lists.size()) {
            return Odds.LIKELY;
        }
        boolean numbered = keys.stream().allMatch(GraphText::isNumber);
        boolean plain = graph.get(MAZE_FIELDS).isEmpty()
                && graph.entries().get(0).key() instanceof Atom
                && named.stream()
                        .allMatch(name -> name.matches("[\\p{L}\\p{N}].*") && GraphText.isNumber(name) == numbered);
        boolean costs = !named.isEmpty()
                && repeating == 0
                && graph.entries().stream().flatMap(AdjacencyLists::neighbours).allMatch(near -> near.cost() != null);
        return !plain ? Odds.UNLIKELY : numbered && costs ? Odds.LIKELY : Odds.EVEN;
    }

    GraphDraft read() {
        Assignment graph = graph().orElseThrow(() -> assignments.stream()
                .flatMap(found -> Stream.ofNullable(found.fault()))
                .map(fault -> fault.get())
                .findFirst()
                .orElse(new Refusal("No graph was found in this text. A dictionary looks like {'A': ['B', 'C']}.")));
        Optional<Way> said = assignments
                .named("directed")
                .findFirst()
                .map(flag -> flag.value().word().text().equalsIgnoreCase("true") ? Way.FORWARD : Way.BOTH);
        if (graph.checked() instanceof Dictionary nodes) {
            readAdjacency(nodes, graph.call().startsWith("Undirected") ? Way.BOTH : said.orElse(Way.FORWARD));
        } else {
            readEdges(graph.value().items(), said.orElse(Way.UNSAID));
        }
        if (assignments.stream()
                        .filter(other -> isAdjacency(other.value()) && odds(other) == Odds.LIKELY)
                        .count()
                > 1) {
            draft.note("The text holds several graphs. The one on line "
                    + text.line(graph.value().at()) + " was read.");
        }
        readEstimates();
        ends("(?:start|source|initial)(?:_?(?:node|state|vertex|city))?")
                .limit(1)
                .forEach(start -> draft.start(start.word()));
        ends("(?:goal|end|target|destination)(?:_?(?:node|state|vertex|city))?s?")
                .forEach(goal -> draft.goal(goal.word()));
        return draft;
    }

    private void readAdjacency(Dictionary nodes, Way way) {
        nodes.entries().forEach(node -> draft.node(node.key().word()));
        boolean costFirst = AdjacencyLists.isCostFirst(nodes);
        if (costFirst) {
            draft.note("Each pair was read as a cost and then a node, since the second numbers name the nodes.");
        }
        for (Entry node : nodes.entries()) {
            AdjacencyLists.neighbours(node)
                    .map(near -> costFirst ? near.turned() : near)
                    .forEach(near -> {
                        if (near.to() == null) {
                            throw text.refusal(
                                    near.written().at(),
                                    "has something other than a neighbour, such as 'B' or ('B', 3).");
                        }
                        edge(node.key(), near.to(), near.cost(), way);
                    });
        }
    }

    private void readEdges(List<Literal> edges, Way way) {
        List<Literal> nodes = assignments
                .named("nodes|vertices")
                .limit(1)
                .flatMap(found -> found.checked().items().stream())
                .toList();
        nodes.forEach(this::readNode);
        for (Literal edge : edges) {
            List<Literal> parts = edge instanceof Dictionary fields
                    ? Stream.of(FROM, TO, COST + "|value")
                            .map(fields::get)
                            .takeWhile(Optional::isPresent)
                            .map(Optional::orElseThrow)
                            .toList()
                    : edge.items();
            if (parts.size() < 2 || parts.size() > 3) {
                throw text.refusal(edge.at(), "has an edge that is not two nodes and perhaps a cost.");
            }
            if (!nodes.isEmpty()) {
                parts.stream().limit(2).forEach(end -> draft.known(end.word()));
            }
            edge(parts.get(0), parts.get(1), parts.size() > 2 ? AdjacencyLists.cost(parts.get(2)) : null, way);
        }
    }

    private void readNode(Literal node) {
        if (node instanceof Dictionary fields) {
            GraphText.Word name = fields.get("id")
                    .or(() -> fields.get("name|key|label"))
                    .orElseThrow(() -> text.refusal(node.at(), "has a node without an id."))
                    .word();
            draft.node(name);
            fields.get(ESTIMATES).ifPresent(h -> draft.estimate(name, h.word()));
            fields.get("x").ifPresent(x -> fields.get("y").ifPresent(y -> draft.place(name, x.word(), y.word(), 1)));
        } else {
            draft.node(node.word());
        }
    }

    private void edge(Literal from, Literal to, @Nullable Literal cost, Way way) {
        draft.edge(from.word(), to.word(), cost == null ? null : cost.word(), way);
    }

    /**
     * Reads the first dictionary that gives nodes a number as their estimates. Programs keep distances and flags in
     * such dictionaries too, so unless its name says "heuristic" or the like, it must hold only numbers, name a node,
     * and not be named like one of those.
     */
    private void readEstimates() {
        Stream.concat(
                        assignments.named(ESTIMATES),
                        assignments
                                .named("(?!g$|.*(?:dist|cost|visit|score|degree|index|colou?r|id)).*")
                                .filter(found -> found.value().entries().stream()
                                                .allMatch(entry -> entry.value().isNumber())
                                        && found.value().entries().stream()
                                                .anyMatch(entry -> draft.has(
                                                        entry.key().word().text()))))
                .filter(found -> !found.value().entries().isEmpty() && !isAdjacency(found.value()))
                .findFirst()
                .ifPresent(found -> {
                    found.checked()
                            .entries()
                            .forEach(entry -> draft.estimate(
                                    entry.key().word(), entry.value().word()));
                    draft.note(
                            "The dictionary on line " + text.line(found.value().at()) + " was read as the estimates.");
                });
    }

    /**
     * The nodes in the first variable with one of these names. A variable that is computed, or asked of the user, is
     * skipped.
     */
    private Stream<Literal> ends(String names) {
        return assignments
                .named(names)
                .filter(found -> found.fault() == null
                        && (found.call().isEmpty()
                                || draft.has(found.value().word().text())))
                .map(Assignment::value)
                .filter(value -> !(value instanceof Atom atom) || atom.quoted() || atom.isNumber())
                .limit(1)
                .flatMap(value ->
                        value instanceof Items && !draft.has(value.word().text())
                                ? value.items().stream()
                                : Stream.of(value));
    }
}
