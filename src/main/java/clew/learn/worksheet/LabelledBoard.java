package clew.learn.worksheet;

import clew.draw.BoardDrawing;
import clew.draw.Looks;
import clew.draw.Palette;
import clew.draw.Rulers;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.space.Estimate;
import clew.space.Problem;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Painter;
import clew.view.PortMark;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A maze or graph with all that a pupil needs to search it by hand: names or coordinates, costs and estimates. */
final class LabelledBoard {
    /** The room beside a square for the numbers of its rows and columns, in points. */
    static final double RULER = 13;

    private static final int PITCH = 33; // in the drawing's own units
    private static final double RULER_SIZE = 8;

    private final Maze maze;
    private final @Nullable Estimate estimate;
    private final String estimateName;
    private final Rectangle2D bounds;

    LabelledBoard(Problem problem, boolean withEstimates) {
        this.maze = problem.maze();
        this.estimate = withEstimates ? problem.cells().estimate() : null;
        this.estimateName = problem.estimateName();
        this.bounds = BoardDrawing.bounds(Looks.of(maze, Painter.of(maze)));
    }

    /** The width of a cell, in points, below which its small print cannot be read. */
    static double leastCell(Shape shape) {
        if (!(shape instanceof Tiling tiling)) {
            return 12;
        }
        return tiling.square().isPresent() ? 18 : 24;
    }

    /** The width of a cell that is comfortable, or less if that is all that fits. */
    double cell(double width, double height) {
        return Math.min(
                1.75 * leastCell(maze.shape()),
                Math.min((width - RULER) / bounds.getWidth(), (height - RULER) / bounds.getHeight()));
    }

    double width(double cell) {
        return RULER + cell * bounds.getWidth();
    }

    double height(double cell) {
        return RULER + cell * bounds.getHeight();
    }

    /** The route may be empty. */
    void draw(Surface surface, double x, double y, double cell, List<Integer> route) {
        Painter painter = Painter.of(maze).withRoute(route, CellState.ROUTE).with(this::makeRoom);
        Looks looks = Looks.of(maze, painter);
        BoardDrawing board = BoardDrawing.of(looks, PITCH, Palette.PRINTED, true);
        double scale = cell * bounds.getWidth() / board.width();
        surface.within(x + RULER, y + RULER, scale, () -> board.draw(surface));
        if (maze.shape() instanceof Tiling tiling) {
            if (tiling.square().isPresent()) {
                new Rulers(tiling, bounds, RULER_SIZE).draw(surface, x + RULER, y + RULER, cell);
            }
            tiling.cells().filter(each -> !maze.isWall(each)).forEach(each -> {
                Point centre = tiling.centre(each);
                double across = x + RULER + cell * (centre.x() - bounds.getX());
                double down = y + RULER + cell * (centre.y() - bounds.getY());
                drawNotes(surface, tiling, each, painter.look(each), new Point(across, down), cell);
            });
        }
    }

    /** A blank label moves the start's dot into a corner, away from the estimate. */
    private void makeRoom(int cell, Look look) {
        if (estimate != null && maze.shape() instanceof Tiling && maze.isStart(cell)) {
            look.label(" ");
        }
    }

    /** The task names the start and the goals, so they need no names here. */
    private void drawNotes(Surface surface, Tiling tiling, int cell, Look look, Point centre, double width) {
        boolean square = tiling.square().isPresent();
        boolean isEnd = maze.isStart(cell) || maze.isGoal(cell);
        double size = width * (square ? 0.27 : tiling.kind() == TilingKind.TRIANGLE ? 0.2 : 0.22);
        if (!square && !isEnd && maze.item(cell) == null) {
            write(surface, tiling.row(cell) + "," + tiling.col(cell), look, centre.x(), centre.y() + 0.3 * size, size);
        }
        if (estimate != null && !maze.isGoal(cell)) {
            double below = maze.item(cell) != null ? 0.43 : square ? 0.34 : 0.3;
            String figure = Cost.text(estimate.from(cell));
            String text = estimateName.length() + figure.length() > 4 ? figure : estimateName + "=" + figure;
            write(surface, text, look, centre.x(), centre.y() + below * width, Typeface.fit(text, size, 0.8 * width));
        }
    }

    /** On the route, a note has a white ground that the thread passes behind. */
    private static void write(Surface surface, String text, Look look, double middle, double baseline, double size) {
        if (look.hasAny(PortMark.THREAD)) {
            double width = Typeface.width(text, size) + 0.3 * size;
            Rectangle2D box = new Rectangle2D.Double(middle - width / 2, baseline - 0.88 * size, width, 1.08 * size);
            surface.fill(box, Palette.PAPER);
        }
        surface.centredText(text, middle, baseline, size, Palette.INK);
    }
}
