package clew.draw;

import clew.maze.Walls;
import clew.shape.Graph;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.ShownKey;
import clew.view.View;
import clew.view.Window;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A slide's legend, with the same entries as the page's. */
public record LegendDrawing(List<ShownKey> keys, Palette palette, boolean ofGraph) {
    private static final int LINE = 42;
    private static final int SAMPLE = 36;
    private static final int SIZE = 24;
    private static final int BASELINE = 27;
    private static final int SHADES = 40;

    /** How far the round end of a thread reaches out of its cell. */
    private static final int SPILL = 6;

    /** For a board that shows this window. */
    public static LegendDrawing of(View view, Window window) {
        return new LegendDrawing(
                ShownKey.of(view, Painter.hasRoomForLabels(view.shape(), window)),
                Palette.of(view),
                view.shape() instanceof Graph);
    }

    double height(int columns) {
        return LINE * Math.ceil((double) places(columns) / columns);
    }

    /** The wave's scale takes a whole line. */
    private int places(int columns) {
        return keys.stream()
                .mapToInt(key -> key.farthest() == null ? 1 : columns)
                .sum();
    }

    void draw(Surface surface, double width, int columns) {
        double across = width / columns;
        int place = 0;
        for (ShownKey key : keys) {
            String farthest = key.farthest();
            int row = place / columns;
            surface.within(place % columns * across, row * LINE, 1, () -> {
                if (farthest == null) {
                    drawSample(surface, key.look());
                    write(surface, key.meaning(), SAMPLE + 10, across - SAMPLE - 22);
                } else {
                    drawScale(surface, key.meaning(), farthest, Math.min(width, 620));
                }
            });
            place += farthest == null ? 1 : columns;
        }
    }

    private static void drawScale(Surface surface, String meaning, String farthest, double width) {
        double nought = write(surface, meaning, 0, 0.55 * width) + 20;
        double left = write(surface, "0", nought, SIZE) + 10;
        double right = width - Typeface.width(farthest, SIZE) - 24;
        for (int i = 0; i < SHADES; i++) {
            // Each shade runs on under the next, so that no seam shows between them.
            double from = left + (right - left) * i / SHADES;
            surface.fill(new Rectangle2D.Double(from, 9, right - from, 20), Palette.scale(i / (SHADES - 1.0)));
        }
        write(surface, farthest, right + 10, width);
    }

    /** Gives where the text ends. */
    private static double write(Surface surface, String text, double x, double room) {
        double size = Typeface.fit(text, SIZE, room);
        surface.text(text, x, BASELINE, size, Palette.QUIET);
        return x + Typeface.width(text, size);
    }

    private void drawSample(Surface surface, Look look) {
        if (ofGraph && GraphDrawing.isOfEdge(look)) {
            GraphDrawing.drawEdgeSample(surface, look, SAMPLE);
            return;
        }
        // A graph's start has a dark badge, whatever its label.
        Look sample = ofGraph && look.has(Mark.START) ? new Look().copy(look).label(ShownKey.BLANK) : look;
        Looks cell = new Looks(Look.SAMPLE_SHAPE, Window.whole(Look.SAMPLE_SHAPE), Walls.BLOCK, slot -> sample);
        BoardDrawing.of(cell, SAMPLE, palette, false).draw(surface);
        surface.frame(-SPILL, -SPILL, SAMPLE + 2 * SPILL, SAMPLE + 2 * SPILL, SPILL, Palette.PAPER);
    }
}
