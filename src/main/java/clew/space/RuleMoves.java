package clew.space;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.maze.Item;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.Arrays;

/** The moves between {@link States}. Each rule says what one move may do, and so the rules combine. */
final class RuleMoves {
    final StateSpace cells;
    final States states;
    private final Problem problem;
    private final Maze maze;
    private final Shape shape;
    private final Rules rules;
    private final int[] goals;
    private final int[] squarePorts;

    // The neighbours of the state that was last asked about, since a solver asks for them one by one.
    private final int[] neighbours = new int[Graph.MAX_NODES];
    private int degree;
    private int listed = NONE;

    RuleMoves(Problem problem, States states) {
        this.problem = problem;
        this.states = states;
        cells = problem.cells();
        maze = problem.maze();
        shape = maze.shape();
        rules = problem.rules();
        goals = maze.goals().stream().mapToInt(goal -> goal).toArray();
        squarePorts = problem.order().ports().toArray();
        if (shape instanceof Graph graph && rules.goals() == Goals.ALL) {
            requireCountable(graph);
        }
    }

    /** A route may cross the whole graph once for each goal, and its cost must still fit in a long. */
    private void requireCountable(Graph graph) {
        long dearest = graph.edges().stream().mapToLong(Graph.Edge::cost).max().orElse(0);
        if ((double) dearest * graph.size() * goals.length > Long.MAX_VALUE) {
            throw new Refusal("A route through all these goals could cost more than Clew can add up. Lower the costs.");
        }
    }

    int start() {
        return maze.startCount() == 1 ? startAt(maze.start()) : States.SOURCE;
    }

    private int startAt(int cell) {
        Layer first = rules.turns() ? Layer.EMPTY.turned(rules.facing()) : Layer.EMPTY;
        return states.add(stoppingAt(cell, pickingUp(cell, first)), cell);
    }

    boolean isGoal(int state) {
        if (state == States.SOURCE) {
            return false;
        }
        return switch (rules.goals()) {
            case ANY -> maze.isGoal(states.cell(state));
            case ALL -> Long.bitCount(states.layer(states.layerOf(state)).goals()) == goals.length;
            case KEYS -> states.layer(states.layerOf(state)).keys() == maze.keys();
        };
    }

    int degree(int state) {
        list(state);
        return degree;
    }

    int neighbour(int state, int i) {
        list(state);
        return neighbours[i];
    }

    private void list(int state) {
        if (state == listed) {
            return;
        }
        listed = state;
        degree = 0;
        if (state == States.SOURCE) {
            maze.starts().forEach(start -> offer(startAt(start)));
            return;
        }
        int cell = states.cell(state);
        int number = states.layerOf(state);
        if (rules.roll() || rules.turns() || rules.breaks() > 0) {
            for (int i = 0; i < shape.ports(cell); i++) {
                leave(cell, number, maze.isSquare() ? squarePorts[i] : i);
            }
            return;
        }
        Layer layer = states.layer(number);
        for (int i = 0, ways = cells.degree(cell); i < ways; i++) {
            int near = cells.neighbour(cell, i);
            if (mayEnter(cell, near, layer)) {
                arrive(near, pickingUp(near, layer), number);
            }
        }
    }

    /** Lists the move through one side of a cell, or the turn toward it, if there is one. */
    private void leave(int cell, int number, int port) {
        Layer layer = states.layer(number);
        if (rules.turns() && rules.marksCells()) {
            layer = layer.turned(Direction.ofPort(port));
        } else if (rules.turns() && layer.facing().port() != port) {
            if (layer.facing().opposite().port() != port) {
                arrive(cell, layer.turned(Direction.ofPort(port)), number);
            }
            return;
        }
        int at = cell;
        do {
            int near = shape.across(at, port);
            if (near == NONE || !mayEnter(at, near, layer)) {
                break;
            }
            // A broken block has no open side, but it can be left for any floor beside it.
            if (maze.isWall(at) ? maze.isWall(near) : !maze.isOpen(at, port)) {
                if (layer.broken() == rules.breaks()) {
                    break;
                }
                layer = layer.withBreak();
            }
            layer = pickingUp(near, layer);
            at = near;
        } while (rules.roll());
        if (at != cell) {
            arrive(at, layer, number);
        }
    }

    private boolean mayEnter(int from, int to, Layer layer) {
        Item item = maze.item(to);
        return (item == null || !item.isDoor() || layer.holds(item))
                && maze.height(to) - maze.height(from) <= rules.climb();
    }

    private Layer pickingUp(int cell, Layer layer) {
        Item item = maze.item(cell);
        return new Layer(
                item == null || item.isDoor()
                        ? layer.bits()
                        : layer.withKey(item.lock()).bits());
    }

    /** A ball picks up the keys that it rolls over, but visits a goal only by stopping there. */
    private Layer stoppingAt(int cell, Layer layer) {
        int goal = rules.goals() == Goals.ALL ? Arrays.binarySearch(goals, cell) : NONE;
        return new Layer(goal < 0 ? layer.bits() : layer.withGoal(goal).bits());
    }

    /** Most moves stay in the layer that they left, whose number need not be looked up. */
    private void arrive(int cell, Layer moving, int left) {
        Layer layer = stoppingAt(cell, moving);
        offer(layer.bits() == states.layer(left).bits() ? states.add(left, cell) : states.add(layer, cell));
    }

    /**
     * Adds a neighbour, unless it has no number. That happens in a replay, which knows only the states that its search
     * met.
     */
    private void offer(int state) {
        if (state != NONE) {
            neighbours[degree++] = state;
        }
    }

    long cost(int from, int to) {
        if (from == States.SOURCE) {
            return 0;
        }
        int first = states.cell(from);
        int last = states.cell(to);
        if (first == last) {
            return rules.turn();
        }
        long turning = rules.turns() ? rules.turn() * states.quarterTurns(from, to) : 0;
        if (rules.roll()) {
            return turning
                    + Cost.STRAIGHT
                            * states.cellsEntered(from, to).stream()
                                    .mapToLong(maze::terrain)
                                    .sum();
        }
        return turning + (maze.isWall(last) ? Cost.STRAIGHT : cells.cost(first, last));
    }

    /**
     * The heuristic under the rules. The estimate for plain cells is still never too high: most rules only remove moves
     * or add to their cost, and breaking walls gains nothing on an estimate that ignores walls.
     */
    Estimate estimate() {
        if (rules.goals() != Goals.ANY) {
            return shape instanceof Graph ? state -> 0 : new TourEstimate(states);
        }
        Estimate nearest = Estimate.toNearestGoal(problem);
        return state -> state == States.SOURCE ? 0 : nearest.from(states.cell(state));
    }
}
