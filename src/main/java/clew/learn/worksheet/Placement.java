package clew.learn.worksheet;

import static clew.learn.worksheet.WallLines.UNIT;

import clew.draw.Surface;
import clew.maze.Maze;
import clew.shape.Tiling;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where a maze stands on a page, with its gaps and their signs.
 *
 * @param x with y, where the origin of the maze's shape lies
 * @param scale how many points wide a cell is
 */
record Placement(double x, double y, double scale, List<Gap> gaps, List<Signpost> signs) {
    private static final double SHRINK = 0.985;

    /** Gaps go at the sides only if that makes the maze so many times as large. */
    private static final double WORTH_TURNING = 1.04;

    /** Where in the spare room a maze is tried, across and down: first in the middle, then away from the top corners. */
    private static final double[][] ALIGNMENTS = {{0.5, 0.5}, {0.5, 0.75}, {0.5, 1}, {0, 0.5}, {0, 1}};

    /** As large as fits in the panel, clear of some areas that reach in from its edges. */
    static Placement largest(Maze maze, Rectangle2D panel, List<Rectangle2D> taken) {
        MazeEdge edge = MazeEdge.of((Tiling) maze.shape());
        // This is decided in an empty panel, so that a puzzle and its key have the same gaps.
        boolean sideways = largest(maze, edge, true, panel, List.of()).scale
                > WORTH_TURNING * largest(maze, edge, false, panel, List.of()).scale;
        return largest(maze, edge, sideways, panel, taken);
    }

    private static Placement largest(
            Maze maze, MazeEdge edge, boolean sideways, Rectangle2D panel, List<Rectangle2D> taken) {
        Optional<Gap> entrance = Gap.of(maze, maze.start(), edge, sideways);
        Optional<Gap> exit = Gap.of(maze, maze.goals().get(0), edge, sideways);
        List<Gap> gaps = new ArrayList<>(entrance.stream().toList());
        exit.ifPresent(gaps::add);
        Rectangle2D bounds = edge.bounds();
        double full = Math.min(panel.getWidth() / bounds.getWidth(), panel.getHeight() / bounds.getHeight());
        // What is taken leaves a corner of the panel free, so a small enough maze always fits.
        for (double next = full; next > full / 100; next *= SHRINK) {
            double scale = next;
            List<Signpost> signs = new ArrayList<>();
            entrance.ifPresent(gap -> signs.add(Signpost.at(gap, true, edge, scale)));
            exit.ifPresent(gap -> signs.add(Signpost.at(gap, false, edge, scale)));
            Rectangle2D whole = MazeEdge.scaled(bounds, scale);
            signs.forEach(sign -> whole.add(sign.bounds()));
            double spareWidth = panel.getWidth() - whole.getWidth();
            double spareHeight = panel.getHeight() - whole.getHeight();
            if (Math.min(spareWidth, spareHeight) < -1e-6) {
                continue;
            }
            for (double[] share : ALIGNMENTS) {
                double x = panel.getX() + share[0] * spareWidth - whole.getX();
                double y = panel.getY() + share[1] * spareHeight - whole.getY();
                Placement tried = new Placement(x, y, scale, gaps, signs);
                if (taken.stream().noneMatch(area -> tried.touches(area, edge))) {
                    return tried;
                }
            }
        }
        throw new IllegalStateException("No room for a maze in " + panel);
    }

    private boolean touches(Rectangle2D onPage, MazeEdge edge) {
        Rectangle2D area =
                new Rectangle2D.Double(onPage.getX() - x, onPage.getY() - y, onPage.getWidth(), onPage.getHeight());
        return signs.stream().anyMatch(sign -> sign.bounds().intersects(area)) || edge.touches(area, scale);
    }

    void draw(Surface surface, Maze maze, Consumer<PuzzleDrawing> drawing) {
        surface.within(x, y, scale / UNIT, () -> drawing.accept(new PuzzleDrawing(maze, gaps, scale)));
        surface.within(x, y, 1, () -> signs.forEach(sign -> sign.draw(surface)));
    }
}
