package clew.learn.check.output;

import static clew.shape.Shape.NONE;

import clew.learn.check.Spot;
import clew.learn.check.output.Sequence.Kind;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.StateSpace;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A sequence that may be the one asked for, with what it shows on the maze, whichever search made it. */
final class Candidate {
    final List<String> ids; // of the choices that it is made of
    final Sequence cells;
    final Sequence printed; // the same, without a start or a goal that came from another line
    final int distinct;
    final int repeats;
    final int strays; // cells that no move leads to from the start or an earlier cell
    final int jumps; // cells that no move leads to from the one before
    final boolean reachesGoal;
    private final StateSpace moves;
    private final Shape shape;
    private final BitSet seen = new BitSet();

    Candidate(List<String> ids, Sequence printed, Sequence cells, StateSpace moves) {
        this.ids = ids;
        this.printed = printed;
        this.cells = cells;
        this.moves = moves;
        Maze maze = moves.maze();
        shape = maze.shape();
        int again = 0;
        int unjoined = 0;
        int apart = 0;
        int before = NONE;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i).cell(shape);
            apart += i > 0 && (before == NONE || !moves.joins(before, cell)) ? 1 : 0;
            if (cell != NONE && seen.get(cell)) {
                again++;
            } else if (cell == NONE || !isJoined(cell)) {
                unjoined++;
            }
            if (cell != NONE) {
                seen.set(cell);
            }
            before = cell;
        }
        repeats = again;
        strays = unjoined;
        jumps = apart;
        distinct = cells.size() - again;
        reachesGoal = maze.goals().stream().anyMatch(seen::get);
    }

    private boolean isJoined(int cell) {
        int start = moves.maze().start();
        for (int before : moves.predecessors(cell)) {
            if (seen.get(before) || before == start) {
                return true;
            }
        }
        return cell == start;
    }

    Candidate with(Sequence completed) {
        return new Candidate(ids, printed, completed, moves);
    }

    int size() {
        return cells.size();
    }

    boolean is(Kind kind) {
        return cells.kind() == kind;
    }

    boolean isStart(Spot spot) {
        return spot.cell(shape) == moves.maze().start();
    }

    boolean isGoal(Spot spot) {
        return moves.maze().isGoal(spot.cell(shape));
    }

    boolean printsStartFirst() {
        return isStart(printed.get(0));
    }

    boolean endsAtGoal() {
        return isGoal(cells.last());
    }

    /**
     * Whether it includes a goal, or ends beside one and repeats no cell, as a search does that tests for the goal on
     * adding it.
     */
    boolean getsToGoal() {
        int last = cells.last().cell(shape);
        return reachesGoal
                || (last != NONE
                        && repeats == 0
                        && Arrays.stream(moves.neighbours(last)).anyMatch(moves.maze()::isGoal));
    }

    /** Whether it has left no neighbour of its cells unvisited, except for goals. */
    boolean leavesOnlyGoals() {
        return seen.stream()
                .flatMap(cell -> Arrays.stream(moves.neighbours(cell)))
                .allMatch(near -> seen.get(near) || moves.maze().isGoal(near));
    }

    /** Whether the other begins with these very cells, and is less than twice as long. */
    boolean isMostOf(Candidate other) {
        return size() <= other.size() && 2 * size() > other.size() && cells.equals(other.cells.subList(0, size()));
    }

    /** Whether it names nothing but the maze's ends, as a title does. */
    boolean namesOnlyEnds() {
        return size() <= 2 && cells.stream().allMatch(spot -> isStart(spot) || isGoal(spot));
    }

    /** Whether each cell is new, and one move from the last. */
    boolean isRoute() {
        return jumps == 0 && repeats == 0;
    }

    /**
     * Whether its cells spread outward from the start, with at most one stray for every {@code oneIn} different cells.
     */
    boolean spreadsFromStart(int oneIn) {
        return strays * oneIn <= distinct;
    }

    boolean isOneList() {
        return printed.lists() == 1;
    }

    boolean isBefore(Candidate other) {
        return printed.firstLine() < other.printed.firstLine();
    }

    /** Whether both were printed during the search, line between line. */
    boolean isInterleavedWith(Candidate other) {
        return !isOneList()
                && !other.isOneList()
                && printed.firstLine() < other.printed.lastLine()
                && other.printed.firstLine() < printed.lastLine();
    }

    /** Whether they are two parts of the same lines. */
    boolean sharesLinesWith(Candidate other) {
        int shared = 0;
        for (int i = 0, j = 0; i < printed.size(); i++) {
            while (j < other.printed.size() - 1 && other.printed.line(j) < printed.line(i)) {
                j++;
            }
            shared += other.printed.line(j) == printed.line(i) ? 1 : 0;
        }
        return !isOneList() && !other.isOneList() && 2 * shared > printed.size();
    }

    boolean sharesCellsWith(Candidate other) {
        return seen.intersects(other.seen);
    }

    /** Whether it has all the other's cells, but perhaps for the ends. */
    boolean covers(Candidate other) {
        BitSet rest = (BitSet) other.seen.clone();
        rest.andNot(seen);
        rest.clear(moves.maze().start());
        moves.maze().goals().forEach(rest::clear);
        return rest.isEmpty();
    }

    /** Whether it names most of the other's cells some lines ahead of it, as pushes do for pops. */
    boolean announces(Candidate other) {
        BitSet named = new BitSet();
        named.set(moves.maze().start());
        int ahead = 0;
        for (int i = 0, j = 0; i < other.printed.size(); i++) {
            for (; j < printed.size() && printed.line(j) < other.printed.line(i); j++) {
                int cell = printed.get(j).cell(shape);
                named.set(cell == NONE ? moves.maze().start() : cell);
            }
            int cell = other.printed.get(i).cell(shape);
            ahead += cell != NONE && named.get(cell) ? 1 : 0;
        }
        return isInterleavedWith(other) && 4 * ahead >= 3 * other.printed.size();
    }
}
