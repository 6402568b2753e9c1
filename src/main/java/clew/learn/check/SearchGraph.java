package clew.learn.check;

import clew.maze.Maze;
import clew.shape.Grid;
import clew.space.Heuristic;
import clew.space.StateSpace;
import java.util.List;

/** A maze as a program sees it. A subclass is the maze that a program with some bug sees. */
class SearchGraph {
    final StateSpace moves;
    final Maze maze;
    final Grid grid;
    private final List<Spot> goals;

    SearchGraph(StateSpace moves) {
        this.moves = moves;
        maze = moves.maze();
        grid = maze.grid();
        goals = maze.goals().stream().map(goal -> Spot.of(grid, goal)).toList();
    }

    /** {@link Grid#NONE} if there is no such cell. */
    int cell(Spot spot) {
        return spot.cell(grid);
    }

    Spot spot(int cell) {
        return Spot.of(grid, cell);
    }

    int start() {
        return maze.start();
    }

    boolean isGoal(int cell) {
        return maze.isGoal(cell);
    }

    int[] neighbours(int cell) {
        return moves.neighbours(cell);
    }

    int terrain(int cell) {
        return maze.terrain(cell);
    }

    /** What a move costs. */
    long cost(int from, int to) {
        return moves.cost(from, to);
    }

    /** To the nearest goal. */
    final long estimate(Heuristic heuristic, int cell) {
        Spot here = spot(cell);
        long least = Long.MAX_VALUE;
        for (Spot goal : goals) {
            least = Math.min(
                    least, heuristic.estimate(Math.abs(here.row() - goal.row()), Math.abs(here.col() - goal.col())));
        }
        return least;
    }

    /** As seen by a search that turns back at a goal, and goes on elsewhere. */
    final SearchGraph withNoWayOnFromGoals() {
        return new SearchGraph(moves) {
            @Override
            int[] neighbours(int cell) {
                return isGoal(cell) ? new int[0] : super.neighbours(cell);
            }
        };
    }
}
