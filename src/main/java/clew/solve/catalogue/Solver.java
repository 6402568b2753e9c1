package clew.solve.catalogue;

import static clew.solve.catalogue.Frontier.HEAP;
import static clew.solve.catalogue.Frontier.QUEUE;
import static clew.solve.catalogue.Frontier.STACK;
import static clew.solve.catalogue.Group.BASIC;
import static clew.solve.catalogue.Group.BEST_FIRST;
import static clew.solve.catalogue.Group.BY_HAND;
import static clew.solve.catalogue.Group.LITTLE_MEMORY;
import static clew.solve.catalogue.Group.OTHER_QUESTION;
import static clew.solve.catalogue.Group.VARIATION;
import static clew.solve.catalogue.Guarantee.FEWEST_MOVES;
import static clew.solve.catalogue.Guarantee.FINDS_PATH;
import static clew.solve.catalogue.Guarantee.LEAST_COST;
import static clew.solve.catalogue.Manner.FORGETS;
import static clew.solve.catalogue.Manner.TRIES_LEFT_FIRST;
import static clew.solve.catalogue.Manner.USES_HEURISTIC;
import static clew.solve.catalogue.Manner.WALKS;
import static clew.solve.catalogue.Need.FEW_STARTS;
import static clew.solve.catalogue.Need.NO_RULES;
import static clew.solve.catalogue.Need.NO_TERRAIN;
import static clew.solve.catalogue.Need.ONLY_CELLS;
import static clew.solve.catalogue.Need.REVERSIBLE_MOVES;
import static clew.solve.catalogue.Need.SMALL_MAZE;
import static clew.solve.catalogue.Need.SQUARE;
import static clew.solve.catalogue.Need.TILING;

import clew.shape.Shape;
import clew.solve.AStar;
import clew.solve.AllRoutes;
import clew.solve.Bidirectional;
import clew.solve.BreadthFirst;
import clew.solve.DeadEndFilling;
import clew.solve.DepthFirst;
import clew.solve.Dijkstra;
import clew.solve.FloodFill;
import clew.solve.Greedy;
import clew.solve.IdaStar;
import clew.solve.IterativeDeepening;
import clew.solve.Regions;
import clew.solve.Solution;
import clew.solve.Spread;
import clew.solve.StackSearch;
import clew.solve.Tremaux;
import clew.solve.Unwinding;
import clew.solve.WallFollower;
import clew.solve.square.JumpPoint;
import clew.space.Order;
import clew.space.Problem;
import clew.trace.Algorithm;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.Captions;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The catalogue of solvers. */
@SuppressWarnings("ImmutableEnumChecker") // the factories hold no state
public enum Solver {
    DFS("dfs", "Depth-first search", BASIC, DepthFirst::new, STACK, FEW_STARTS, FINDS_PATH),
    DFS_UNWIND(
            "dfs-unwind",
            "Depth-first, unwinding",
            BASIC,
            Unwinding::new,
            STACK,
            TRIES_LEFT_FIRST,
            FEW_STARTS,
            FINDS_PATH),
    BFS("bfs", "Breadth-first search", BASIC, BreadthFirst::new, QUEUE, FEW_STARTS, FINDS_PATH, FEWEST_MOVES),
    BIDIRECTIONAL(
            "bidirectional",
            "Bidirectional search",
            VARIATION,
            Bidirectional::new,
            QUEUE,
            REVERSIBLE_MOVES,
            NO_RULES,
            FINDS_PATH,
            FEWEST_MOVES),
    DIJKSTRA("dijkstra", "Dijkstra's algorithm", BEST_FIRST, Dijkstra::new, HEAP, FEW_STARTS, FINDS_PATH, LEAST_COST),
    ASTAR("astar", "A* search", BEST_FIRST, AStar::new, HEAP, USES_HEURISTIC, FEW_STARTS, FINDS_PATH, LEAST_COST),
    GREEDY("greedy", "Greedy best-first search", BEST_FIRST, Greedy::new, HEAP, USES_HEURISTIC, FEW_STARTS, FINDS_PATH),
    JUMP_POINT(
            "jump-point",
            "Jump point search",
            BEST_FIRST,
            JumpPoint::new,
            HEAP,
            USES_HEURISTIC,
            SQUARE,
            NO_TERRAIN,
            NO_RULES,
            FINDS_PATH,
            LEAST_COST),
    WALL_FOLLOWER("wall-follower", "Wall follower", BY_HAND, WallFollower::new, WALKS, TILING, NO_RULES),
    TREMAUX("tremaux", "Trémaux's method", BY_HAND, Tremaux::new, WALKS, TILING, NO_RULES, FINDS_PATH),
    DEAD_END_FILLING(
            "dead-end-filling",
            "Dead-end filling",
            BY_HAND,
            DeadEndFilling::new,
            REVERSIBLE_MOVES,
            NO_RULES,
            FINDS_PATH),
    FLOOD_FILL(
            "flood-fill",
            "Flood fill (micromouse)",
            BY_HAND,
            FloodFill::new,
            WALKS,
            TILING,
            SMALL_MAZE,
            NO_RULES,
            FINDS_PATH),
    DFS_STACK("dfs-stack", "Depth-first, with a stack", VARIATION, StackSearch::new, STACK, FEW_STARTS, FINDS_PATH),
    ITERATIVE_DEEPENING(
            "iterative-deepening",
            "Iterative deepening",
            LITTLE_MEMORY,
            IterativeDeepening::new,
            FORGETS,
            FEW_STARTS,
            FEWEST_MOVES),
    IDA_STAR("ida-star", "IDA*", LITTLE_MEMORY, IdaStar::new, FORGETS, USES_HEURISTIC, FEW_STARTS, LEAST_COST),
    ALL_ROUTES("all-routes", "All routes", OTHER_QUESTION, AllRoutes::new, FORGETS, FEW_STARTS, LEAST_COST),
    REGIONS("regions", "Count regions", OTHER_QUESTION, Regions::new, REVERSIBLE_MOVES, ONLY_CELLS),
    SPREAD("spread", "Spread in rounds", OTHER_QUESTION, Spread::new, ONLY_CELLS);

