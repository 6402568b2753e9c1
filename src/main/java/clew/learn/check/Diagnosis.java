package clew.learn.check;

import clew.learn.check.DepthFirstValidator.Backing;
import clew.learn.check.FrontierValidator.Marking;
import clew.learn.check.HeapValidator.Pricing;
import clew.learn.check.HeapValidator.Ranking;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the causes of a wrong run or path. A bug is named only if a search with that bug gives every cell of it. */
final class Diagnosis {
    private final Judge judge;
    private final Check check;
    private final SearchGraph graph;
    private final List<Spot> spots;
    private final SearchForms forms;
    private final List<Cause> causes = new ArrayList<>();

    Diagnosis(Judge judge, List<Spot> spots) {
        this.judge = judge;
        this.spots = spots;
        check = judge.check;
        graph = judge.graph;
        forms = new SearchForms(graph, spots);
    }

    List<Cause> ofVisits() {
        if (check.usesHeap()) {
            heapBugs();
        } else {
            name(Cause.QUEUE_FOR_STACK, check.isDepthFirst() && isRightFor(Solver.BFS, graph.moves));
        }
        name(Cause.STACK_FOR_QUEUE, !check.isDepthFirst() && isRightFor(Solver.DFS, graph.moves));
        name(Cause.RESULT_IGNORED, turnsBackAtGoal());
        name(Cause.INDEX_WRAPS, wraps(wrapping -> fits(wrapping, spots, validator -> true)));
        name(Cause.PRINTED_BEFORE_TEST, printsEveryTry());
        name(
                Cause.VISITED_TWICE,
                causes.isEmpty() && forms.repeats() && (neverMarks() || judge.accepts(firstVisits())));
        return withMisprintsAndOtherMoves();
    }

    List<Cause> ofPath() {
        if (spots.isEmpty()) {
            return List.of();
        }
        name(Cause.COSTS_IGNORED, check.heedsCosts() && isRightFor(Solver.BFS, graph.moves));
        // This applies to a path too, since a search that overestimates often visits only the cells of its route.
        name(Cause.HEURISTIC_TOO_HIGH, overestimates());
        name(Cause.INDEX_WRAPS, wraps(wrapping -> new RouteValidator(wrapping, true).follows(spots)));
        return withMisprintsAndOtherMoves();
    }

    private void name(Cause cause, boolean reproduces) {
        if (reproduces) {
            causes.add(cause);
        }
    }

    private boolean isRightFor(Solver solver, StateSpace moves) {
        Heuristic heuristic = solver == check.solver() ? check.heuristic() : null;
        return new Check(moves, solver, heuristic, false, check.subject())
                .judge()
                .accepts(spots);
    }

    /** Whether some right form of the search, in this graph, gives the cells and ends as wanted. */
    private boolean fits(SearchGraph seen, List<Spot> cells, Predicate<Validator> end) {
        return new SearchForms(seen, cells)
                .of(check.solver(), check.heuristic()).stream()
                        .map(form -> form.validator().get())
                        .anyMatch(validator -> validator.follows(cells) && end.test(validator));
    }

    private void heapBugs() {
        Solver solver = check.solver();
        Pricing right = (soFar, from, to) -> soFar + graph.cost(from, to);
        List<@Nullable Heuristic> none = Collections.singletonList(null);
        List<? extends @Nullable Heuristic> own = solver.usesHeuristic() ? forms.heuristics(check.heuristic()) : none;
        name(Cause.GOAL_TESTED_EARLY, fits(graph, spots, Validator::foundEarly));
        name(
                Cause.OTHER_HEURISTIC,
                check.heuristic() != null
                        && new Check(graph.moves, solver, null, false, Subject.VISITS)
                                .judge()
                                .accepts(spots));
        name(Cause.HEURISTIC_IGNORED, solver == Solver.ASTAR && isRightFor(Solver.DIJKSTRA, graph.moves));
        name(Cause.HEURISTIC_ONLY, solver == Solver.ASTAR && heapGives(own, right, Ranking.GREEDY));
        name(Cause.COST_ADDED, solver == Solver.GREEDY && isRightFor(Solver.ASTAR, graph.moves));
        // Bugs that leave fewer ties are tried first, since they are less likely to fit by chance.
        name(Cause.HEAP_BY_CELL, sortKeys().stream().anyMatch(ranking -> heapGives(none, right, ranking)));
        if (check.heedsCosts()) {
            name(Cause.LARGEST_FIRST, heapGives(none, right, (cost, cell) -> -cost));
            costBugs(own);
        }
        name(Cause.HEURISTIC_TOO_HIGH, overestimates());
    }

