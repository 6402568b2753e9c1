package clew.view;

import clew.shape.Graph;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/** Moves the marks at a graph's ports on to its edges. Two opposite edges share a port, and only one of them is lit. */
public final class EdgeLooks {
    /** What an edge is to the search. Each kind is drawn over those before it. */
    public enum Line {
        PLAIN,
        TREE,
        PATH,
        ROUTE
    }

    public record EdgeLook(Line line, boolean faulty) {
        private String classes() {
            return ((line == Line.PLAIN ? "" : line.name().toLowerCase(Locale.ROOT)) + (faulty ? " fault" : ""))
                    .strip();
        }
    }

    private final Graph graph;
    private final Look[] looks;
    private final int[] along; // along[n]: rises along the thread, from the start toward a goal; 0 off the thread

    private EdgeLooks(Graph graph, IntFunction<Look> nodes) {
        this.graph = graph;
        looks = graph.cells().mapToObj(nodes).toArray(Look[]::new);
        along = new int[graph.size()];
        graph.cells().filter(node -> looks[node].has(Mark.START)).forEach(node -> follow(node, 1, 1));
        // A route that is being traced back has not reached the start yet.
        graph.cells().filter(node -> looks[node].has(Mark.GOAL)).forEach(node -> follow(node, -1, -1));
    }

    /** The CSS classes of each edge, in order. Only a graph has any edges. */
    public static List<String> of(Board board) {
        return board.shape() instanceof Graph graph
                ? of(graph, board::look).stream().map(EdgeLook::classes).toList()
                : List.of();
    }

    /** The look of each edge, in order. */
    public static List<EdgeLook> of(Graph graph, IntFunction<Look> nodes) {
        return graph.edges().stream().map(new EdgeLooks(graph, nodes)::look).toList();
    }

    private void follow(int node, int place, int step) {
        if (along[node] == 0) {
            along[node] = place;
            looks[node].ports(PortMark.THREAD).forEach(port -> follow(graph.across(node, port), place + step, step));
        }
    }

    private EdgeLook look(Graph.Edge edge) {
        int from = edge.from();
        int to = edge.to();
        boolean paired = graph.directed() && graph.isExit(to, graph.port(to, from));
        boolean inTree = has(PortMark.ARROW, to, from) || (!paired && has(PortMark.ARROW, from, to));
        Line line = inTree ? Line.TREE : Line.PLAIN;
        if (has(PortMark.THREAD, from, to) && !(paired && along[from] > along[to])) {
            line = looks[from].state() == CellState.ROUTE ? Line.ROUTE : Line.PATH;
        }
        return new EdgeLook(line, has(PortMark.FAULT, from, to));
    }

    private boolean has(PortMark kind, int node, int near) {
        return looks[node].has(kind, graph.port(node, near))
                || (!graph.directed() && looks[near].has(kind, graph.port(near, node)));
    }
}
