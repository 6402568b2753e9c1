package clew.format.graph;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import clew.format.graph.Guess.Odds;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jgrapht.alg.util.UnionFind;

/**
 * Tells an edge list from a maze that is two or three cells wide. A maze is mostly two symbols, so as a list it is full
 * of loops and repeats. A list's lines all differ, and hang together by their names.
 */
final class EdgeEvidence {
    private EdgeEvidence() {}

    /** @param counted whether the file begins with the right number of edges */
    static Odds odds(List<EdgeLine> edges, boolean counted) {
        Set<String> names = new HashSet<>();
        edges.forEach(edge -> names.addAll(edge.names()));
        long proper = edges.stream()
                .map(EdgeLine::names)
                .filter(ends -> !ends.get(0).equals(ends.get(1)))
                .distinct()
                .count();
        long numbers = names.stream().filter(GraphText::isNumber).count();
        if (numbers == 0
                && proper > 0
                && edges.stream().allMatch(edge -> edge.fields().size() == 3)) {
            return Odds.LIKELY;
        }
        if (isMostlyTwoSymbols(edges) && !(names.size() > 2 && proper == edges.size() && ascends(edges))) {
            boolean worded = numbers == 0
                    && proper == edges.size()
                    && (edges.size() > 1 || names.stream().allMatch(name -> name.matches("[A-D]")));
            return worded || counted ? Odds.EVEN : Odds.UNLIKELY;
        }
        UnionFind<String> parts = new UnionFind<>(names);
        edges.forEach(edge -> parts.union(edge.names().get(0), edge.names().get(1)));
        boolean alike = numbers == 0 || numbers == names.size();
        boolean together = parts.numberOfSets() <= 1 + edges.size() / 4;
        if (counted || (alike && together && 4 * proper >= 3L * edges.size())) {
            return Odds.LIKELY;
        }
        boolean shortNames = names.stream().allMatch(name -> name.length() < 3);
        return names.size() < 2 * edges.size()
                        || shortNames
                        || edges.get(0).fields().size() == 3
                ? Odds.EVEN
                : Odds.UNLIKELY;
    }

    private static boolean isMostlyTwoSymbols(List<EdgeLine> edges) {
        List<String> cells =
                edges.stream().flatMap(edge -> edge.fields().stream()).toList();
        long commonest = cells.stream().collect(groupingBy(identity(), counting())).values().stream()
                .sorted(Comparator.reverseOrder())
                .limit(2)
                .mapToLong(count -> count)
                .sum();
        return commonest > 0.7 * cells.size();
    }

    /** Lists are often written from the lower node to the higher, which a maze's rows are only by chance. */
    private static boolean ascends(List<EdgeLine> edges) {
        return edges.stream()
                .allMatch(edge -> edge.names().get(0).compareTo(edge.names().get(1)) < 0
                        && !(edge.fields().size() == 3 && edge.fields().get(2).equals("0")));
    }
}
