package clew.format.graph;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import clew.format.graph.GraphGuess.Odds;
import clew.format.reading.Family;
import clew.shape.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An edge to a line, perhaps below a title, a header row, or the counts that algs4's files begin with. */
final class EdgeList {
    private static final Pattern END = Pattern.compile("(?i)(start|goals?)\\s*+[:=]\\s*+(.++)");
    private static final Pattern ESTIMATE = Pattern.compile("(?i)h\\s*+[(\\[](.+)[)\\]]\\s*+[:=]\\s*+(\\S++)");
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(?:edges|((?:heuristic|estimate)s?(?: values)?|h(?:\\(n\\)|[ -]values|(?=:))))\\s*+:?");
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,9}");
    private static final String NODE = "(?:[ _]?(?:node|vertex|city|id))?";
    private static final String FROM =
            "(?:from|source|src|origin|tail|parent)" + NODE + "|(?:node|vertex|city)[ _]?[1a]";
    private static final String TO =
            "(?:to|target|dst|dest|destination|head|child)" + NODE + "|(?:node|vertex|city)[ _]?[2b]";
    private static final String COST = "(?:weight|cost|distance|dist|length|km|miles|time|value)(?:[ _(].*)?";
    private static final int MOST_TITLE_LINES = 3;

    private final GraphText text;
    private final List<Word> lines;
    private final List<Word> statements = new ArrayList<>(); // the lines that give an end or an estimate
    private final List<EdgeLine> rows = new ArrayList<>();
    private final List<Word> counts = new ArrayList<>(); // of the nodes, and then of the edges
    private final List<String> notes = new ArrayList<>();
    private @Nullable Word title;
    private boolean hasHeader;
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
        for (int cut = 0; cut < MOST_TITLE_LINES && rows.size() > 1 && !takeHeader() && isTitle(rows.get(0)); cut++) {
            title = rows.remove(0).line();
        }
        while (counts.size() < 2 && !rows.isEmpty() && isCounts(rows.get(0), 1)) {
            counts.add(rows.remove(0).field(0));
        }
        if (counted && counts.isEmpty() && rows.size() > 1 && isCounts(rows.get(0), 2) && countsFit(rows.get(0))) {
            counts.addAll(List.of(rows.get(0).field(0), rows.remove(0).field(1)));
        }
    }

    /** A maze's rows may have labels too, but they repeat their symbols, and a list names each neighbour once. */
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

    private boolean takeHeader() {
        EdgeLine first = rows.get(0);
        List<Integer> columns = Stream.of(FROM, TO, COST)
                .map(names -> IntStream.range(0, first.fields().size())
                        .filter(column -> first.fields()
                                .get(column)
                                .toLowerCase(Locale.ROOT)
                                .matches(names))
                        .findFirst()
                        .orElse(-1))
                .toList();
        boolean named = columns.get(0) >= 0 && columns.get(1) >= 0;
        hasHeader = (named || String.join(" ", first.fields()).matches("(?i)(u v|start end)( \\D+)?"))
                && first.fields().stream().noneMatch(GraphText::isNumber)
                && (first.fields().size() > 2 || standsApart(first));
        if (hasHeader) {
            rows.remove(0);
            if (named && columns.get(2) >= 0) {
                rows.replaceAll(row -> row.select(columns));
            } else if (named && first.fields().size() > 3) {
                rows.replaceAll(row -> row.select(columns.subList(0, 2)));
            }
        } else if (isWideHeader(first)) {
            hasHeader = true;
            rows.remove(0);
            rows.replaceAll(row -> row.select(List.of(0, 1, 2)));
            notes.add("The first three columns were read as from, to and cost, and the others were left out.");
        }
        return hasHeader;
    }

    /** Words in any language above rows that begin with two names and a number. */
    private boolean isWideHeader(EdgeLine first) {
        return first.fields().size() > 3
                && first.looksLikeHeader()
                && rows.stream()
                        .skip(1)
                        .allMatch(row -> row.fields().size() == first.fields().size()
                                && row.names().stream().allMatch(name -> name.matches("\\p{L}.*"))
                                && GraphText.isNumber(row.fields().get(2)));
    }

    /** A title of two words could be an edge, so it must also be unlike the edges below it. */
    private boolean isTitle(EdgeLine row) {
        if (!standsApart(row) || row.line().text().chars().noneMatch(Character::isLetter)) {
            return false;
        }
        List<EdgeLine> below = rows.subList(1, rows.size());
        List<String> words = List.of(row.line().text().split("[^\\p{L}\\p{N}]+"));
        List<String> names = namesIn(below).toList();
        if (row.line().text().matches(".*(->|<-|=>|[→←↔]|\\w ?-- ?\\w).*")
                || (OddLines.mayBeEnd(row) && names.contains(words.get(words.size() - 1)))
                || 2
                                * words.stream()
                                        .filter(word -> names.contains(word) && !GraphText.isNumber(word))
                                        .count()
                        > words.size()) {
            return false;
        }
        return (row.way() == Way.UNSAID || (row.way() == Way.BOTH && !row.hasEdgeFields()))
                && (!row.looksLikeEdge()
                        || below.stream().allMatch(edge -> edge.way() != Way.UNSAID)
                        || (row.fields().size() == 2
                                && below.stream().allMatch(edge -> edge.fields().size() != 2))
                        || (row.fields().size() == 2
                                && row.names().stream().anyMatch(name -> name.length() > 3)
                                && namesIn(below).allMatch(name -> name.length() < 3)));
    }

    private boolean standsApart(EdgeLine first) {
        return namesIn(rows.subList(1, rows.size()))
                .noneMatch(name -> first.names().contains(name) && !GraphText.isNumber(name));
    }

    private static Stream<String> namesIn(List<EdgeLine> rows) {
        return rows.stream().flatMap(row -> row.names().stream());
    }

    private static boolean isCounts(EdgeLine row, int many) {
        return row.way() == Way.UNSAID
                && row.fields().size() == many
                && row.fields().stream().allMatch(COUNT.asMatchPredicate());
    }

    private boolean countsFit(EdgeLine first) {
        List<EdgeLine> below = rows.subList(1, rows.size());
        long names = namesIn(below).distinct().count();
        int nodes = Integer.parseInt(first.fields().get(0));
        return below.stream().allMatch(row -> row.fields().size() == 3)
                || (Integer.parseInt(first.fields().get(1)) == below.size() && names <= nodes && nodes <= 2 * names);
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
        if (!hasHeader && isDrawnWithDashes()) {
            return Optional.empty();
        }
        Family family = counts.isEmpty() ? Family.EDGE_LIST : Family.ALGS4;
        if (hasHeader
                || edges.stream()
                        .allMatch(edge ->
                                edge.way() != Way.UNSAID && edge.line().text().matches("[^|+]*"))) {
            return Optional.of(new GraphGuess(family, Odds.LIKELY));
        }
        // Two numbers on a line may as well be a maze's rows and columns, so the nodes must fit them too.
        boolean doubtful = countsShareLine()
                && !namesIn(rows).allMatch(name -> COUNT.matcher(name).matches() && Integer.parseInt(name) <= count(0));
        boolean counted = counts.size() == 2 && count(1) == rows.size() && !doubtful;
        return Optional.of(new GraphGuess(
                family, new EdgeEvidence(edges).odds(counted, doubtful || edges.size() < rows.size())));
    }

    /** A maze with dashes for its floor reads as chains of edges, but its rows are of one length, and repeat
     * their symbols or have dashes where no edge could.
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

    private int count(int index) {
        return Integer.parseInt(counts.get(index).text());
    }

    GraphDraft read() {
        if (rows.size() > GraphText.MAX_LINES) {
            throw GraphText.tooLarge();
        }
        GraphDraft draft = new GraphDraft(text);
        OddLines odd = new OddLines(text, rows);
        rows.clear();
        rows.addAll(odd.edges());
        notes.forEach(draft::note);
        if (title != null) {
            draft.note("The text down to line " + text.line(title.at()) + " was taken for a title.");
        }
        boolean numbered = !counts.isEmpty() && namesIn(rows).allMatch(GraphText::isNumber);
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
                                    .formatted(name, text.line(counts.get(0).at()), count(0), firstNumber()));
                }
            }
            draft.edge(row.field(0), row.field(1), row.fields().size() > 2 ? row.field(2) : null, row.way());
        }
        if (counts.size() == 2 && count(1) != rows.size()) {
            throw text.refusal(
                    counts.get(1).at(), "counts " + count(1) + " edges, but the file has " + rows.size() + ".");
        }
        odd.state(draft);
        statements.forEach(line -> state(line, draft));
        return draft;
    }

    private void numberNodes(GraphDraft draft) {
        int at = counts.get(0).at();
        if (count(0) > Graph.MAX_NODES) {
            throw text.refusal(at, "counts too many nodes: a graph has at most 200 nodes.");
        }
        int first = firstNumber();
        IntStream.range(0, count(0)).forEach(node -> draft.node(new Word(Integer.toString(first + node), at)));
        if (countsShareLine()) {
            draft.note("Line " + text.line(at) + " was read as the numbers of nodes and of edges.");
        }
    }

    /** algs4 numbers nodes from 0. Programming contests, which put both counts on one line, often do so from 1. */
    private int firstNumber() {
        return countsShareLine() && namesIn(rows).noneMatch("0"::equals) ? 1 : 0;
    }

    private boolean countsShareLine() {
        return counts.size() == 2 && counts.get(0).at() == counts.get(1).at();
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
