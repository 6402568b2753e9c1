package clew.format.graph;

import static clew.format.graph.EdgeListHead.COUNT;
import static clew.format.graph.EdgeListHead.namesIn;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphGuess.Odds;
import clew.format.graph.GraphText.Word;
import clew.format.reading.Family;
import clew.shape.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An edge to a line, perhaps below a title, a header row, or the counts that algs4's files begin with. */
final class EdgeList {
    private static final Pattern END = Pattern.compile("(?i)(start|goals?)\\s*+[:=]\\s*+(.++)");
    private static final Pattern ESTIMATE = Pattern.compile("(?i)h\\s*+[(\\[](.+)[)\\]]\\s*+[:=]\\s*+(\\S++)");
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(?:edges|((?:heuristic|estimate)s?(?: values)?|h(?:\\(n\\)|[ -]values|(?=:))))\\s*+:?");

    private final GraphText text;
    private final List<Word> lines;
    private final List<Word> statements = new ArrayList<>(); // the lines that give an end or an estimate
    private final List<EdgeLine> rows = new ArrayList<>();
    private final EdgeListHead head;
    private boolean hasLists; // whether the lines are like "A: B C"

    /** @param counted whether a first line of two numbers may be the counts */
    EdgeList(GraphText text, List<Word> lines, boolean counted) {
        this.text = text;
        this.lines = lines;
        boolean estimates = false;
        for (Word line : lines) {
            Matcher heading = HEADING.matcher(line.text());
            Matcher estimate = OddLines.ESTIMATE.matcher(line.text());
            if (heading.matches()) {
                estimates = heading.group(1) != null;
            } else if (estimates
                    && EdgeLine.of(line).fields().size() < 3
                    && !line.text().matches("(?i)(h\\s*[(\\[]|start|goal).*")
                    && estimate.matches()) {
                statements.add(new Word("h(" + estimate.group(1) + ") = " + estimate.group(2), line.at()));
            } else if (END.matcher(line.text()).matches()
                    || ESTIMATE.matcher(line.text()).matches()) {
                statements.add(line);
            } else {
                rows.addAll(EdgeLine.of(line).edges());
            }
            if (rows.size() > GraphText.MAX_LINES) {
                break;
            }
        }
        takeLists();
        head = new EdgeListHead(rows, counted);
    }

    /**
     * If the lines are lists of neighbours such as "A: B C", turns them into edges. A maze's rows may have labels too,
     * but they repeat their symbols, whereas a list names each neighbour once.
     */
    private void takeLists() {
        List<List<EdgeLine>> lists = rows.stream()
                .limit(2 * Graph.MAX_NODES)
                .map(EdgeLine::neighbours)
                .filter(list -> !list.isEmpty())
                .toList();
        List<String> heads =
                lists.stream().map(list -> list.get(0).fields().get(0)).toList();
        List<List<String>> edges = lists.stream()
                .flatMap(List::stream)
                .filter(EdgeLine::hasEdgeFields)
                .map(EdgeLine::names)
                .toList();
        hasLists = !edges.isEmpty()
                && rows.size() <= 2 * Graph.MAX_NODES
                && 3 * lists.size() >= rows.size()
                && 10 * edges.stream().distinct().count() > 9L * edges.size()
                && (edges.stream()
                                .anyMatch(edge -> heads.contains(edge.get(1))
                                        && !edge.get(0).equals(edge.get(1)))
                        || edges.stream().flatMap(List::stream).allMatch(name -> name.matches("\\p{Lu}")));
        if (hasLists) {
            List<EdgeLine> all = rows.stream()
                    .flatMap(row -> (row.neighbours().isEmpty() ? List.of(row) : row.neighbours()).stream())
                    .toList();
            rows.clear();
            rows.addAll(all);
        }
    }

    Optional<GraphGuess> guess() {
        List<EdgeLine> edges = rows.stream().filter(EdgeLine::looksLikeEdge).toList();
        if (hasLists && rows.stream().noneMatch(EdgeLine::looksLikeDrawing)) {
            return Optional.of(new GraphGuess(
                    Family.EDGE_LIST,
                    rows.stream().anyMatch(row -> row.way() == Way.UNSAID && !OddLines.mayBeEnd(row))
                            ? Odds.EVEN
                            : Odds.LIKELY));
        }
        if (edges.isEmpty() || 2 * edges.size() < rows.size() || rows.stream().anyMatch(EdgeLine::looksLikeDrawing)) {
            return Optional.empty();
        }
        if (!head.hasHeader() && isDrawnWithDashes()) {
            return Optional.empty();
        }
        Family family = head.counts().isEmpty() ? Family.EDGE_LIST : Family.ALGS4;
        if (head.hasHeader()
                || edges.stream()
                        .allMatch(edge ->
                                edge.way() != Way.UNSAID && edge.line().text().matches("[^|+]*"))) {
            return Optional.of(new GraphGuess(family, Odds.LIKELY));
        }
        // Two numbers on a line may as well be a maze's rows and columns, so the nodes must fit them too.
        boolean doubtful = head.countsShareLine()
                && !namesIn(rows)
                        .allMatch(name -> COUNT.matcher(name).matches() && Integer.parseInt(name) <= head.count(0));
        boolean counted = head.counts().size() == 2 && head.count(1) == rows.size() && !doubtful;
        return Optional.of(new GraphGuess(
                family, new EdgeEvidence(edges).odds(counted, doubtful || edges.size() < rows.size())));
    }

