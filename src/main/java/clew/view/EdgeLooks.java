package clew.view;

import clew.shape.Graph;
import java.util.List;
import java.util.StringJoiner;

/** Moves the marks at a graph's ports on to its edges. Two opposite edges share a port, and only one of them is lit. */
public final class EdgeLooks {
    private final Graph graph;
    private final Look[] looks;
    private final int[] along; // along[n]: rises along the thread, from the start toward a goal; 0 off the thread

    private EdgeLooks(Graph graph, Board board) {
        this.graph = graph;
        looks = graph.cells().mapToObj(board::look).toArray(Look[]::new);
        along = new int[graph.size()];
        graph.cells().filter(node -> looks[node].has(Mark.START)).forEach(node -> follow(node, 1, 1));
        // A route that is being traced back has not reached the start yet.
        graph.cells().filter(node -> looks[node].has(Mark.GOAL)).forEach(node -> follow(node, -1, -1));
    }

    /** The CSS classes of each edge, in order. Only a graph has any edges. */
    public static List<String> of(Board board) {
        return board.shape() instanceof Graph graph
                ? graph.edges().stream()
                        .map(new EdgeLooks(graph, board)::classes)
                        .toList()
                : List.of();
    }

    private void follow(int node, int place, int step) {
        if (along[node] == 0) {
            along[node] = place;
            looks[node].ports(PortMark.THREAD).forEach(port -> follow(graph.across(node, port), place + step, step));
        }
    }

    private String classes(Graph.Edge edge) {
        int from = edge.from();
        int to = edge.to();
        boolean paired = graph.directed() && graph.isExit(to, graph.port(to, from));
        StringJoiner classes = new StringJoiner(" ");
        if (has(PortMark.THREAD, from, to) && !(paired && along[from] > along[to])) {
            classes.add(looks[from].state() == CellState.ROUTE ? "route" : "path");
        } else if (has(PortMark.ARROW, to, from) || (!paired && has(PortMark.ARROW, from, to))) {
            classes.add("tree");
        }
        if (has(PortMark.FAULT, from, to)) {
            classes.add("fault");
        }
        return classes.toString();
    }

    private boolean has(PortMark kind, int node, int near) {
        return looks[node].has(kind, graph.port(node, near))
                || (!graph.directed() && looks[near].has(kind, graph.port(near, node)));
    }
}
