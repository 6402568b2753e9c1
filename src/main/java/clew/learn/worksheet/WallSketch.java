package clew.learn.worksheet;

import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Tiling;
import clew.shape.mask.Mask;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The walls of a small maze as it would be printed, to picture a choice. It is measured in cells. */
public record WallSketch(Path2D innerWalls, Path2D outerWall, Rectangle2D bounds) {
    private static final long SEED = 3;

    public static WallSketch of(Tiling rooms, @Nullable Mask mask) {
        Maze maze =
                new Recipe(Generator.BACKTRACKER, rooms, SEED, Walls.THIN, 0, 0, GrowthRule.DEFAULT, 0, mask).make();
        MazeEdge edge = MazeEdge.of((Tiling) maze.shape());
        List<Gap> gaps = Stream.of(maze.start(), maze.goals().get(0))
                .flatMap(end -> Gap.of(maze, end, edge, false).stream())
                .toList();
        PuzzleDrawing drawing = new PuzzleDrawing(maze, gaps, 1);
        return new WallSketch(inCells(drawing.innerWalls()), inCells(drawing.outerWall()), edge.bounds());
    }

    private static Path2D inCells(WallLines walls) {
        return new Path2D.Double(
                walls.join(), AffineTransform.getScaleInstance(1.0 / WallLines.UNIT, 1.0 / WallLines.UNIT));
    }
}