    /**
     * Whether it is a maze with dashes for its floor, which would otherwise read as chains of edges. Its rows are
     * equally long, and either repeat their symbols or have dashes where no edge could.
     */
    private boolean isDrawnWithDashes() {
        List<String> dashed = lines.stream()
                .limit(Graph.MAX_NODES)
                .map(Word::text)
                .filter(line -> line.contains("-") && !line.contains(">"))
                .toList();
        long repeating = dashed.stream()
                .filter(line -> {
                    List<String> words = List.of(line.split("[-\\s]+"));
                    return Set.copyOf(words).size() < words.size();
                })
                .count();
        return dashed.size() > 1
                && dashed.stream().map(String::length).distinct().count() == 1
                && (2 * repeating > dashed.size()
                        || dashed.stream().anyMatch(line -> line.matches("-\\S*|\\S*-|\\S*---\\S*")));
    }

    GraphDraft read() {
        if (rows.size() > GraphText.MAX_LINES) {
            throw GraphText.tooLarge();
        }
        GraphDraft draft = new GraphDraft(text);
        OddLines odd = new OddLines(text, rows);
        rows.clear();
        rows.addAll(odd.edges());
        head.notes().forEach(draft::note);
        head.title()
                .ifPresent(title ->
                        draft.note("The text down to line " + text.line(title.at()) + " was taken for a title."));
        boolean numbered = !head.counts().isEmpty() && namesIn(rows).allMatch(GraphText::isNumber);
        if (numbered) {
            numberNodes(draft);
        }
        for (EdgeLine row : rows) {
            if (hasLists && row.way() == Way.FORWARD && row.fields().size() == 1) {
                draft.node(row.field(0));
                continue;
            }
            if (!row.hasEdgeFields()
                    || (row.way() == Way.UNSAID
                            && (hasLists || row.names().stream().anyMatch(name -> name.matches(".*:|="))))) {
                throw text.refusal(
                        row.line().at(),
                        "is no edge. One is written as A B 3, A,B,3 or A -> B, and a list of neighbours as A: B 3, C 4.");
            }
            for (String name : row.names()) {
                if (numbered && !draft.has(name)) {
                    throw text.refusal(
                            row.line().at(),
                            "names node %s, but line %d gives the graph %d nodes, numbered from %d."
                                    .formatted(
                                            name, text.line(head.counts().get(0).at()), head.count(0), firstNumber()));
                }
            }
            draft.edge(row.field(0), row.field(1), row.fields().size() > 2 ? row.field(2) : null, row.way());
        }
        if (head.counts().size() == 2 && head.count(1) != rows.size()) {
            throw text.refusal(
                    head.counts().get(1).at(),
                    "counts " + head.count(1) + " edges, but the file has " + rows.size() + ".");
        }
        odd.state(draft);
        statements.forEach(line -> state(line, draft));
        return draft;
    }

    private void numberNodes(GraphDraft draft) {
        int at = head.counts().get(0).at();
        if (head.count(0) > Graph.MAX_NODES) {
            throw text.refusal(at, "counts too many nodes: a graph has at most 200 nodes.");
        }
        int first = firstNumber();
        IntStream.range(0, head.count(0)).forEach(node -> draft.node(new Word(Integer.toString(first + node), at)));
        if (head.countsShareLine()) {
            draft.note("Line " + text.line(at) + " was read as the numbers of nodes and of edges.");
        }
    }

    /** algs4 numbers nodes from 0. Programming contests, which put both counts on one line, often do so from 1. */
    private int firstNumber() {
        return head.countsShareLine() && namesIn(rows).noneMatch("0"::equals) ? 1 : 0;
    }

    private static void state(Word line, GraphDraft draft) {
        Matcher end = END.matcher(line.text());
        Matcher estimate = ESTIMATE.matcher(line.text());
        if (end.matches()) {
            draft.end(end.group(1), new Word(end.group(2), line.at()));
        } else if (estimate.matches()) {
            draft.estimate(new Word(estimate.group(1), line.at()), new Word(estimate.group(2), line.at()));
        }
    }
}
