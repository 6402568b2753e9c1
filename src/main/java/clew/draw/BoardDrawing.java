package clew.draw;

import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.Tiling;
import java.awt.geom.Rectangle2D;

/** A board of any shape, drawn for every format alike, with its top left corner at the origin. */
public sealed interface BoardDrawing permits SquareDrawing, TileDrawing, GraphDrawing {
    /**
     * Picks the drawing that suits the shape.
     *
     * @param pitch how many units wide a cell is
     * @param ruled whether faint lines show where the cells are
     */
    static BoardDrawing of(Looks looks, int pitch, Palette palette, boolean ruled) {
        if (looks.shape() instanceof Graph graph) {
            return new GraphDrawing(graph, looks, pitch, palette);
        }
        return looks.shape().square().isPresent()
                ? new SquareDrawing(looks, pitch, palette, ruled)
                : new TileDrawing((Tiling) looks.shape(), looks, pitch, palette, ruled);
    }

    /** The part of the shape that its drawing covers, measured in cells. */
    static Rectangle2D bounds(Looks looks) {
        if (looks.shape() instanceof Graph graph) {
            return new GraphGeometry(graph).bounds();
        }
        return looks.shape().square().isPresent()
                ? new Rectangle2D.Double(
                        looks.window().left(),
                        looks.window().top(),
                        looks.window().cols(),
                        looks.window().rows())
                : TileDrawing.bounds((Tiling) looks.shape());
    }

    /** The smallest pitch at which the drawing keeps what it must show. Where that is too large, it is scaled down. */
    static int leastPitch(Looks looks) {
        if (looks.shape() instanceof Graph) {
            return CellDrawing.LEAST_FOR_TEXT * 3;
        }
        return looks.shape().square().isEmpty() ? CellDrawing.LEAST_FOR_FIGURES : looks.walls() == Walls.THIN ? 2 : 1;
    }

    double width();

    double height();

    void draw(Surface surface);
}
