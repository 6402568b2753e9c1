package clew.draw;

import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Point;
import clew.shape.Shape;
import clew.view.CellState;
import clew.view.Look;
import clew.view.PortMark;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Square cells. All measures are whole units, so that at a pixel to the unit every wall is sharp. Neighbouring walls
 * and fills are merged into long lines, since there may be millions.
 */
final class SquareDrawing implements BoardDrawing {
    private static final int LEAST_FOR_FRAME = 8;
    private static final Direction[] WAYS = Direction.values();

    private final Looks looks;
    private final int rows;
    private final int cols;
    private final int pitch;
    private final int wall;
    private final Palette palette;
    private final boolean ruled;

    private interface RunDrawing {
        void draw(int line, int from, int to);
    }

    SquareDrawing(Looks looks, int pitch, Palette palette, boolean ruled) {
        this.looks = looks;
        this.rows = looks.window().rows();
        this.cols = looks.window().cols();
        this.pitch = pitch;
        this.wall = looks.walls() == Walls.THIN ? CellDrawing.wall(pitch) : 0;
        this.palette = palette;
        this.ruled = ruled;
    }

    @Override
    public double width() {
        return cols * pitch + wall;
    }

    @Override
    public double height() {
        return rows * pitch + wall;
    }

    @Override
    public void draw(Surface surface) {
        CellDrawing cells = new CellDrawing(surface, pitch, pitch - wall, palette);
        Fills fills = new Fills();
        Sides rules = new Sides();
        Sides unseen = new Sides();
        Sides walls = new Sides();
        BitSet marked = new BitSet();
        for (int row = 0, slot = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++, slot++) {
                Look look = looks.look(slot);
                fills.set(slot, look, cells.fill(look));
                if (look.state() == CellState.OUTSIDE) {
                    continue;
                }
                for (int port = 0; port < 4; port++) {
                    boolean onEdge = isOnEdge(row, col, port);
                    if (look.has(PortMark.UNSEEN_WALL, port)) {
                        unseen.add(row, col, port);
                    } else if (onEdge || look.has(PortMark.WALL, port)) {
                        walls.add(row, col, port);
                    } else if (ruled) {
                        rules.add(row, col, port);
                    }
                }
                if (cells.mayDrawOn(look)) {
                    marked.set(slot);
                }
            }
        }
        if (looks.areUnframedBlocks() && pitch >= LEAST_FOR_FRAME) {
            // Shows the edge of a maze that has no outer wall, too faintly to be read as one.
            surface.frame(0, 0, width(), height(), 1, Palette.RULE);
        }
        fills.drawFloors(surface);
        rules.draw(surface, Palette.RULE, pitch / 40.0);
        fills.draw(surface, Palette.INK);
        drawThread(surface, cells, marked);
        unseen.draw(surface, Palette.FAINT_WALL, wall);
        walls.draw(surface, Palette.INK, CellDrawing.wall(pitch));
        marked.stream().forEach(slot -> cells.draw(looks.look(slot), place(slot)));
    }

    /** Whether the outer wall runs along this side, where a look may not say so. */
    private boolean isOnEdge(int row, int col, int port) {
        int shapeRow = looks.window().top() + row;
        int shapeCol = looks.window().left() + col;
        if (looks.shape() instanceof Grid) {
            return wall > 0
                    && ((shapeRow == 0 && port == Direction.UP.port())
                            || (shapeCol == 0 && port == Direction.LEFT.port()));
        }
        return wall == 0 && looks.shape().across(Grid.of(looks.shape()).cell(shapeRow, shapeCol), port) == Shape.NONE;
    }

    private Square place(int slot) {
        int row = slot / cols;
        return new Square(slot % cols * pitch + wall, row * pitch + wall, pitch - wall);
    }

    private record Square(int left, int top, int side) implements CellDrawing.Place {
        @Override
        public Point centre() {
            return new Point(left + side / 2.0, top + side / 2.0);
        }

        @Override
        public Point toward(int port) {
            return new Point(
                    Direction.ofPort(port).colStep(), Direction.ofPort(port).rowStep());
        }

        @Override
        public Point corner() {
            return new Point(-0.3, -0.3);
        }

        @Override
        public java.awt.Shape inset(double share) {
            double size = share * side;
            double margin = (side - size) / 2;
            return new RoundRectangle2D.Double(left + margin, top + margin, size, size, size / 2.2, size / 2.2);
        }

        @Override
        public double labelRoom() {
            return 0.82;
        }

        @Override
        public void outline(Surface surface, int inset, int thickness, int colour) {
            surface.frame(left + inset, top + inset, side - 2 * inset, side - 2 * inset, thickness, colour);
        }
    }

    private void drawThread(Surface surface, CellDrawing cells, BitSet marked) {
        StrokeBatch threads = new StrokeBatch();
        marked.stream().forEach(slot -> {
            Look look = looks.look(slot);
            if (look.hasAny(PortMark.THREAD)) {
                Point middle = place(slot).centre();
                AffineTransform placing = new AffineTransform(pitch, 0, 0, pitch, middle.x(), middle.y());
                cells.thread(look, SquareDrawing::thread, placing, threads);
            }
        });
        threads.draw(surface);
    }

    /** Round the origin of a cell that is 1 wide: a curve from doorway to doorway, or else a spoke to each. */
    private static Path2D thread(int[] ports) {
        Path2D line = new Path2D.Double();
        for (int i = 0; i < ports.length; i++) {
            double x = WAYS[ports[i]].colStep() / 2.0;
            double y = WAYS[ports[i]].rowStep() / 2.0;
            if (ports.length != 2) {
                line.moveTo(0, 0);
                line.lineTo(x, y);
            } else if (i == 0) {
                line.moveTo(x, y);
            } else {
                line.quadTo(0, 0, x, y);
            }
        }
        return line;
    }

    /** The colour of each cell. */
    private final class Fills {
        private final List<Integer> colours = new ArrayList<>(List.of(Palette.PAPER, Palette.INK));
        private final short[] indices = new short[rows * cols]; // indices[s]: where a slot's colour is in the list
        private int last;
        private boolean shaded;

        void set(int slot, Look look, int colour) {
            shaded |= look.shade() != 0;
            if (colour != colours.get(last)) {
                if (!colours.contains(colour)) {
                    colours.add(colour);
                }
                last = colours.indexOf(colour);
            }
            indices[slot] = (short) last;
        }

        void drawFloors(Surface surface) {
            if (shaded) {
                // Where a viewer smooths the edge between two colours, this shows through and not the paper.
                draw(surface, Palette.scale(0.4), slot -> indices[slot] > 1);
            }
            colours.subList(2, colours.size()).forEach(colour -> draw(surface, colour));
        }

        void draw(Surface surface, int colour) {
            int index = colours.indexOf(colour);
            draw(surface, colour, slot -> indices[slot] == index);
        }

        /** Covers an area both across and down, or a viewer that smooths edges would show seams between its rows. */
        private void draw(Surface surface, int colour, IntPredicate inside) {
            double middle = wall + pitch / 2.0;
            surface.pen(colour, pitch);
            eachRun(true, rows, cols, inside, (row, from, to) -> {
                int slot = row * cols + from;
                boolean inColumn =
                        (row > 0 && inside.test(slot - cols)) || (row + 1 < rows && inside.test(slot + cols));
                if (to - from > 1 || !inColumn) {
                    surface.line(wall + from * pitch, middle + row * pitch, wall + to * pitch, middle + row * pitch);
                }
            });
            eachRun(false, cols, rows, inside, (col, from, to) -> {
                if (to - from > 1) {
                    surface.line(middle + col * pitch, wall + from * pitch, middle + col * pitch, wall + to * pitch);
                }
            });
        }
    }

    /** Some of the cells' sides. */
    private final class Sides {
        private final BitSet level = new BitSet(); // rows + 1 lines of cols sides
        private final BitSet upright = new BitSet(); // cols + 1 lines of rows sides

        void add(int row, int col, int port) {
            Direction way = WAYS[port];
            if (way.rowStep() != 0) {
                level.set((row + Math.max(0, way.rowStep())) * cols + col);
            } else {
                upright.set((col + Math.max(0, way.colStep())) * rows + row);
            }
        }

        void draw(Surface surface, int colour, double thickness) {
            if (level.isEmpty() && upright.isEmpty()) {
                return;
            }
            double half = thickness / 2;
            surface.pen(colour, thickness);
            eachRun(
                    true,
                    rows + 1,
                    cols,
                    level::get,
                    (line, from, to) -> surface.line(at(from) - half, at(line), at(to) + half, at(line)));
            eachRun(
                    true,
                    cols + 1,
                    rows,
                    upright::get,
                    (line, from, to) -> surface.line(at(line), at(from) - half, at(line), at(to) + half));
        }

        private double at(int line) {
            return line * pitch + wall / 2.0;
        }
    }

    /** Finds the unbroken runs along each line of a table that is numbered along those lines, or across them. */
    private static void eachRun(boolean along, int lines, int length, IntPredicate inside, RunDrawing run) {
        for (int line = 0; line < lines; line++) {
            int from = 0;
            for (int at = 0; at <= length; at++) {
                if (at == length || !inside.test(along ? line * length + at : at * lines + line)) {
                    if (at > from) {
                        run.draw(line, from, at);
                    }
                    from = at + 1;
                }
            }
        }
    }
}
