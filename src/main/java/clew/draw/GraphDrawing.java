package clew.draw;

import clew.Refusal;
import clew.shape.Graph;
import java.awt.geom.Rectangle2D;

/** A graph. */
record GraphDrawing(Graph graph, Looks looks, int pitch, Palette palette) implements BoardDrawing {
    static Rectangle2D bounds(Graph graph) {
        return new Rectangle2D.Double(0, 0, graph.width(), graph.height());
    }

    @Override
    public double width() {
        return pitch * graph.width();
    }

    @Override
    public double height() {
        return pitch * graph.height();
    }

    @Override
    public void draw(Surface surface) {
        throw new Refusal("Clew cannot draw a picture of a graph.");
    }
}
