package clew.format.graph.layout;

import static clew.draw.GraphGeometry.NODE_HEIGHT;

import clew.shape.Graph;
import clew.shape.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.util.DefaultConfiguration;
import org.abego.treelayout.util.DefaultTreeForTreeLayout;

/** A tree as a textbook draws it: the root at the top, and each node's children from left to right in their order. */
final class TreeLayout {
    /** How much wider than an untangled drawing a tree's may be, and a width that is always small enough. */
    private static final double WIDER = 1.6;

    private static final double SMALL = 22;

    private TreeLayout() {}

    /** Empty if the graph is no tree, has no branch, or is too wide or deep to be drawn so. */
    static Optional<Arrangement> of(Graph graph, int start) {
        Arrangement places = new Arrangement(graph);
        // The library compares nodes by identity.
        List<Graph.Node> nodes = graph.nodes();
        DefaultTreeForTreeLayout<Graph.Node> tree = new DefaultTreeForTreeLayout<>(nodes.get(start));
        List<Integer> reached = new ArrayList<>(List.of(start));
        for (int next = 0; next < reached.size(); next++) {
            int node = reached.get(next);
            for (int port = 0; port < graph.ports(node); port++) {
                int near = graph.across(node, port);
                if (graph.isExit(node, port) && !reached.contains(near)) {
                    reached.add(near);
                    tree.addChild(nodes.get(node), nodes.get(near));
                }
            }
        }
        if (reached.size() < graph.size()
                || places.links.size() >= graph.size()
                || nodes.stream().allMatch(node -> tree.getChildrenList(node).size() < 2)) {
            return Optional.empty();
        }
        var layout = new org.abego.treelayout.TreeLayout<>(
                tree,
                new NodeExtentProvider<>() {
                    @Override
                    public double getWidth(Graph.Node node) {
                        return places.widths[nodes.indexOf(node)];
                    }

                    @Override
                    public double getHeight(Graph.Node node) {
                        return NODE_HEIGHT;
                    }
                },
                new DefaultConfiguration<>(places.edgeRoom(0) + 0.2, places.edgeRoom(1) / 2 + Arrangement.GAP));
        double width = layout.getBounds().getWidth();
        double height = layout.getBounds().getHeight();
        // A wide tree gets taller levels, so that its long edges clear the nodes beside their ends.
        double stretch = Math.max(1, width / 1.8 / height);
        places.seat(nodes.stream()
                .map(layout.getNodeBounds()::get)
                .map(box -> new Point(box.getCenterX(), stretch * box.getCenterY()))
                .toList());
        boolean fits = Math.max(width, Arrangement.ASPECT * height)
                <= Math.max(SMALL, WIDER * places.frame().x());
        boolean clear = places.links.stream()
                .noneMatch(link -> graph.cells().anyMatch(node -> places.passes(link.from(), link.to(), node)));
        return fits && clear ? Optional.of(places) : Optional.empty();
    }
}
