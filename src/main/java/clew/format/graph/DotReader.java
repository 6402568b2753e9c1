package clew.format.graph;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import clew.format.reading.Quotes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.graphper.parser.grammar.DOTLexer;
import org.graphper.parser.grammar.DOTParser;
import org.graphper.parser.grammar.DOTParser.Attr_stmtContext;
import org.graphper.parser.grammar.DOTParser.Edge_stmtContext;
import org.graphper.parser.grammar.DOTParser.EdgeopContext;
import org.graphper.parser.grammar.DOTParser.Id_Context;
import org.graphper.parser.grammar.DOTParser.Node_idContext;
import org.graphper.parser.grammar.DOTParser.StmtContext;
import org.graphper.parser.grammar.DOTParser.Stmt_listContext;
import org.graphper.parser.grammar.DOTParser.SubgraphContext;
import org.jspecify.annotations.Nullable;

/** Graphviz's DOT language. */
final class DotReader {
    private static final Pattern OPENING = Pattern.compile(
            "(?im)(?:^|\\*/)[ \\t]*+((?:strict\\s++)?(?:di)?graph\\b\\s*+(?:\"[^\"\\n]*+\"|[\\p{L}\\p{N}_.-]++)?\\s*+(?://.*+\\s*+)?\\{)");

    private static final Pattern MEASURE = Pattern.compile("[$€£]?(" + GraphText.NUMBER + ")\\s*+([\\p{L}$€£]++)?\\.?");

    private static final double POINTS_PER_INCH = 72;
    private static final Set<String> USED =
            Set.of("weight", "cost", "label", "xlabel", "dir", "h", "heuristic", "pos", "start", "goal", "goals");

    /** The default attributes within a graph or a subgraph, and the nodes that it has named. */
    private record Scope(Map<String, Word> node, Map<String, Word> edge, Map<String, Word> members) {
        Scope inner() {
            return new Scope(new HashMap<>(node), new HashMap<>(edge), new LinkedHashMap<>());
        }
    }

    private record Edge(Word from, Word to, Map<String, Word> attributes) {}

    private final Set<String> units = new HashSet<>();
    private boolean unreadLabel;
    private final GraphDraft draft;
    private final DotSyntax syntax;
    private final DOTParser.GraphContext graph;
    private final Map<String, Word> graphAttributes = new HashMap<>();
    private final Map<String, Map<String, Word>> nodeAttributes = new LinkedHashMap<>();
    private final Map<String, Scope> subgraphs = new HashMap<>();
    private final Map<Object, Edge> edges = new LinkedHashMap<>(); // by their ends in a strict graph, else by number
    private int edgesWritten;

    private DotReader(GraphText text) {
        draft = new GraphDraft(text);
        syntax = new DotSyntax(text);
        Matcher opening = OPENING.matcher(text.text());
        graph = syntax.parse(opening.find() ? opening.start(1) : 0);
    }

    static boolean recognises(GraphText text) {
        return OPENING.matcher(text.text()).find();
    }

    static GraphDraft read(GraphText text) {
        return new DotReader(text).read();
    }

    private GraphDraft read() {
        statements(graph.stmt_list(), new Scope(new HashMap<>(), new HashMap<>(), new LinkedHashMap<>()));
        edges.values().forEach(this::finishEdge);
        nodeAttributes.forEach(this::finishNode);
        first(graphAttributes, "start").ifPresent(start -> {
            // Graphviz has a start attribute of its own: the seed or the style of a layout.
            if (draft.has(start.text()) || !start.text().matches("(regular|self|random)[0-9]*|[0-9]+")) {
                draft.start(start);
            }
        });
        first(graphAttributes, "goal", "goals").ifPresent(draft::goals);
        return draft;
    }

    private void statements(Stmt_listContext list, Scope scope) {
        for (StmtContext statement : list.stmt()) {
            Attr_stmtContext defaults = statement.attr_stmt();
            if (statement.edge_stmt() != null) {
                edges(statement.edge_stmt(), scope);
            } else if (statement.node_stmt() != null) {
                Map<String, Word> given = attributes(statement.node_stmt().attr_list());
                nodes(statement.node_stmt().node_id(), scope)
                        .forEach(node -> attributesOf(node, scope).putAll(given));
            } else if (statement.subgraph() != null) {
                nodes(statement.subgraph(), scope);
            } else if (defaults != null && defaults.GRAPH() == null) {
                (defaults.NODE() != null ? scope.node() : scope.edge()).putAll(attributes(defaults));
            } else {
                graphAttributes.putAll(attributes(statement));
            }
        }
    }

    /** The nodes that one end of an edge stands for. */
    private List<Word> nodes(ParseTree end, Scope scope) {
        List<Word> nodes;
        if (end instanceof SubgraphContext subgraph) {
            Scope inner = subgraph.id_() == null
                    ? scope.inner()
                    : subgraphs.computeIfAbsent(word(subgraph.id_()).text(), name -> scope.inner());
            statements(subgraph.stmt_list(), inner);
            nodes = List.copyOf(inner.members().values());
        } else {
            nodes = syntax.nodes(((Node_idContext) end).getStart());
        }
        for (Word node : nodes) {
            attributesOf(node, scope);
            scope.members().putIfAbsent(node.text(), node);
        }
        return nodes;
    }

