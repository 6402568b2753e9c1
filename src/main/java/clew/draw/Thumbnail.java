package clew.draw;

import clew.view.CellState;
import clew.view.Look;
import clew.view.View;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;

/** A board as a picture of few bytes, to be shown small: it has no detail that could not be made out at that size. */
public record Thumbnail(Looks looks, Palette palette) {
    /** Whole units are then fine enough for every curve. */
    private static final int PITCH = 26;

    /** A dot or an arrowhead is no larger than this, and is left out. */
    private static final double SPECK = 0.26 * PITCH;

    private static final int MARGIN = 4;
    private static final int SKY_BLUE = 2;

    public static Thumbnail of(Looks looks, View view) {
        return new Thumbnail(looks, Palette.of(view));
    }

    public Picture picture(String title) {
        Looks plain = new Looks(looks.shape(), looks.window(), looks.walls(), this::plain).cropped();
        BoardDrawing board = BoardDrawing.of(plain, Math.max(PITCH, BoardDrawing.leastPitch(plain)), palette, false);
        return new Picture(
                Math.ceil(board.width()) + 2 * MARGIN,
                Math.ceil(board.height()) + 2 * MARGIN,
                title,
                surface -> surface.within(MARGIN, MARGIN, 1, () -> board.draw(new Coarse(surface))));
    }

    /** Without its label, and with a tint in place of the frontier's dashes. */
    private Look plain(int slot) {
        Look look = new Look().copy(looks.look(slot)).label("");
        return look.state() == CellState.FRONTIER ? look.state(CellState.OPEN).tint(SKY_BLUE) : look;
    }

    /** Rounds every point of a shape to whole units, and leaves out the specks and the text. */
    private record Coarse(Surface surface) implements Surface {
        @Override
        public void pen(int colour, double width) {
            surface.pen(colour, width);
        }

        @Override
        public void line(double x1, double y1, double x2, double y2) {
            surface.line(x1, y1, x2, y2);
        }

        @Override
        public void fill(Shape shape, int colour) {
            Rectangle2D bounds = shape.getBounds2D();
            boolean behindText = colour == Palette.PAPER && new Area(shape).isRectangular();
            if (!behindText && Math.max(bounds.getWidth(), bounds.getHeight()) > SPECK) {
                surface.fill(rounded(shape), colour);
            }
        }

        @Override
        public void stroke(Shape path, int colour, double width) {
            surface.stroke(rounded(path), colour, width);
        }

        @Override
        public void letters(String text, double x, double y, double size, int colour) {
            // They would be too small to read, and their outlines take more bytes than the board.
        }

        @Override
        public void within(double x, double y, double scale, Runnable drawing) {
            surface.within(x, y, scale, drawing);
        }

        private static Shape rounded(Shape shape) {
            Path2D path = new Path2D.Double();
            double[] at = new double[6];
            for (PathIterator each = shape.getPathIterator(null); !each.isDone(); each.next()) {
                int segment = each.currentSegment(at);
                for (int i = 0; i < at.length; i++) {
                    at[i] = Math.rint(at[i]);
                }
                switch (segment) {
                    case PathIterator.SEG_MOVETO -> path.moveTo(at[0], at[1]);
                    case PathIterator.SEG_LINETO -> path.lineTo(at[0], at[1]);
                    case PathIterator.SEG_QUADTO -> path.quadTo(at[0], at[1], at[2], at[3]);
                    case PathIterator.SEG_CUBICTO -> path.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                    default -> path.closePath();
                }
            }
            return path;
        }
    }
}
