package clew.draw;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Point;
import clew.view.CellState;
import clew.view.EdgeLooks;
import clew.view.EdgeLooks.EdgeLook;
import clew.view.EdgeLooks.Line;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A graph's edges with their costs, and its nodes with their names, where the screen has them too. */
final class GraphDrawing implements BoardDrawing {
    private static final double BADGE = 0.56;

    private static final double TREE_WIDTH = 0.09;

    /** A faulty edge has a glow, so that it can be in the tree or on the route too. */
    private static final int GLOW = Palette.mix(Palette.PAPER, Palette.RED, 0.4);

    private static final double GLOW_WIDTH = 0.3;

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
        surface.pen(faulty ? GLOW : Palette.TREE_EDGE, 1.5 * side * (faulty ? GLOW_WIDTH : TREE_WIDTH));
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
        List<EdgeLook> edges = EdgeLooks.of(graph, looks::get);
        edges().filter(edge -> edges.get(edge).faulty())
                .forEach(edge -> stroke(surface, geometry.path(edge), GLOW, GLOW_WIDTH));
        edges().boxed()
                .sorted(Comparator.comparing(edge -> edges.get(edge).line()))
                .forEach(edge -> drawEdge(surface, edge, edges.get(edge).line()));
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

    private void drawEdge(Surface surface, int edge, Line line) {
        int colour = switch (line) {
            case PLAIN -> Palette.EDGE;
            case TREE -> Palette.TREE_EDGE;
            case PATH -> Palette.THREAD;
            case ROUTE -> palette.route();
        };
        double width = line == Line.PLAIN ? 0.04 : line == Line.TREE ? TREE_WIDTH : line == Line.PATH ? 0.14 : 0.2;
        stroke(surface, geometry.path(edge), colour, width);
        if (graph.directed()) {
            fill(surface, geometry.arrowhead(edge), colour);
            stroke(surface, geometry.arrowhead(edge), colour, width / 2);
        }
    }

    private void drawNode(Surface surface, int node, Look look) {
        RoundRectangle2D box = geometry.box(node);
        if (look.has(Mark.FAULT) || look.has(Mark.RINGED)) {
            stroke(surface, box, Palette.RED, 0.26);
        }
        boolean current = look.has(Mark.CURRENT);
        // A node on the route is a bead on its thread.
        boolean bead = look.state() == CellState.ROUTE;
        boolean waiting = look.state() == CellState.FRONTIER;
        fill(surface, box, bead ? palette.route() : palette.fill(look));
        if (current || bead || look.state() == CellState.PATH) {
            stroke(surface, box, current ? Palette.THREAD : palette.thread(look), current ? 0.12 : 0.06);
        } else if (waiting) {
            surface.fill(CellDrawing.dashes(toUnits.createTransformedShape(box), 0.06 * pitch), Palette.waiting(look));
        } else {
            stroke(surface, box, Palette.QUIET, 0.035);
        }
        int ink = bead ? Palette.PAPER : waiting ? Palette.waiting(look) : Palette.INK;
        text(surface, graph.name(node), graph.centre(node), GraphGeometry.NAME_SIZE, ink);
        text(surface, look.label(), geometry.labelPlace(node), GraphGeometry.NOTE_SIZE, ink);
        if (graph.hasEstimates()) {
            text(surface, geometry.estimateText(node), geometry.estimatePlace(node), GraphGeometry.NOTE_SIZE, ink);
        }
        if (look.has(Mark.START)) {
            badge(surface, CellDrawing.DISC, box.getMinX(), box.getMinY(), Palette.INK);
        }
        if (look.has(Mark.GOAL)) {
            badge(surface, CellDrawing.FLAG, box.getMaxX(), box.getMinY(), Palette.RED);
        }
        if (look.has(Mark.GOAL) && look.has(Mark.TAKEN)) {
            badge(surface, CellDrawing.TICK, box.getMaxX(), box.getMaxY(), Palette.GOOD);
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
