package clew.learn.check;

import clew.solve.catalogue.Solver;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** The three searches as students write them, with chance for every choice. Each goes on past the goals. */
record Student(StateSpace moves, Random random) {
    List<Integer> visits(Solver solver) {
        List<Integer> visits = new ArrayList<>();
        switch (solver) {
            case BFS -> breadthFirst(visits);
            case DIJKSTRA -> cheapestFirst(visits);
            default -> depthFirst(moves.maze().start(), visits);
        }
        return visits;
    }

    private void depthFirst(int cell, List<Integer> visits) {
        visits.add(cell);
        for (int near : shuffled(cell)) {
            if (!visits.contains(near)) {
                depthFirst(near, visits);
            }
        }
    }

    private void breadthFirst(List<Integer> queue) {
        queue.add(moves.maze().start());
        for (int head = 0; head < queue.size(); head++) {
            List<Integer> fresh = shuffled(queue.get(head));
            fresh.removeAll(queue);
            queue.addAll(fresh);
        }
    }

    private void cheapestFirst(List<Integer> visits) {
        Map<Integer, Long> cost = new HashMap<>(Map.of(moves.maze().start(), 0L));
        Set<Integer> waiting = new HashSet<>(cost.keySet());
        while (!waiting.isEmpty()) {
            List<Integer> drawn = new ArrayList<>(waiting);
            Collections.shuffle(drawn, random);
            int cell = Collections.min(drawn, Comparator.comparing(cost::get));
            waiting.remove(cell);
            visits.add(cell);
            for (int near : shuffled(cell)) {
                if (!visits.contains(near)) {
                    cost.merge(near, cost.getOrDefault(cell, 0L) + moves.cost(cell, near), Math::min);
                    waiting.add(near);
                }
            }
        }
    }

    private List<Integer> shuffled(int cell) {
        List<Integer> nearby = new ArrayList<>();
        IntStream.range(0, moves.degree(cell)).forEach(i -> nearby.add(moves.neighbour(cell, i)));
        Collections.shuffle(nearby, random);
        return nearby;
    }
}
