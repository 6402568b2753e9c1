package clew.format.graph;

import static java.util.stream.Collectors.toSet;

import clew.format.graph.GraphDraft.Way;
import clew.format.graph.GraphText.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of an edge list that could pass for edges: "Start A" gives an end, and "A 3" an estimate. */
final class OddLines {
    static final Pattern END = Pattern.compile("(?i)(?:(start|source|initial)|goals?|end|target|destination)"
            + "(?:[ _](?:node|state|vertex|city)s?)?(\\s*+[:=]\\s*+|[\\s,;]++)(.++)");
    static final Pattern ESTIMATE =
            Pattern.compile("(.{1,80}?)[\\s:=,;]++(" + GraphText.NUMBER + "|(?i:inf|infinity|∞))");

    private final GraphText text;
    private final List<EdgeLine> edges = new ArrayList<>();
    private final List<Word> ends = new ArrayList<>();
    private final List<Word> estimates = new ArrayList<>();
    private final Set<String> names;

    OddLines(GraphText text, List<EdgeLine> rows) {
        this.text = text;
        List<EdgeLine> plain = rows.stream()
                .filter(row -> !mayBeEnd(row) && !mayBeEstimate(row))
                .toList();
        names = plain.stream().flatMap(row -> row.names().stream()).collect(toSet());
        // The nodes of the edges that have a cost or an arrow.
        Set<String> formal = plain.stream()
                .filter(row -> !isPair(row))
                .flatMap(row -> row.names().stream())
                .collect(toSet());
        long pairs = plain.stream().filter(OddLines::isPair).count();
        boolean unlike = !plain.isEmpty() && pairs == 0;
        boolean lettered = !plain.isEmpty() && names.stream().noneMatch(GraphText::isNumber);
        long endWords = rows.stream()
                .filter(OddLines::mayBeEnd)
                .map(row -> row.fields().get(0))
                .distinct()
                .count();
        for (EdgeLine row : rows) {
            if (mayBeEnd(row) && !names.contains(row.fields().get(0))) {
                if (unlike || row.line().text().matches(".*[:=].*")) {
                    ends.add(row.line());
                    continue;
                } else if (endWords > 1) {
                    throw text.refusal(
                            row.line().at(), "could be an edge or an end. Write A -- B, or start: A and goal: B.");
                }
            } else if (mayBeEstimate(row) && lettered) {
                estimates.add(row.line());
                continue;
            } else if (mayBeEstimate(row) && unlike) {
                throw text.refusal(
                        row.line().at(),
                        "could be an edge or an estimate. Write it like the other edges, or as h(A) = 3.");
            }
            if (isPair(row) && row.names().stream().noneMatch(formal::contains) && 2 * pairs < plain.size()) {
                throw text.refusal(
                        row.line().at(),
                        "is unlike the edges, and names none of their nodes. If it is an edge, write it like them.");
            }
            checkTarget(row);
            edges.add(row);
        }
    }

    private static boolean isPair(EdgeLine row) {
        return row.way() == Way.UNSAID && row.fields().size() == 2;
    }

    static boolean mayBeEnd(EdgeLine row) {
        return !row.fields().isEmpty()
                && END.matcher(row.line().text()).matches()
                && (row.line().text().matches("[\\w ]++[:=].*") || isPair(row));
    }

    private static boolean mayBeEstimate(EdgeLine row) {
        return row.way() == Way.UNSAID
                && ESTIMATE.matcher(row.line().text()).matches()
                && (row.fields().size() < 3 || row.fields().get(1).matches("[:=]"));
    }

    /** Refuses what could be one target or several. */
    private void checkTarget(EdgeLine row) {
        if (row.way() == Way.UNSAID || !row.hasEdgeFields()) {
            return;
        }
        String to = row.fields().get(1);
        if (row.fields().size() == 3 && row.line().text().matches("[^,]*[->→]\\s*+[0-9]++\\s*+,\\s*+[0-9]++")) {
            throw text.refusal(
                    row.line().at(),
                    "could end in a cost or a node. Write 0 -> 1 (2) for a cost, or 0: 1 2 for two nodes.");
        } else if (to.contains(" ")
                && !row.line().text().matches(".*[\"'].*")
                && Stream.of(to.split(" +")).allMatch(word -> names.contains(word) || word.matches("\\p{Lu}"))) {
            throw text.refusal(
                    row.line().at(),
                    "could lead to one node or several. Put commas between nodes, or quotes round a name.");
        }
    }

    List<EdgeLine> edges() {
        return edges;
    }

    /** Gives the ends and the estimates to a draft that has the edges. */
    void state(GraphDraft draft) {
        for (Word line : ends) {
            Matcher end = END.matcher(line.text());
            if (end.matches()) {
                draft.end(end.group(1) == null ? "goal" : "start", new Word(end.group(3), line.at()));
            }
        }
        Set<String> estimated = new HashSet<>();
        for (Word line : estimates) {
            Matcher estimate = ESTIMATE.matcher(line.text());
            if (!estimate.matches() || !estimated.add(estimate.group(1))) {
                throw text.refusal(line.at(), "gives a node a second estimate. If it is an edge, write it as A -- 1.");
            }
            draft.estimate(new Word(estimate.group(1), line.at()), new Word(estimate.group(2), line.at()));
        }
        if (!estimates.isEmpty()) {
            draft.note("Lines of a name and a number, from line "
                    + text.line(estimates.get(0).at()) + " on, were read as estimates.");
        }
    }
}
