package clew.space;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Graph;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A maze and the rules by which it is searched. The order and the heuristic apply to a square only.
 *
 * @param weight what the heuristic is multiplied by
 */
public record Problem(
        Maze maze, Order order, boolean diagonals, Corners corners, Heuristic heuristic, double weight, Rules rules) {
    public Problem {
        corners = diagonals ? corners : Corners.KEEP;
        if (diagonals && !maze.isSquare()) {
            throw Refusal.ofParameter(
                    "diagonals",
                    "needs a maze of square cells, not one of " + maze.shape().words() + ".");
        }
        rules = rules.on(maze, diagonals);
    }

    /** With no further rules, and the heuristic as it is. */
    public Problem(Maze maze, Order order, boolean diagonals, Corners corners, Heuristic heuristic) {
        this(maze, order, diagonals, corners, heuristic, 1, Rules.NONE);
    }

    /** With no corner cut. */
    public Problem(Maze maze, Order order, boolean diagonals, Heuristic heuristic) {
        this(maze, order, diagonals, Corners.KEEP, heuristic);
    }

    /** With the default heuristic. */
    public Problem(Maze maze, Order order, boolean diagonals, Corners corners) {
        this(maze, order, diagonals, corners, Heuristic.tightest(diagonals));
    }

    /** With no corner cut, and the default heuristic. */
    public Problem(Maze maze, Order order, boolean diagonals) {
        this(maze, order, diagonals, Heuristic.tightest(diagonals));
    }

    public Problem with(Rules other) {
        return new Problem(maze, order, diagonals, corners, heuristic, weight, other);
    }

    public Problem weighted(double other) {
        return new Problem(maze, order, diagonals, corners, heuristic, other, rules);
    }

    /** Whether there is more to it than walking from one start to a goal. */
    public boolean hasRules() {
        return !maze.isPlain() || !rules.equals(Rules.NONE);
    }

    /** A sentence for each rule in force, whether it comes from the settings or from what the maze holds. */
    public List<String> ruleWords() {
        return rules.sentences(maze);
    }

    /** Whether there may be more states than a search can hold, so that it may have to give up. */
    public boolean mayRunOutOfStates() {
        return !StateLimit.fits(maze.size(), layers());
    }

    /** Whether one cell can be several states. */
    public boolean isLayered() {
        return layers() > 1;
    }

    /** The most layers that there can be. */
    double layers() {
        return rules.layers(Integer.bitCount(maze.keys()), maze.goals().size());
    }

    /** Whether the route with the fewest moves is sure to be the cheapest too. */
    public boolean movesCostTheSame() {
        return !diagonals
                && rules.keepMovesAlike()
                && !maze.hasTerrain()
                && !(maze.shape() instanceof Graph graph && graph.hasCosts());
    }

    /** Whether a diagonal may reach a cell that straight moves cannot: only by slipping between two blocks. */
    public boolean diagonalsMayReachMore() {
        return corners == Corners.CUT && maze.walls() == Walls.BLOCK;
    }

    /** A cell's ports, open or not, in the order in which they are tried. Diagonals are not among them. */
    public IntStream ports(int cell) {
        return maze.isSquare() ? order.ports() : IntStream.range(0, maze.shape().ports(cell));
    }

    /** The order in which neighbours are tried, in words. */
    public String orderWords() {
        return maze.isSquare()
                ? order.words() + (diagonals ? ", then the diagonals" : "")
                : maze.shape().portOrder();
    }

    /** Sentences that point out where a graph's estimates are too high or inconsistent. */
    public List<String> heuristicFaults() {
        return estimateFaults().sentences();
    }

    /** There are none where the graph's own estimates are not used. */
    public EstimateFaults estimateFaults() {
        return rules.goals() == Goals.ANY ? EstimateFaults.of(this) : EstimateFaults.NONE;
    }

    /** "1.5". */
    public String weightWords() {
        return BigDecimal.valueOf(weight).stripTrailingZeros().toPlainString();
    }

    /** What the estimate that a search goes by is called: "h", or under a weight "1.5h". */
    public String estimateName() {
        return weight == 1 ? "h" : weightWords() + "h";
    }

    /** How the estimate may be too high here, as a clause; empty if it cannot be. */
    public Optional<String> overestimate() {
        if (maze.shape() instanceof Graph && rules.goals() == Goals.ANY) {
            return estimateFaults().tooHigh().isEmpty()
                    ? Optional.empty()
                    : Optional.of(estimateName() + " overestimates");
        }
        if (weight > 1) {
            return Optional.of(estimateName() + " can overestimate");
        }
        return heuristic.overestimates(diagonals) && rules.goals() == Goals.ANY && weight * 2 > Math.sqrt(2)
                ? Optional.of("Manhattan distance overestimates diagonals")
                : Optional.empty();
    }

    /** Why an A* that never reopens a cell may miss the cheapest route here, as a clause; empty if it cannot. */
    public Optional<String> heuristicFlaw() {
        return overestimate()
                .or(() -> estimateFaults().inconsistent().isEmpty()
                        ? Optional.empty()
                        : Optional.of(estimateName() + " is inconsistent and no node is reopened"));
    }

    /** The same problem without diagonals. */
    public Problem straight() {
        return new Problem(maze, order, false, Corners.KEEP, heuristic, weight, rules);
    }

    public StateSpace space() {
        return space(StateLimit.MAX);
    }

    /** With room for only so many states, if they {@linkplain #mayRunOutOfStates may run out}. */
    public StateSpace space(int room) {
        return new StateSpace(this, hasRules() ? new RuleMoves(this, new States(this, room)) : null);
    }

    /** The cells alone, as if there were no rule, key, door or height. */
    public StateSpace cells() {
        return new StateSpace(this, null);
    }
}
