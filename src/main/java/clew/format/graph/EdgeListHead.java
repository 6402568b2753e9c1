package clew.format.graph;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stands above the edges of a list: a title, a header row, and the numbers of nodes and edges. */
final class EdgeListHead {
    static final Pattern COUNT = Pattern.compile("[0-9]{1,9}");
    private static final String NODE = "(?:[ _]?(?:node|vertex|city|id))?";
    private static final String FROM =
            "(?:from|source|src|origin|tail|parent)" + NODE + "|(?:node|vertex|city)[ _]?[1a]";
    private static final String TO =
            "(?:to|target|dst|dest|destination|head|child)" + NODE + "|(?:node|vertex|city)[ _]?[2b]";
    private static final String COST = "(?:weight|cost|distance|dist|length|km|miles|time|value)(?:[ _(].*)?";
    private static final int MOST_TITLE_LINES = 3;

    private final List<EdgeLine> rows;
    private final List<Word> counts = new ArrayList<>(); // of the nodes, and then of the edges
    private final List<String> notes = new ArrayList<>();
    private @Nullable Word title;
    private boolean hasHeader;

    /**
     * Takes the head's lines off the front of {@code rows}. Under a header, each row is cut to from, to and cost.
     *
     * @param counted whether a first line of two numbers may be the counts
     */
    EdgeListHead(List<EdgeLine> rows, boolean counted) {
        this.rows = rows;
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

    /** The last line of the title. */
    Optional<Word> title() {
        return Optional.ofNullable(title);
    }

    boolean hasHeader() {
        return hasHeader;
    }

    /** None, or the number of nodes, or the numbers of nodes and edges. */
    List<Word> counts() {
        return counts;
    }

    List<String> notes() {
        return notes;
    }

    int count(int index) {
        return Integer.parseInt(counts.get(index).text());
    }

    boolean countsShareLine() {
        return counts.size() == 2 && counts.get(0).at() == counts.get(1).at();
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

    /**
     * Whether the row is a title. One of two words could be an edge, so it must also differ in form from the edges
     * below it.
     */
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

    static Stream<String> namesIn(List<EdgeLine> rows) {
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
}
