package clew.draw;

import clew.maze.Walls;
import clew.shape.Direction;
import clew.view.Look;
import clew.view.PortMark;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The one routine that draws a maze, for every format. All its measures are whole units, so that at a pixel to the unit
 * every wall is sharp. Neighbouring walls and fills are merged into long lines.
 *
 * @param pitch the units from one cell to the next
 * @param ruled whether faint lines show where the cells are
 */
public record BoardDrawing(Tiles tiles, int pitch, Palette palette, boolean ruled) {
    private static final int FAINT_WALL = Palette.mix(Palette.PAPER, Palette.INK, 0.18);

    private interface RunDrawing {
        void draw(int line, int from, int to);
    }

    /** The thickness of thin walls at a pitch. */
    static int wall(Walls walls, int pitch) {
        return walls == Walls.THIN ? Math.max(1, (pitch + 5) / 11) : 0;
    }

    private int wall() {
        return wall(tiles.walls(), pitch);
    }

    public int width() {
        return tiles.cols() * pitch + wall();
    }

    public int height() {
        return tiles.rows() * pitch + wall();
    }

    public void draw(Surface surface) {
        drawFills(surface);
        CellDrawing cells = new CellDrawing(surface, pitch, wall(), palette);
        eachCell(cells::thread);
        if (tiles.walls() == Walls.THIN) {
            drawWalls(surface);
        }
        eachCell(cells::marks);
    }

    private void eachCell(CellDrawing.Part part) {
        for (int row = 0, slot = 0; row < tiles.rows(); row++) {
            for (int col = 0; col < tiles.cols(); col++, slot++) {
                part.draw(tiles.look(slot), col * pitch + wall(), row * pitch + wall());
            }
        }
    }

    private void drawFills(Surface surface) {
        List<Integer> colours = new ArrayList<>(List.of(Palette.PAPER, Palette.INK));
        short[] fills = new short[tiles.window().size()]; // fills[s]: the index of a slot's colour
        for (int slot = 0, last = 0; slot < fills.length; slot++) {
            int colour = palette.fill(tiles.look(slot));
            if (colour != colours.get(last)) {
                if (!colours.contains(colour)) {
                    colours.add(colour);
                }
                last = colours.indexOf(colour);
            }
            fills[slot] = (short) last;
        }
        if (tiles.walls() == Walls.BLOCK && pitch >= 8) {
            // Shows the edge of a maze that has no outer wall, too faintly to be read as one.
            surface.frame(0, 0, width(), height(), 1, Palette.RULE);
        }
        for (int index = 2; index < colours.size(); index++) {
            int wanted = index;
            surface.pen(colours.get(index), pitch);
            drawArea(surface, slot -> fills[slot] == wanted);
        }
        if (ruled) {
            drawRules(surface);
        }
        surface.pen(Palette.INK, pitch);
        drawArea(surface, slot -> fills[slot] == 1);
    }

    /** Covers an area both across and down, or a viewer that smooths edges would show seams between its rows. */
    private void drawArea(Surface surface, IntPredicate inside) {
        int cols = tiles.cols();
        double middle = wall() + pitch / 2.0;
        eachRun(true, inside, (row, from, to) -> {
            int slot = row * cols + from;
            boolean inColumn =
                    (row > 0 && inside.test(slot - cols)) || (row + 1 < tiles.rows() && inside.test(slot + cols));
            if (to - from > 1 || !inColumn) {
                surface.line(wall() + from * pitch, middle + row * pitch, wall() + to * pitch, middle + row * pitch);
            }
        });
        eachRun(false, inside, (col, from, to) -> {
            if (to - from > 1) {
                surface.line(middle + col * pitch, wall() + from * pitch, middle + col * pitch, wall() + to * pitch);
            }
        });
    }

    private void drawRules(Surface surface) {
        surface.pen(Palette.RULE, pitch / 40.0);
        for (int row = 1; row < tiles.rows(); row++) {
            surface.line(0, row * pitch + wall() / 2.0, width(), row * pitch + wall() / 2.0);
        }
        for (int col = 1; col < tiles.cols(); col++) {
            surface.line(col * pitch + wall() / 2.0, 0, col * pitch + wall() / 2.0, height());
        }
    }

    private void drawWalls(Surface surface) {
        BitSet below = new BitSet();
        BitSet beside = new BitSet();
        BitSet unseenBelow = new BitSet();
        BitSet unseenBeside = new BitSet();
        for (int slot = 0; slot < tiles.window().size(); slot++) {
            Look look = tiles.look(slot);
            (look.has(PortMark.UNSEEN_WALL, Direction.DOWN.port()) ? unseenBelow : below)
                    .set(
                            slot,
                            look.has(PortMark.WALL, Direction.DOWN.port())
                                    || look.has(PortMark.UNSEEN_WALL, Direction.DOWN.port()));
            (look.has(PortMark.UNSEEN_WALL, Direction.RIGHT.port()) ? unseenBeside : beside)
                    .set(
                            slot,
                            look.has(PortMark.WALL, Direction.RIGHT.port())
                                    || look.has(PortMark.UNSEEN_WALL, Direction.RIGHT.port()));
        }
        drawWalls(surface, FAINT_WALL, unseenBelow, unseenBeside);
        drawWalls(surface, Palette.INK, below, beside);
        if (tiles.window().top() == 0) {
            surface.line(0, wall() / 2.0, width(), wall() / 2.0);
        }
        if (tiles.window().left() == 0) {
            surface.line(wall() / 2.0, 0, wall() / 2.0, height());
        }
    }

    private void drawWalls(Surface surface, int colour, BitSet below, BitSet beside) {
        double offset = pitch + wall() / 2.0;
        surface.pen(colour, wall());
        eachRun(
                true,
                below::get,
                (row, from, to) ->
                        surface.line(from * pitch, row * pitch + offset, to * pitch + wall(), row * pitch + offset));
        eachRun(
                false,
                beside::get,
                (col, from, to) ->
                        surface.line(col * pitch + offset, from * pitch, col * pitch + offset, to * pitch + wall()));
    }

    /** Finds the unbroken runs of slots along each row, or down each column. */
    private void eachRun(boolean across, IntPredicate inside, RunDrawing run) {
        int lines = across ? tiles.rows() : tiles.cols();
        int length = across ? tiles.cols() : tiles.rows();
        for (int line = 0; line < lines; line++) {
            int from = 0;
            for (int at = 0; at <= length; at++) {
                if (at == length || !inside.test(across ? line * length + at : at * lines + line)) {
                    if (at > from) {
                        run.draw(line, from, at);
                    }
                    from = at + 1;
                }
            }
        }
    }
}
