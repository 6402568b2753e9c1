package clew.run.address;

import clew.Refusal;
import clew.maze.Maze;
import clew.run.problem.Attempt;
import clew.run.problem.KnownProblem;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.space.Rules;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of an address that decides the search.
 *
 * @param known the well-known problem that it is to answer, if any
 */
public record SearchOptions(
        Solver solver,
        Order order,
        boolean diagonals,
        Corners corners,
        Heuristic heuristic,
        double weight,
        Rules rules,
        @Nullable KnownProblem known) {
    public static final Parameter<Solver> SOLVER =
            Parameter.choice("solver", Solver.values(), Solver::id, Solver.BFS, "The search algorithm");
    public static final Parameter<Optional<String>> ORDER = Parameter.text(
            "order", "The order in which neighbours are tried, such as drul; by default the solver's own");
    public static final Parameter<Boolean> DIAGONALS = Parameter.flag("diagonals", "Allows diagonal moves");
    public static final Parameter<Corners> CORNERS = Parameter.choice(
            "corners",
            Corners.values(),
            Corners::id,
            Corners.KEEP,
            "With diagonals: keep needs both ways round a corner open; cut needs only the cell entered,"
                    + " or among thin walls one way round");
    public static final Parameter<Optional<Heuristic>> HEURISTIC = Parameter.choice(
            "heuristic", Heuristic.values(), Heuristic::id, "By default the tightest that never overestimates");

    public static final Parameter<Optional<BigDecimal>> WEIGHT =
            Parameter.decimal("weight", 10, "Multiplies the heuristic; by default 1");

    public static final List<Parameter<?>> DECLARED = Stream.concat(
                    Stream.<Parameter<?>>of(
                            ProblemParameter.PROBLEM, SOLVER, ORDER, DIAGONALS, CORNERS, HEURISTIC, WEIGHT),
                    RuleParameters.DECLARED.stream())
            .toList();
    public static final List<String> PARAMETERS =
            DECLARED.stream().map(Parameter::name).toList();

    /** Without diagonals the rule for corners changes nothing, so it is dropped and the run has one address. */
    public SearchOptions {
        corners = diagonals ? corners : Corners.KEEP;
    }

    /** A solver with its defaults. */
    public static SearchOptions of(Solver solver) {
        return parse(Params.NONE, solver);
    }

    public static SearchOptions parse(Params params) {
        return parse(params, SOLVER.read(ProblemParameter.withSettings(params)));
    }

    public static SearchOptions parse(Params given, Solver solver) {
        Params params = ProblemParameter.withSettings(given);
        boolean diagonals = DIAGONALS.read(params);
        return new SearchOptions(
                solver,
                ORDER.read(params).map(Order::parse).orElse(solver.defaultOrder()),
                diagonals,
                CORNERS.read(params),
                HEURISTIC.read(params).orElse(Heuristic.tightest(diagonals)),
                WEIGHT.read(params).map(BigDecimal::doubleValue).orElse(1.0),
                RuleParameters.read(params),
                ProblemParameter.PROBLEM.read(params).orElse(null));
    }

    public Params params() {
        return known == null ? search() : ProblemParameter.naming(known, this, search());
    }

    private Params search() {
        return Params.NONE
                .and("solver", solver.id())
                .andUnless("order", order.equals(solver.defaultOrder()) ? "" : order.id(), "")
                .andUnless("diagonals", diagonals, false)
                .andUnless("corners", corners.id(), Corners.KEEP.id())
                .andUnless(
                        "heuristic",
                        heuristic.id(),
                        Heuristic.tightest(diagonals).id())
                .andUnless("weight", weightWords(), "1")
                .and(RuleParameters.of(rules));
    }

    /** "1.5". */
    public String weightWords() {
        return BigDecimal.valueOf(weight).stripTrailingZeros().toPlainString();
    }

    /** A sentence on the rule for corners; empty without diagonals. */
    public String cornerRule() {
        return diagonals ? corners.words() + "." : "";
    }

    /** Empty unless the search is to answer a well-known problem. */
    public Optional<Attempt> attempt(Maze maze) {
        return Optional.ofNullable(known).map(problem -> ProblemParameter.attempt(problem, this, maze));
    }

    /** With these rules in place of its own, and so for no well-known problem. */
    public SearchOptions with(Rules other) {
        return new SearchOptions(solver, order, diagonals, corners, heuristic, weight, other, null);
    }

    /**
     * These options, if they can search the maze. Otherwise the default solver with the same rules, and if that cannot
     * search it either, the default solver with no rules.
     */
    public SearchOptions suitedTo(Maze maze) {
        SearchOptions usual = parse(Params.NONE);
        return Stream.of(this, usual.with(rules))
                .filter(options -> options.canSearch(maze))
                .findFirst()
                .orElse(usual);
    }

    private boolean canSearch(Maze maze) {
        try {
            return solver.unmetNeed(on(maze)).isEmpty();
        } catch (Refusal unsuited) {
            return false;
        }
    }

    public Problem on(Maze maze) {
        return new Problem(maze, order, diagonals, corners, heuristic, weight, rules);
    }
}
