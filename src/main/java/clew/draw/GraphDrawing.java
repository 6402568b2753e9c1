package clew.draw;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** A graph's edges with their costs, and its nodes with their names, where the screen has them too. */
final class GraphDrawing implements BoardDrawing {
    private static final double BADGE = 0.56;

    /** How an edge is drawn. Each lies over those before it. */
    private enum Line {
        PLAIN(Palette.mix(Palette.PAPER, Palette.QUIET, 0.6), 0.035),
        TREE(Palette.INK, 0.075),
        THREAD(Palette.THREAD, 0.12);

        final int colour;
        final double width;

        Line(int colour, double width) {
            this.colour = colour;
            this.width = width;
        }
    }

    /** A faulty edge has a glow, so that it can be in the tree or on the route too. */
    private static final int GLOW = Palette.mix(Palette.PAPER, Palette.RED, 0.4);

    private static final double GLOW_WIDTH = 0.28;

    private final Graph graph;
    private final GraphGeometry geometry;
    private final List<Look> looks;
    private final int pitch;
    private final Palette palette;
    private final Rectangle2D bounds;
    private final AffineTransform toUnits;

    GraphDrawing(Graph graph, Looks looks, int pitch, Palette palette) {
        this.graph = graph;
        this.geometry = new GraphGeometry(graph);
        this.looks = graph.cells().mapToObj(looks::look).toList();
        this.pitch = pitch;
        this.palette = palette;
        this.bounds = geometry.bounds();
        this.toUnits = new AffineTransform(pitch, 0, 0, pitch, -pitch * bounds.getX(), -pitch * bounds.getY());
    }

    /** Whether a legend's sample stands for an edge, and not for a node. */
    static boolean isOfEdge(Look sample) {
        return sample.hasAny(PortMark.FAULT) || sample.hasAny(PortMark.ARROW);
    }

    static void drawEdgeSample(Surface surface, Look sample, int side) {
        boolean faulty = sample.hasAny(PortMark.FAULT);
        surface.pen(faulty ? GLOW : Line.TREE.colour, 1.5 * side * (faulty ? GLOW_WIDTH : Line.TREE.width));
        surface.line(0, side / 2.0, side, side / 2.0);
    }

    @Override
    public double width() {
        return pitch * bounds.getWidth();
    }

    @Override
    public double height() {
        return pitch * bounds.getHeight();
    }

    @Override
    public void draw(Surface surface) {
        int[] along = placesAlongThread();
        List<Line> lines = graph.edges().stream().map(edge -> line(edge, along)).toList();
        edges().filter(edge -> isFaulty(graph.edges().get(edge)))
                .forEach(edge -> stroke(surface, geometry.path(edge), GLOW, GLOW_WIDTH));
        edges().boxed().sorted(Comparator.comparing(lines::get)).forEach(edge -> {
            Line line = lines.get(edge);
            stroke(surface, geometry.path(edge), line.colour, line.width);
            if (graph.directed()) {
                fill(surface, geometry.arrowhead(edge), line.colour);
            }
        });
        edges().forEach(edge -> geometry.costBox(edge).ifPresent(box -> {
            fill(surface, box, Palette.PAPER);
            Point middle = new Point(box.getCenterX(), box.getCenterY());
            text(surface, Cost.text(graph.edges().get(edge).cost()), middle, GraphGeometry.COST_SIZE, Palette.INK);
        }));
        graph.cells().forEach(node -> drawNode(surface, node, looks.get(node)));
    }

    private IntStream edges() {
        return IntStream.range(0, graph.edges().size());
    }

    private boolean has(PortMark kind, int node, int near) {
        return looks.get(node).has(kind, graph.port(node, near));
    }

    private boolean isFaulty(Graph.Edge edge) {
        return has(PortMark.FAULT, edge.from(), edge.to())
                || (!graph.directed() && has(PortMark.FAULT, edge.to(), edge.from()));
    }

