package clew.format.graph;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import clew.format.graph.GraphGuess.Odds;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;

/**
 * Tells an edge list from a maze that is two or three cells wide. A maze is mostly two symbols, so as a list it is full
 * of loops and repeats. A list's lines all differ, and hang together by their names.
 */
final class EdgeEvidence {
    private final List<EdgeLine> edges;
    private final Set<String> names = new HashSet<>();
    private final long numbers; // how many of the names are numbers
    private final long oddities; // how many of the edges are loops or repeats

    EdgeEvidence(List<EdgeLine> edges) {
        this.edges = edges;
        edges.forEach(edge -> names.addAll(edge.names()));
        numbers = names.stream().filter(GraphText::isNumber).count();
        oddities = edges.size()
                - edges.stream()
                        .map(EdgeLine::names)
                        .filter(ends -> !ends.get(0).equals(ends.get(1)))
                        .distinct()
                        .count();
    }

    /**
     * How likely the lines are to be an edge list and not a maze.
     *
     * @param counted whether the file begins with the right numbers of nodes and edges
     * @param broken whether some of its other lines are no edges. Such a list seldom takes the place of a maze that opens
     */
    Odds odds(boolean counted, boolean broken) {
        boolean costs = edges.stream().allMatch(edge -> edge.fields().size() == 3);
        if (numbers == 0 && costs && oddities < edges.size()) {
            return Odds.LIKELY;
        }
        // One line of two letters is an edge, unless they are a maze's start and goal.
        if (edges.size() == 1
                && !broken
                && oddities == 0
                && names.stream().allMatch(name -> name.matches("[A-RT-Z]"))) {
            return Odds.LIKELY;
        }
        boolean free =
                costs && edges.stream().anyMatch(edge -> edge.fields().get(2).equals("0"));
        boolean clean = oddities == 0 && names.size() > 2 && !free;
        if (isMostlyTwoSymbols() && !(clean && isNumberedInFull() && (edges.size() > 3 || ascends()))) {
            return clean || counted || (oddities == 0 && isLettered()) ? Odds.EVEN : Odds.UNLIKELY;
        }
        boolean orderly = (numbers == 0 || isNumberedInFull()) && 5 * oddities <= edges.size() && hangsTogether();
        if (!broken && (counted || orderly)) {
            return Odds.LIKELY;
        }
        // Lines of two words that share none are more likely prose.
        return costs || names.size() < 2 * edges.size() || isLettered() ? Odds.EVEN : Odds.UNLIKELY;
    }

    /** Whether two symbols fill most fields, or all but two, which could be a maze's start and goal. */
    private boolean isMostlyTwoSymbols() {
        List<String> cells =
                edges.stream().flatMap(edge -> edge.fields().stream()).toList();
        long commonest = cells.stream().collect(groupingBy(identity(), counting())).values().stream()
                .sorted(Comparator.reverseOrder())
                .limit(2)
                .mapToLong(count -> count)
                .sum();
        return commonest > 0.7 * cells.size() || commonest + 2 >= cells.size();
    }

    /** Whether the names are the numbers from 0 or from 1, with none missing. */
    private boolean isNumberedInFull() {
        int first = names.contains("0") ? 0 : 1;
        return IntStream.range(first, first + names.size())
                .mapToObj(Integer::toString)
                .allMatch(names::contains);
    }

    private boolean isLettered() {
        return names.stream().allMatch(name -> name.matches("\\p{L}[0-9]?"));
    }

    private boolean hangsTogether() {
        UnionFind<String> parts = new UnionFind<>(names);
        edges.forEach(edge -> parts.union(edge.names().get(0), edge.names().get(1)));
        return parts.numberOfSets() <= 1 + edges.size() / 4;
    }

    /** Lists are often written from the lower node to the higher, which a maze's rows are only by chance. */
    private boolean ascends() {
        return edges.stream()
                .allMatch(edge -> edge.names().get(0).compareTo(edge.names().get(1)) < 0);
    }
}
