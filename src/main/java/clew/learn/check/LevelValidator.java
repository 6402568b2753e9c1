package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.space.Order;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Breadth-first search by levels may take the cells at one distance in any order, and then those at the next. */
final class LevelValidator extends Validator {
    private Map<Integer, Integer> level = new HashMap<>(); // the parent of each cell that is still to be visited
    private Map<Integer, Integer> next = new HashMap<>();
    private int distance;

    LevelValidator(SearchGraph graph) {
        super(graph);
        level.put(graph.start(), NONE);
    }

    @Override
    IntStream candidates() {
        return level.keySet().stream().mapToInt(cell -> cell);
    }

    @Override
    boolean isCandidate(int cell) {
        return level.containsKey(cell);
    }

    @Override
    int take(int cell, boolean again) {
        int from = Objects.requireNonNull(level.remove(cell));
        unvisitedNeighbours(cell)
                .filter(near -> !level.containsKey(near))
                .forEach(near -> next.putIfAbsent(near, cell));
        if (level.isEmpty()) {
            level = next;
            next = new HashMap<>();
            distance++;
        }
        return from;
    }

    @Override
    List<Order> orders() {
        return List.of();
    }

    @Override
    String objection(int cell) {
        return next.containsKey(cell)
                ? "is " + (distance + 1) + " moves from the start, and " + shape.name(legal().get(0))
                        + ", which is nearer, is still waiting."
                : unreached();
    }

    @Override
    String grounds(int from) {
        return terms.say("no cell nearer to the start is waiting");
    }
}
