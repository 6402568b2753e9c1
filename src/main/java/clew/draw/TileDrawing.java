package clew.draw;

import clew.maze.Walls;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.view.CellState;
import clew.view.Look;
import clew.view.PortMark;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.Map;

/** The cells of any tiling but the square, along the paths that the screen draws too. */
final class TileDrawing implements BoardDrawing {
    /** Darker than between squares, where the eye can guess the cells from the walls. */
    private static final int RULE = Palette.mix(Palette.RULE, Palette.QUIET, 0.25);

    private final Tiling tiling;
    private final TileGeometry geometry;
    private final Looks looks;
    private final int pitch;
    private final Palette palette;
    private final boolean ruled;
    private final int wall;
    private final Rectangle2D bounds;
    private final AffineTransform toUnits;

    TileDrawing(Tiling tiling, Looks looks, int pitch, Palette palette, boolean ruled) {
        this.tiling = tiling;
        this.geometry = new TileGeometry(tiling);
        this.looks = looks;
        this.pitch = pitch;
        this.palette = palette;
        this.ruled = ruled;
        this.wall = CellDrawing.wall(pitch);
        this.bounds = bounds(tiling);
        this.toUnits = new AffineTransform(
                pitch, 0, 0, pitch, wall / 2.0 - pitch * bounds.getX(), wall / 2.0 - pitch * bounds.getY());
    }

    /** Without what a mask leaves empty. */
    static Rectangle2D bounds(Tiling tiling) {
        TileGeometry geometry = new TileGeometry(tiling);
        return tiling.cells()
                .mapToObj(cell -> geometry.outline(cell).getBounds2D())
                .reduce(Rectangle2D::createUnion)
                .orElseThrow()
                .createIntersection(new Rectangle2D.Double(0, 0, tiling.width(), tiling.height()));
    }

    @Override
    public double width() {
        return pitch * bounds.getWidth() + wall;
    }

    @Override
    public double height() {
        return pitch * bounds.getHeight() + wall;
    }

    @Override
    public void draw(Surface surface) {
        // Cells overlap by a little, or a viewer that smooths edges would show seams between them.
        double overlapping = 1 + 1.0 / pitch;
        Map<Integer, Path2D> fills = new LinkedHashMap<>();
        StrokeBatch rules = new StrokeBatch();
        StrokeBatch threads = new StrokeBatch();
        StrokeBatch unseen = new StrokeBatch();
        StrokeBatch walls = new StrokeBatch();
        CellDrawing cells =
                new CellDrawing(surface, pitch, looks.walls() == Walls.THIN ? pitch - wall : pitch, palette);
        tiling.cells().forEach(cell -> {
            Look look = looks.look(cell);
            if (cells.fill(look) != Palette.PAPER) {
                fills.computeIfAbsent(cells.fill(look), colour -> new Path2D.Float())
                        .append(geometry.outline(cell, overlapping).getPathIterator(toUnits), false);
            }
            if (look.hasAny(PortMark.THREAD)) {
                cells.thread(look, ports -> geometry.thread(cell, ports), toUnits, threads);
            }
            for (int port = 0; port < tiling.ports(cell); port++) {
                int near = tiling.across(cell, port);
                if (look.has(PortMark.UNSEEN_WALL, port)) {
                    unseen.add(geometry.wall(cell, port), toUnits, Palette.FAINT_WALL, wall);
                } else if (look.has(PortMark.WALL, port) || near == Shape.NONE) {
                    walls.add(geometry.wall(cell, port), toUnits, Palette.INK, wall);
                } else if (ruled && near > cell && look.state() != CellState.WALL) {
                    rules.add(geometry.wall(cell, port), toUnits, RULE, pitch / 40.0);
                }
            }
        });
        Path2D blocks = fills.remove(Palette.INK);
        fills.forEach((colour, area) -> surface.fill(area, colour));
        rules.draw(surface);
        if (blocks != null) {
            surface.fill(blocks, Palette.INK);
        }
        threads.draw(surface);
        unseen.draw(surface);
        walls.draw(surface);
        tiling.cells().forEach(cell -> cells.draw(looks.look(cell), new Tile(cell)));
    }

    private final class Tile implements CellDrawing.Place {
        private final int cell;

        Tile(int cell) {
            this.cell = cell;
        }

        @Override
        public Point centre() {
            Point centre = tiling.centre(cell);
            return new Point(
                    pitch * centre.x() + toUnits.getTranslateX(), pitch * centre.y() + toUnits.getTranslateY());
        }

        @Override
        public Point toward(int port) {
            Point side = tiling.side(cell, port).middle();
            return new Point(
                    side.x() - tiling.centre(cell).x(),
                    side.y() - tiling.centre(cell).y());
        }

        @Override
        public void outline(Surface surface, int inset, int thickness, int colour) {
            double fraction = 1 - (wall + 2.0 * inset + thickness) / pitch;
            surface.stroke(toUnits.createTransformedShape(geometry.outline(cell, fraction)), colour, thickness);
        }

        @Override
        public java.awt.Shape inset(double share) {
            return toUnits.createTransformedShape(geometry.outline(cell, share));
        }

        @Override
        public double labelRoom() {
            return 0.68; // some cells of a ring are narrower than they are deep
        }

        @Override
        public Point corner() {
            return new Point(0, -0.35); // a tile may have no corner in its upper left
        }
    }
}
