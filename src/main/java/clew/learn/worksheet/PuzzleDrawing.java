package clew.learn.worksheet;

import static clew.learn.worksheet.WallLines.UNIT;
import static clew.learn.worksheet.WallLines.units;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.maze.Maze;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A maze of any tiling for pencil and paper, with gaps in its outer wall. A cell is {@link WallLines#UNIT} wide. */
final class PuzzleDrawing {
    private final Maze maze;
    private final Tiling tiling;
    private final List<Gap> gaps;
    private final Set<Integer> tunnelled = new HashSet<>();
    private final double point;

    /** For cells that are so many points wide on paper. */
    PuzzleDrawing(Maze maze, List<Gap> gaps, double scale) {
        this.maze = maze;
        this.tiling = (Tiling) maze.shape();
        this.gaps = gaps;
        this.point = UNIT / scale;
        gaps.forEach(gap -> tunnelled.addAll(gap.cells()));
    }

    /** With a line along the route, which may be empty. */
    void drawRoute(Surface surface, List<Integer> route) {
        drawWalls(surface);
        if (!route.isEmpty()) {
            surface.stroke(thread(route), Palette.PRINTED.route(), Math.min(0.26 * UNIT, 4 * point));
        }
        // A small cell is filled by its mark, as far as its walls allow.
        drawEnds(surface, new Point(0, 0), Signpost.isSmall(UNIT / point) ? 1.25 : 1);
    }

    /** With every cell ruled, these cells numbered from 1, and those shaded. */
    void drawNumbers(Surface surface, int[] visits, List<Integer> shaded) {
        surface.fill(area(Set.copyOf(shaded)::contains), Palette.PRINTED.routeFill());
        WallLines rules = sides((cell, port, near) -> near > cell && maze.isOpen(cell, port));
        surface.stroke(rules.join(), Palette.RULE, 0.6 * point);
        drawWalls(surface);
        drawEnds(surface, maze.isSquare() ? new Point(-0.29, -0.28) : new Point(0, -0.33), 0.38);
        int[] numbers = new int[maze.size()];
        IntStream.range(0, visits.length).forEach(i -> numbers[visits[i]] = i + 1);
        tiling.cells().filter(cell -> numbers[cell] > 0).forEach(cell -> {
            String number = String.valueOf(numbers[cell]);
            double size = Typeface.fit(number, 0.44 * UNIT, (maze.isSquare() ? 0.74 : 0.62) * UNIT);
            Point at = units(tiling.centre(cell));
            surface.centredText(number, at.x(), at.y() + Typeface.CAP_HEIGHT * size / 2, size, Palette.INK);
        });
    }

    private void drawWalls(Surface surface) {
        double thickness = Math.max(0.75 * point, Math.min(0.085 * UNIT, 2.4 * point));
        if (tiling.cells().anyMatch(this::isBlock)) {
            surface.fill(area(this::isBlock), Palette.INK);
        }
        WallLines inner = innerWalls();
        if (!inner.isEmpty()) {
            surface.stroke(inner.join(), Palette.INK, thickness);
        }
        surface.stroke(outerWall().join(), Palette.INK, 1.5 * thickness);
    }

    WallLines innerWalls() {
        return sides((cell, port, near) ->
                near > cell && !maze.isOpen(cell, port) && !maze.isWall(cell) && !maze.isWall(near));
    }

    WallLines outerWall() {
        return sides((cell, port, near) -> near == Shape.NONE && gaps.stream().noneMatch(gap -> gap.opens(cell, port)));
    }

    private boolean isBlock(int cell) {
        return maze.isWall(cell) && !tunnelled.contains(cell);
    }

    private interface SideTest {
        boolean passes(int cell, int port, int near);
    }

    private WallLines sides(SideTest test) {
        WallLines lines = new WallLines();
        tiling.cells().forEach(cell -> {
            for (int port = 0, ports = tiling.ports(cell); port < ports; port++) {
                if (test.passes(cell, port, tiling.across(cell, port))) {
                    lines.add(tiling.side(cell, port));
                }
            }
        });
        return lines;
    }

    /** One outline, so that a viewer which smooths edges shows no seams between the cells. */
    private Path2D area(IntPredicate inside) {
        WallLines edge = new WallLines();
        tiling.cells().filter(inside).forEach(cell -> {
            for (int port = 0; port < tiling.ports(cell); port++) {
                int near = tiling.across(cell, port);
                if (near == Shape.NONE || !inside.test(near)) {
                    edge.addEdge(tiling.side(cell, port));
                }
            }
        });
        return edge.join();
    }

    /** It curves from doorway to doorway. */
    private Path2D thread(List<Integer> route) {
        Path2D thread = new Path2D.Float();
        Point start = units(tiling.centre(route.get(0)));
        thread.moveTo(start.x(), start.y());
        for (int i = 0; i < route.size(); i++) {
            int cell = route.get(i);
            Point centre = units(tiling.centre(cell));
            Point exit = i + 1 == route.size()
                    ? centre
                    : units(tiling.side(cell, tiling.port(cell, route.get(i + 1)))
                            .middle());
            thread.quadTo(centre.x(), centre.y(), exit.x(), exit.y());
        }
        return thread;
    }

    /** The dot and the flag, so far from the centres of their cells and at this share of their full size. */
    private void drawEnds(Surface surface, Point offset, double share) {
        surface.fill(placed(Signpost.DOT, maze.start(), offset, share), Palette.THREAD);
        maze.goals().forEach(goal -> surface.fill(placed(Signpost.FLAG, goal, offset, share), Palette.RED));
    }

    private java.awt.Shape placed(java.awt.Shape mark, int cell, Point offset, double share) {
        Point centre = tiling.centre(cell);
        return new AffineTransform(
                        share * UNIT,
                        0,
                        0,
                        share * UNIT,
                        UNIT * (centre.x() + offset.x()),
                        UNIT * (centre.y() + offset.y()))
                .createTransformedShape(mark);
    }
}