    /** A node takes the defaults that hold where it is first named. */
    private Map<String, Word> attributesOf(Word node, Scope scope) {
        draft.node(node);
        return nodeAttributes.computeIfAbsent(node.text(), name -> new HashMap<>(scope.node()));
    }

    private void edges(Edge_stmtContext statement, Scope scope) {
        Map<String, Word> given = attributes(statement.attr_list());
        List<Word> tails = nodes(statement.getChild(0), scope);
        for (ParseTree part : statement.edgeRHS().children) {
            if (!(part instanceof EdgeopContext)) {
                List<Word> heads = nodes(part, scope);
                tails.forEach(
                        tail -> heads.forEach(head -> edge(tail, head, scope).putAll(given)));
                tails = heads;
            }
        }
    }

    /** The attributes of a new edge or, in a strict graph, of the one that joins these nodes already. */
    private Map<String, Word> edge(Word from, Word to, Scope scope) {
        if (++edgesWritten > GraphDraft.MAX_WRITTEN) {
            throw GraphText.tooLarge();
        }
        Stream<String> ends = Stream.of(from.text(), to.text());
        Object key = graph.STRICT() == null ? edgesWritten : (graph.DIGRAPH() == null ? ends.sorted() : ends).toList();
        return edges.computeIfAbsent(key, absent -> new Edge(from, to, new HashMap<>(scope.edge())))
                .attributes();
    }

    private void finishEdge(Edge edge) {
        Word cost = first(edge.attributes(), "weight", "cost")
                .or(() -> first(edge.attributes(), "label", "xlabel").flatMap(this::measure))
                .orElse(null);
        String usual = graph.DIGRAPH() == null ? "none" : "forward";
        switch (first(edge.attributes(), "dir").map(Word::text).orElse(usual)) {
            case "forward" -> draft.edge(edge.from(), edge.to(), cost, Way.FORWARD);
            case "back" -> draft.edge(edge.to(), edge.from(), cost, Way.FORWARD);
            default -> draft.edge(edge.from(), edge.to(), cost, Way.BOTH);
        }
    }

    /** The cost in a label such as "140" or "140 km". */
    private Optional<Word> measure(Word label) {
        Matcher measure = MEASURE.matcher(label.text().strip());
        if (!measure.matches()) {
            if (!unreadLabel && label.text().chars().anyMatch(Character::isDigit)) {
                unreadLabel = true;
                draft.note("A label such as " + Quotes.text(label.text())
                        + " is not read as a cost, so its edge costs 1. Write weight=3 to give one.");
            }
            return Optional.empty();
        }
        if (measure.group(2) != null && units.add(measure.group(2).toLowerCase(Locale.ROOT)) && units.size() == 2) {
            draft.note("The labels have different units, and only their numbers were read.");
        }
        return Optional.of(new Word(measure.group(1), label.at()));
    }

    private void finishNode(String name, Map<String, Word> attributes) {
        first(attributes, "h", "heuristic").ifPresent(h -> draft.estimate(new Word(name, h.at()), h));
        first(attributes, "pos").ifPresent(pos -> {
            String[] xy = (pos.text().replace("!", "") + ",").split("\\s*,\\s*", -1);
            draft.place(
                    new Word(name, pos.at()),
                    new Word(xy[0], pos.at()),
                    new Word(xy[1], pos.at()),
                    -1 / POINTS_PER_INCH);
        });
        first(attributes, "start").filter(DotReader::isTrue).ifPresent(mark -> draft.start(new Word(name, mark.at())));
        first(attributes, "goal").filter(DotReader::isTrue).ifPresent(mark -> draft.goal(new Word(name, mark.at())));
    }

    private static boolean isTrue(Word value) {
        return value.text().matches("(?i)true|yes|1");
    }

    private static Optional<Word> first(Map<String, Word> attributes, String... names) {
        return Stream.of(names)
                .map(attributes::get)
                .filter(Objects::nonNull)
                .map(value -> new Word(value.text().strip(), value.at()))
                .filter(value -> !value.text().isEmpty())
                .findFirst();
    }

    /** Each name=value within a part of the tree. Those that mean nothing to a search are dropped, to save memory. */
    private Map<String, Word> attributes(@Nullable ParserRuleContext part) {
        Map<String, Word> found = new HashMap<>();
        for (int child = 0; part != null && child < part.getChildCount(); child++) {
            if (part.getChild(child) instanceof TerminalNode sign
                    && sign.getSymbol().getType() == DOTLexer.EQUAL) {
                String name = word((Id_Context) part.getChild(child - 1)).text().toLowerCase(Locale.ROOT);
                if (USED.contains(name)) {
                    found.put(name, word((Id_Context) part.getChild(child + 1)));
                }
            } else if (part.getChild(child) instanceof ParserRuleContext inner) {
                found.putAll(attributes(inner));
            }
        }
        return found;
    }

    private Word word(Id_Context id) {
        return syntax.word(id.getStart());
    }
}