    private Line line(Graph.Edge edge, int[] along) {
        int from = edge.from();
        int to = edge.to();
        boolean hasOpposite = graph.directed() && graph.isExit(to, graph.port(to, from));
        if (has(PortMark.THREAD, from, to) && !(hasOpposite && along[from] > along[to])) {
            return Line.THREAD;
        }
        return has(PortMark.ARROW, to, from) || (!hasOpposite && has(PortMark.ARROW, from, to))
                ? Line.TREE
                : Line.PLAIN;
    }

    /** The moves from the start to each node along the thread, which tell which of two opposite edges it takes. */
    private int[] placesAlongThread() {
        int[] along = new int[graph.size()];
        Arrays.fill(along, Integer.MAX_VALUE);
        Deque<Integer> queue = new ArrayDeque<>();
        graph.cells().filter(node -> looks.get(node).has(Mark.START)).forEach(start -> {
            along[start] = 0;
            queue.add(start);
        });
        while (!queue.isEmpty()) {
            int node = queue.remove();
            looks.get(node)
                    .ports(PortMark.THREAD)
                    .map(port -> graph.across(node, port))
                    .forEach(near -> {
                        if (along[near] == Integer.MAX_VALUE) {
                            along[near] = along[node] + 1;
                            queue.add(near);
                        }
                    });
        }
        return along;
    }

    private void drawNode(Surface surface, int node, Look look) {
        RoundRectangle2D box = geometry.box(node);
        if (look.has(Mark.FAULT) || look.has(Mark.RINGED)) {
            stroke(surface, box, Palette.RED, 0.26);
        }
        fill(surface, box, palette.fill(look));
        boolean current = look.has(Mark.CURRENT);
        stroke(surface, box, current ? Palette.THREAD : Palette.QUIET, current ? 0.12 : 0.035);
        int ink = Palette.on(look, Palette.INK);
        text(surface, graph.name(node), graph.centre(node), GraphGeometry.NAME_SIZE, ink);
        text(surface, look.label(), geometry.labelPlace(node), GraphGeometry.NOTE_SIZE, ink);
        if (graph.hasEstimates()) {
            int quiet = Palette.on(look, Palette.QUIET);
            text(surface, geometry.estimateText(node), geometry.estimatePlace(node), GraphGeometry.NOTE_SIZE, quiet);
        }
        if (look.has(Mark.START)) {
            badge(surface, CellDrawing.DISC, box.getMinX(), box.getMinY(), Palette.THREAD);
        }
        if (look.has(Mark.GOAL)) {
            badge(surface, CellDrawing.FLAG, box.getMaxX(), box.getMinY(), Palette.RED);
        }
        if (look.has(Mark.CROSSED)) {
            badge(surface, CellDrawing.CROSS, box.getMaxX(), box.getMaxY(), Palette.QUIET);
        }
    }

    /** A mark on a white disc, at a corner of a node. */
    private void badge(Surface surface, Shape mark, double x, double y, int colour) {
        Shape disc = CellDrawing.disc(x, y, BADGE / 2);
        fill(surface, disc, Palette.PAPER);
        stroke(surface, disc, colour, 0.03);
        fill(surface, new AffineTransform(BADGE, 0, 0, BADGE, x, y).createTransformedShape(mark), colour);
    }

    private void fill(Surface surface, Shape shape, int colour) {
        surface.fill(toUnits.createTransformedShape(shape), colour);
    }

    private void stroke(Surface surface, Shape path, int colour, double width) {
        surface.stroke(toUnits.createTransformedShape(path), colour, pitch * width);
    }

    private void text(Surface surface, String text, Point middle, double size, int colour) {
        if (!text.isEmpty()) {
            double baseline = middle.y() + Typeface.CAP_HEIGHT * size / 2;
            surface.centredText(
                    text,
                    pitch * (middle.x() - bounds.getX()),
                    pitch * (baseline - bounds.getY()),
                    pitch * size,
                    colour);
        }
    }
}