    private boolean overestimates() {
        return check.solver() == Solver.ASTAR
                && graph.maze.isSquare()
                && Stream.of(Overestimate.values())
                        .anyMatch(wrong -> heapGives(
                                Collections.<@Nullable Heuristic>singletonList(null),
                                (soFar, from, to) -> soFar + graph.cost(from, to),
                                (cost, cell) -> cost + Cost.STRAIGHT * graph.toNearestGoal(cell, wrong::of)));
    }

    /** How a heap sorts cells whose entries begin with the cell. A program may hold a node's name as text or as a number. */
    private List<Ranking> sortKeys() {
        if (!graph.terms.isGraph()) {
            return List.of((cost, cell) -> cell);
        }
        List<String> names =
                graph.shape.cells().mapToObj(graph.shape::name).sorted().toList();
        List<String> numbers =
                names.stream().sorted(Comparator.comparingInt(String::length)).toList();
        return (names.stream().allMatch(name -> name.matches("[0-9]+")) ? Stream.of(names, numbers) : Stream.of(names))
                .<Ranking>map(sorted -> (cost, node) -> sorted.indexOf(graph.shape.name(node)))
                .toList();
    }

    private void costBugs(List<? extends @Nullable Heuristic> own) {
        Ranking least = Ranking.BY_COST;
        boolean terrain = graph.maze.hasTerrain();
        boolean edgeCosts = graph.shape instanceof Graph weighted && weighted.hasCosts();
        boolean diagonals = graph.moves.diagonals();
        name(
                Cause.COST_OF_CELL_LEFT,
                terrain && heapGives(own, (soFar, from, to) -> soFar + graph.terrain(from) * length(from, to), least));
        name(
                Cause.DIAGONAL_COST,
                terrain
                        && diagonals
                        && heapGives(own, (soFar, from, to) -> soFar + graph.terrain(to) * Cost.STRAIGHT, least));
        Pricing byLength = (soFar, from, to) -> soFar + length(from, to);
        name(
                Cause.COSTS_IGNORED,
                (terrain && heapGives(own, byLength, least))
                        || ((diagonals || edgeCosts)
                                && heapGives(own, (soFar, from, to) -> soFar + Cost.STRAIGHT, least)));
        // This bug is tried only where moves have costs. Otherwise all entries would tie, and any order would fit it.
        name(
                Cause.COSTS_NOT_ADDED,
                (terrain || edgeCosts) && heapGives(own, (soFar, from, to) -> graph.cost(from, to), least));
        name(
                Cause.DIAGONAL_ROUNDED,
                causes.isEmpty()
                        && diagonals
                        && Stream.of(140, 141, 150).anyMatch(percent -> heapGives(own, withDiagonal(percent), least)));
        HeapPolicy once = new HeapPolicy(HeapPolicy.Push.ONLY_ONCE, HeapPolicy.Stale.SKIPPED, false);
        name(
                Cause.COST_NOT_UPDATED,
                causes.stream().allMatch(Cause.DIAGONAL_ROUNDED::equals)
                        && own.stream()
                                .anyMatch(h ->
                                        HeapValidator.of(graph, h, once, least).accepts(spots)));
    }

    /** In whole hundredths, so that routes tie exactly. */
    private Pricing withDiagonal(int percent) {
        return (soFar, from, to) ->
                soFar + graph.terrain(to) * (Cost.STRAIGHT / 100) * (length(from, to) == Cost.STRAIGHT ? 100 : percent);
    }

    private long length(int from, int to) {
        return graph.cost(from, to) / graph.terrain(to);
    }

    private boolean heapGives(List<? extends @Nullable Heuristic> heuristics, Pricing pricing, Ranking ranking) {
        List<SearchForm> buggy = new ArrayList<>();
        for (Heuristic heuristic : heuristics) {
            for (HeapPolicy policy : HeapPolicy.all(forms.repeats())) {
                buggy.add(SearchForm.textbook(() -> new HeapValidator(graph, heuristic, policy, pricing, ranking)));
            }
        }
        return forms.withEarlyTests(buggy).stream()
                .anyMatch(form -> form.validator().get().accepts(spots));
    }

    /** Such a search may return before it marks the goal, and then prints the goal each time that it gets there. */
    private boolean turnsBackAtGoal() {
        BitSet found = new BitSet();
        List<Spot> goalsOnce = spots.stream()
                .filter(spot -> !graph.isGoal(graph.cell(spot)) || isFirst(graph.cell(spot), found))
                .toList();
        Validator recursion = new DepthFirstValidator(graph.withNoWayOnFromGoals(), Backing.SILENTLY);
        return check.isDepthFirst() && !found.isEmpty() && recursion.follows(goalsOnce) && recursion.isExhausted();
    }

    private boolean isMatrix() {
        return graph.shape instanceof Grid && graph.maze.walls() == Walls.BLOCK;
    }

