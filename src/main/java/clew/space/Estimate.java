package clew.space;

import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;

/** A heuristic: the {@link Cost} that seems to remain from a state to the nearest goal. */
@FunctionalInterface
public interface Estimate {
    long from(int state);

    /** For a cell. A graph brings its own, a square has the problem's choice, and other tilings count moves as if no wall stood. */
    static Estimate toNearestGoal(Problem problem) {
        Maze maze = problem.maze();
        if (maze.goals().isEmpty()) {
            return cell -> 0;
        }
        if (maze.shape() instanceof Graph graph) {
            return node -> graph.nodes().get(node).estimate();
        }
        return maze.isSquare() ? byRowsAndColumns(maze, problem.heuristic()) : withoutWalls(maze);
    }

    default Estimate times(double weight) {
        return weight == 1 ? this : state -> Math.round(from(state) * weight);
    }

    private static Estimate byRowsAndColumns(Maze maze, Heuristic heuristic) {
        Grid grid = maze.grid();
        int[] goalRows = maze.goals().stream().mapToInt(grid::row).toArray();
        int[] goalCols = maze.goals().stream().mapToInt(grid::col).toArray();
        return cell -> {
            int row = grid.row(cell);
            int col = cell - grid.cell(row, 0);
            long least = Long.MAX_VALUE;
            for (int i = 0; i < goalRows.length; i++) {
                least = Math.min(least, heuristic.estimate(Math.abs(row - goalRows[i]), Math.abs(col - goalCols[i])));
            }
            return least;
        };
    }

    /** Walls and terrain only add to a route's cost, so this is consistent on any tiling, with no formula for each. */
    private static Estimate withoutWalls(Maze maze) {
        int[] moves = Distances.toGoalsWithoutWalls(maze);
        return cell -> Math.max(0, moves[cell]) * Cost.STRAIGHT;
    }
}
