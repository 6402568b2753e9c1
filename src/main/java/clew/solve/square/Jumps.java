package clew.solve.square;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.shape.Direction;
import clew.space.StateSpace;
import java.util.List;

/**
 * The pruning and scanning rules of jump point search.
 *
 * <p>Of the routes that cost the same, only the one that makes its leading moves first is followed. Diagonals lead or,
 * where there are none, left and right. So a leading scan branches at every cell, and any other turns only where a wall
 * kept it from turning a cell earlier. Where corners are cut, a wall can force a turn on a diagonal scan as well. The
 * rules ask only which ways are open, so they hold for thin walls too.
 */
final class Jumps {
    private static final List<Direction> VERTICAL = List.of(Direction.DOWN, Direction.UP);

    private final Maze maze;
    private final StateSpace space;
    private final byte[]
            fruitless; // fruitless[c]: the bits of the ways in which a scan from c is known to find nothing

    Jumps(StateSpace space) {
        this.maze = space.maze();
        this.space = space;
        this.fruitless = new byte[maze.size()];
    }

    /** The open ways that are worth a scan from a cell, given the jump point before it, if any. */
    List<Direction> waysOn(int cell, int from) {
        int worthwhile = from == NONE ? -1 : onward(cell, maze.grid().direction(from, cell));
        return space.square().directions().stream()
                .filter(way -> (worthwhile & way.bit()) != 0 && space.square().isOpen(cell, way))
                .toList();
    }

    /** The first jump point that way, or {@code NONE} if a wall comes first. */
    int scan(int from, Direction way) {
        int cell = from;
        while (space.square().isOpen(cell, way) && (fruitless[cell] & way.bit()) == 0) {
            cell = space.square().toward(cell, way);
            if (maze.isGoal(cell) || forcesTurn(cell, way) || branchFinds(cell, way)) {
                return cell;
            }
        }
        // Remember that a scan this way from these cells finds nothing. Otherwise each jump point beside an open space
        // would scan all of it again.
        for (int passed = from; passed != cell; passed = space.square().toward(passed, way)) {
            fruitless[passed] = (byte) (fruitless[passed] | way.bit());
        }
        return NONE;
    }

    /** Whether a scan this way must stop at the cell because of a wall beside it. */
    boolean forcesTurn(int cell, Direction way) {
        return forced(cell, way) != 0;
    }

    private boolean branchFinds(int cell, Direction way) {
        return leads(way) && branches(way).stream().anyMatch(branch -> scan(cell, branch) != NONE);
    }

    private int onward(int cell, Direction way) {
        int branches =
                leads(way) ? branches(way).stream().mapToInt(Direction::bit).sum() : 0;
        return way.bit() | branches | forced(cell, way);
    }

    /** Whether a scan this way branches at every cell. */
    private boolean leads(Direction way) {
        return space.diagonals() ? way.isDiagonal() : way.rowStep() == 0;
    }

    private static List<Direction> branches(Direction leading) {
        return leading.isDiagonal()
                ? List.of(Direction.toward(leading.rowStep(), 0), Direction.toward(0, leading.colStep()))
                : VERTICAL;
    }

    /** The bits of the turns that can be made here and could not be made a cell earlier. */
    private int forced(int cell, Direction way) {
        if (space.cutsCorners()) {
            int before = space.square().toward(cell, way.opposite());
            if (!way.isDiagonal()) {
                return forcedOffStraight(before, cell, way, way.turnLeft())
                        | forcedOffStraight(before, cell, way, way.turnRight());
            }
            Direction vertical = Direction.toward(way.rowStep(), 0);
            Direction horizontal = Direction.toward(0, way.colStep());
            return forcedOffDiagonal(before, cell, vertical, horizontal.opposite())
                    | forcedOffDiagonal(before, cell, horizontal, vertical.opposite());
        }
        return leads(way) ? 0 : forced(cell, way, way.turnLeft()) | forced(cell, way, way.turnRight());
    }

    private int forced(int cell, Direction way, Direction side) {
        // The diagonal behind is open exactly when no wall stands in the square behind and to this side.
        boolean roundCorner =
                space.square().isOpen(cell, side) && !space.square().isOpen(cell, between(way.opposite(), side));
        return roundCorner ? side.bit() | between(way, side).bit() : 0;
    }

    /** With corners cut, the diagonal ahead is needed unless the same two moves can be made diagonal first. */
    private int forcedOffStraight(int before, int cell, Direction way, Direction side) {
        Direction diagonal = between(way, side);
        return space.square().isOpen(cell, diagonal) && !isOpen(before, diagonal, way) ? diagonal.bit() : 0;
    }

    /**
     * With corners cut, the two cells that lie in line {@code along} from the cell before are reached more cheaply from
     * there. If a wall bars that, they need a turn {@code back} across the diagonal.
     */
    private int forcedOffDiagonal(int before, int cell, Direction along, Direction back) {
        Direction across = between(along, back);
        return (space.square().isOpen(cell, back) && !space.square().isOpen(before, along) ? back.bit() : 0)
                | (space.square().isOpen(cell, across) && !isOpen(before, along, along) ? across.bit() : 0);
    }

    private boolean isOpen(int from, Direction first, Direction second) {
        return space.square().isOpen(from, first)
                && space.square().isOpen(space.square().toward(from, first), second);
    }

    private static Direction between(Direction one, Direction other) {
        return Direction.toward(one.rowStep() + other.rowStep(), one.colStep() + other.colStep());
    }
}
