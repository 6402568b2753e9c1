package clew.learn.check;

import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.StateSpace;

/** A maze of blocks as a search sees it that steps into walls and over the edge, and turns back only there. */
final class UntestedGraph extends SearchGraph {
    private final Grid grid = maze.grid();
    private final int width = grid.cols() + 2; // with a ring of cells around the maze

    UntestedGraph(StateSpace moves) {
        super(moves);
    }

    @Override
    int cell(Spot spot) {
        boolean near = spot.row() >= -1 && spot.row() <= grid.rows() && spot.col() >= -1 && spot.col() <= grid.cols();
        return near ? (spot.row() + 1) * width + spot.col() + 1 : Shape.NONE;
    }

    @Override
    Spot spot(int cell) {
        return new Spot(cell / width - 1, cell % width - 1);
    }

    @Override
    int start() {
        return cell(Spot.of(grid, maze.start()));
    }

    @Override
    boolean isGoal(int cell) {
        return maze.isGoal(spot(cell).cell(grid));
    }

    @Override
    int[] neighbours(int cell) {
        int own = spot(cell).cell(grid);
        return own == Shape.NONE || maze.isWall(own)
                ? new int[0]
                : moves.square().directions().stream()
                        .mapToInt(way -> cell(spot(cell).step(way)))
                        .toArray();
    }
}