    private final String id;
    private final String title;
    private final Group group;
    private final BiFunction<Run, Problem, Algorithm<Solution>> factory;
    private final List<Trait> traits;

    Solver(
            String id,
            String title,
            Group group,
            BiFunction<Run, Problem, Algorithm<Solution>> factory,
            Trait... traits) {
        this.id = id;
        this.title = title;
        this.group = group;
        this.factory = factory;
        this.traits = List.of(traits);
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    public Group group() {
        return group;
    }

    public Order defaultOrder() {
        return traits.contains(TRIES_LEFT_FIRST) ? Order.parse("ldru") : Order.DEFAULT;
    }

    /** Whether the choice of heuristic changes its run. */
    public boolean usesHeuristic() {
        return traits.contains(USES_HEURISTIC);
    }

    /** Whether it adds h to the cost so far, so that the weight shifts its balance. */
    public boolean takesWeight() {
        return usesHeuristic() && traits.contains(LEAST_COST);
    }

    /** False for those that walk inside the maze: they keep to the four straight moves. */
    public boolean usesDiagonals() {
        return !traits.contains(WALKS);
    }

    /** False for those whose whole answer is a {@code Finding}. */
    public boolean seeksRoute() {
        return this != REGIONS && this != SPREAD;
    }

    /** Whether it remembers only its path, and so may have to give up. */
    public boolean forgets() {
        return traits.contains(FORGETS);
    }

    /** Whether it can be run with the mistake of marking cells, not states. */
    public boolean canMarkCells() {
        return List.of(DFS, DFS_UNWIND, BFS, DIJKSTRA, ASTAR).contains(this);
    }

    /** A short paragraph on what the solver does. */
    public String about() {
        return Captions.about(id);
    }

    /** What it guarantees on every maze that it can run on, given a consistent heuristic. */
    public List<Guarantee> guarantees() {
        return traits(Guarantee.class);
    }

    /** Whether it keeps the cells that it may go on from in this kind of frontier. */
    public boolean keeps(Frontier frontier) {
        return traits.contains(frontier);
    }

    private <T extends Trait> List<T> traits(Class<T> kind) {
        return traits.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** What it guarantees on this problem. */
    public Set<Guarantee> guarantees(Problem problem) {
        Set<Guarantee> sure = EnumSet.noneOf(Guarantee.class);
        sure.addAll(problem.rules().marksCells() ? List.of() : guarantees());
        if (misledBy(problem).isPresent()) {
            sure.remove(LEAST_COST);
        }
        if (mayMissPath(problem) || problem.mayRunOutOfStates()) {
            sure.remove(FINDS_PATH);
        }
        if (problem.movesCostTheSame() && (sure.contains(FEWEST_MOVES) || sure.contains(LEAST_COST))) {
            sure.addAll(List.of(FEWEST_MOVES, LEAST_COST));
        }
        return sure;
    }

    public List<Need> needs() {
        return traits(Need.class);
    }

    /** Whether it works on this shape. A maze's terrain or size may still be more than it can take. */
    public boolean runsOn(Shape shape) {
        return needs().stream().allMatch(need -> need.allows(shape));
    }

    /** The need that keeps it from running on this problem, if any. */
    public Optional<Need> unmetNeed(Problem problem) {
        return Stream.concat(needs().stream(), canMarkCells() ? Stream.empty() : Stream.of(Need.MARKED_STATES))
                .filter(need -> !need.isMetBy(problem))
                .findFirst();
    }

    /** One line on what it guarantees on this problem, or on what it needs and lacks. */
    public String promise(Problem problem) {
        return unmetNeed(problem)
                .map(need -> "Cannot run here: it needs " + need.words() + ".")
                .orElseGet(() -> new Promise(this, problem).line());
    }

    /** Whether every path might need a diagonal, which this solver does not take. */
    boolean mayMissPath(Problem problem) {
        return !usesDiagonals() && problem.diagonalsMayReachMore();
    }

    /**
     * Why the heuristic takes a guarantee from this solver, as a clause. A solver that marks no cell as finished is not
     * misled by an inconsistent one.
     */
    Optional<String> misledBy(Problem problem) {
        if (!takesWeight()) {
            return Optional.empty();
        }
        return forgets() ? problem.overestimate() : problem.heuristicFlaw();
    }

    /** Refuses a problem that the solver cannot run on, naming what it needs. */
    public Program<Solution> program(Problem problem) {
        unmetNeed(problem).ifPresent(need -> {
            throw new UnmetNeed(need, title + " needs " + need.words() + ". " + need.fault(problem));
        });
        return new Program<>(
                id, run -> factory.apply(run, problem), problem.rules().marksCells() ? MarkedListings.of(id) : null);
    }
}
