package clew.view;

import clew.shape.Cost;
import clew.solve.catalogue.Solver;
import clew.space.Estimate;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A trace table worked out as on paper, with a sorted list for a frontier and none of the engine's structures. */
final class TextbookTable {
    private record Node(int state, Node parent, int depth, long g, long h) {}

    private final StateSpace space;
    private final Estimate estimate;
    private final Solver solver;
    private final Set<Integer> seen = new HashSet<>();
    private final List<String> rows = new ArrayList<>();

    private TextbookTable(Solver solver, StateSpace space) {
        this.solver = solver;
        this.space = space;
        this.estimate = solver.usesHeuristic() ? space.estimate() : state -> 0;
    }

    /** Each row as "node | first value | parent | frontier's nodes". */
    static List<String> of(Solver solver, StateSpace space) {
        TextbookTable table = new TextbookTable(solver, space);
        Node root = new Node(space.start(), null, 0, 0, table.estimate.from(space.start()));
        table.seen.add(root.state);
        if (solver == Solver.DFS || solver == Solver.DFS_UNWIND) {
            table.recurse(root);
        } else {
            table.loop(root);
        }
        return table.rows;
    }

    private boolean recurse(Node node) {
        List<Node> path = new ArrayList<>();
        for (Node on = node; on != null; on = on.parent) {
            path.add(on);
        }
        write(node, path);
        if (space.isGoal(node.state)) {
            return true;
        }
        for (int near : space.neighbours(node.state)) {
            if (seen.add(near) && recurse(child(node, near))) {
                return true;
            }
        }
        return false;
    }

    private void loop(Node root) {
        boolean costs = solver == Solver.DIJKSTRA || solver == Solver.ASTAR;
        List<Node> frontier = new ArrayList<>(List.of(root));
        while (!frontier.isEmpty()) {
            Node node = frontier.remove(0);
            if (space.isGoal(node.state)) {
                write(node, frontier);
                return;
            }
            for (int near : space.neighbours(node.state)) {
                Node child = child(node, near);
                if (seen.add(near) || (costs && frontier.removeIf(old -> old.state == near && old.g > child.g))) {
                    frontier.add(solver == Solver.DFS_STACK ? 0 : frontier.size(), child);
                }
            }
            // The sort is stable, so of equals the one added first stays first.
            frontier.sort(
                    Comparator.<Node>comparingLong(n -> (costs ? n.g : 0) + n.h).thenComparingLong(Node::h));
            write(node, frontier);
        }
    }

    private Node child(Node parent, int state) {
        return new Node(
                state, parent, parent.depth + 1, parent.g + space.cost(parent.state, state), estimate.from(state));
    }

    private void write(Node node, List<Node> frontier) {
        String value = switch (solver) {
            case DIJKSTRA, ASTAR -> Cost.text(node.g);
            case GREEDY -> Cost.text(node.h);
            default -> Integer.toString(space.moves(node.depth));
        };
        rows.add(String.join(
                " | ",
                space.name(node.state),
                value,
                node.parent == null ? "–" : space.name(node.parent.state),
                frontier.stream().map(waiting -> space.name(waiting.state)).collect(Collectors.joining("; "))));
    }
}
