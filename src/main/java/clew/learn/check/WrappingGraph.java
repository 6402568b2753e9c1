package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.space.StateSpace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A maze of blocks as Python sees it when nothing stops an index at 0: row −1 is the last row, and so on. */
final class WrappingGraph extends SearchGraph {
    private final Grid grid = maze.grid();
    private final boolean marksInGrid;
    private final Map<Integer, Spot> printedAs = new HashMap<>();

    /** @param marksInGrid whether the visited marks wrap too. A set tells (−1, 0) from the last row; a grid does not. */
    WrappingGraph(StateSpace moves, List<Spot> printed, boolean marksInGrid) {
        super(moves);
        this.marksInGrid = marksInGrid;
        if (marksInGrid) {
            printed.stream().filter(Spot::isNegative).forEach(spot -> printedAs.putIfAbsent(cell(spot), spot));
        }
    }

    /** The maze's own number for the cell, plus the maze's size times 1 for a negative row and 2 for a negative column. */
    @Override
    int cell(Spot spot) {
        int row = spot.row() < 0 ? spot.row() + grid.rows() : spot.row();
        int col = spot.col() < 0 ? spot.col() + grid.cols() : spot.col();
        int copy = marksInGrid ? 0 : (spot.row() < 0 ? 1 : 0) + (spot.col() < 0 ? 2 : 0);
        return grid.contains(row, col) ? grid.cell(row, col) + copy * grid.size() : NONE;
    }

    @Override
    Spot spot(int cell) {
        int copy = cell / grid.size();
        Spot own = super.spot(cell % grid.size());
        return printedAs.getOrDefault(
                cell, new Spot(own.row() - copy % 2 * grid.rows(), own.col() - copy / 2 * grid.cols()));
    }

    @Override
    int[] neighbours(int cell) {
        Spot here = spot(cell);
        return moves.square().directions().stream()
                .filter(way -> isOpen(here.step(way)) && (moves.cutsCorners() || isOpenBothWaysRound(here, way)))
                .mapToInt(way -> cell(here.step(way)))
                .filter(near -> near != cell)
                .distinct()
                .toArray();
    }

    private boolean isOpenBothWaysRound(Spot from, Direction way) {
        return isOpen(new Spot(from.row() + way.rowStep(), from.col()))
                && isOpen(new Spot(from.row(), from.col() + way.colStep()));
    }

    private boolean isOpen(Spot spot) {
        return cell(spot) != NONE && terrain(cell(spot)) > 0;
    }

    @Override
    int terrain(int cell) {
        return super.terrain(cell % grid.size());
    }

    @Override
    long cost(int from, int to) {
        boolean diagonal = spot(from).row() != spot(to).row() && spot(from).col() != spot(to).col();
        return terrain(to) * (diagonal ? Cost.DIAGONAL : Cost.STRAIGHT);
    }
}