    /** The program may end anywhere, with an error for an index that is too large. */
    private boolean wraps(Predicate<SearchGraph> gives) {
        return isMatrix()
                && spots.stream().anyMatch(Spot::isNegative)
                && Stream.of(false, true)
                        .map(marksInGrid -> new WrappingGraph(graph.moves, spots, marksInGrid))
                        .anyMatch(gives);
    }

    /** A search that takes all the neighbours of an open cell, and tests each only after it has printed it. */
    private boolean printsEveryTry() {
        if (check.usesHeap() || !isMatrix()) {
            return false;
        }
        Validator tries =
                new FrontierValidator(new UntestedGraph(graph.moves), check.isDepthFirst(), Marking.ON_POP_ADDING_ALL);
        return tries.accepts(spots);
    }

    /**
     * Whether a search that marks nothing as visited gives these cells. Such a search may never end, so the cells need
     * only be the beginning of its run.
     */
    private boolean neverMarks() {
        return !check.usesHeap() && new FrontierValidator(graph, check.isDepthFirst(), Marking.NEVER).follows(spots);
    }

    private List<Spot> firstVisits() {
        BitSet seen = new BitSet();
        return spots.stream()
                .filter(spot -> graph.cell(spot) < 0 || isFirst(graph.cell(spot), seen))
                .toList();
    }

    private static boolean isFirst(int cell, BitSet seen) {
        boolean first = !seen.get(cell);
        seen.set(cell);
        return first;
    }

    private List<Cause> withMisprintsAndOtherMoves() {
        if (graph.shape instanceof Tiling) {
            name(Cause.SWAPPED, isRightIf(Spot::swapped));
            name(Cause.COUNTED_FROM_ONE, isRightIf(spot -> new Spot(spot.row() - 1, spot.col() - 1)));
            name(
                    Cause.SWAPPED_AND_FROM_ONE,
                    !causes.contains(Cause.COUNTED_FROM_ONE)
                            && isRightIf(spot -> new Spot(spot.col() - 1, spot.row() - 1)));
        }
        name(Cause.START_LEFT_OUT, !spots.isEmpty() && judge.accepts(withStart(spots)));
        List<Spot> backwards = new ArrayList<>(spots);
        Collections.reverse(backwards);
        name(Cause.BACKWARDS, isRight(backwards));
        if (!spots.isEmpty() && graph.cell(spots.get(0)) == graph.start()) {
            if (graph.shape instanceof Graph drawn) {
                otherEdges(drawn);
            } else if (causes.isEmpty() && graph.maze.isSquare()) {
                otherMoves();
            }
        }
        return List.copyOf(causes);
    }

    private void otherEdges(Graph drawn) {
        if (drawn.directed()) {
            SearchGraph bothWays = graph.withEdgesBothWays();
            name(
                    Cause.ARROWS_IGNORED,
                    check.subject() == Subject.VISITS
                            ? fits(bothWays, spots, Validator::mayStop)
                            : !judge.isRoute(spots) && new RouteValidator(bothWays, true).accepts(spots));
        } else {
            Maze oneWay = Maze.of(new Graph(drawn.nodes(), drawn.edges(), true), graph.start(), graph.maze.goals());
            name(Cause.EDGES_ONE_WAY, isRightFor(check.solver(), StateSpace.of(oneWay)));
        }
    }

    private void otherMoves() {
        StateSpace moves = graph.moves;
        if (!moves.diagonals()) {
            name(Cause.DIAGONALS_TAKEN, isRightWith(true, Corners.KEEP) || isRightWith(true, Corners.CUT));
        } else if (isRightWith(false, Corners.KEEP)) {
            causes.add(Cause.DIAGONALS_LEFT_OUT);
        } else if (moves.cutsCorners()) {
            name(Cause.CORNERS_KEPT, isRightWith(true, Corners.KEEP));
        } else {
            name(Cause.CORNERS_CUT, isRightWith(true, Corners.CUT));
        }
    }

    private boolean isRightWith(boolean diagonals, Corners corners) {
        return isRightFor(check.solver(), new Problem(graph.maze, Order.DEFAULT, diagonals, corners).space());
    }

    private boolean isRightIf(UnaryOperator<Spot> mend) {
        return isRight(spots.stream().map(mend).toList());
    }

    private boolean isRight(List<Spot> mended) {
        boolean mayLeaveOutStart = check.subject() == Subject.PATH && !check.strict();
        return judge.accepts(mended) || (mayLeaveOutStart && judge.accepts(withStart(mended)));
    }

    private List<Spot> withStart(List<Spot> rest) {
        return Stream.concat(Stream.of(graph.spot(graph.start())), rest.stream())
                .toList();
    }
}
