package clew.run.problem;

import clew.format.problem.ProblemLegend;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.solve.Blocked;
import clew.solve.Outcome;
import clew.solve.Search;
import clew.solve.Solution;
import clew.solve.catalogue.Guarantee;
import clew.solve.catalogue.Solver;
import clew.space.Goals;
import clew.space.Problem;
import clew.trace.Program;
import java.util.List;
import java.util.Set;

/**
 * A search that is run to answer a well-known problem.
 *
 * @param ownRules whether the rules are those that the problem sets
 * @param ownSearch whether the solver and all its settings are too
 */
public record Attempt(KnownProblem known, Solver solver, Problem problem, boolean ownRules, boolean ownSearch) {

    public Program<Solution> program() {
        boolean blocked = known.legend().ends().hasRoute() && Blocked.applies(problem);
        Program<Solution> plain = blocked ? Blocked.program(problem) : solver.program(problem);
        boolean listed = ownSearch && couldBeInput(problem.maze(), blocked);
        boolean narrated = listed && !blocked;
        return new Program<>(
                plain.id(),
                narrated ? Search.withoutWalkingBack(plain.instance()) : plain.instance(),
                listed ? known.listings() : plain.listings(),
                new Program.Wording<>(
                        known.theme(),
                        known.wallName(),
                        narrated ? known.captions() : null,
                        (solution, own) -> lastCaption(solution, own, narrated)));
    }

    /**
     * Whether the problem's input could have described this maze. The problem's own listing is shown only then, since
     * it would be untrue of any other.
     */
    private boolean couldBeInput(Maze maze, boolean blocked) {
        ProblemLegend legend = known.legend();
        boolean ground = maze.shape() instanceof Grid
                && maze.walls() == Walls.BLOCK
                && !maze.hasTerrain()
                && (!maze.hasItems() || !legend.items().isEmpty())
                && maze.hasHeights() == !legend.heights().isEmpty();
        boolean oneEach = maze.startCount() <= 1 && maze.goals().size() <= 1;
        return ground
                && switch (legend.ends()) {
                    case CORNERS ->
                        maze.starts().equals(maze.isWall(0) ? List.of() : List.of(0))
                                && maze.goals()
                                        .equals(maze.isWall(maze.size() - 1) ? List.of() : List.of(maze.size() - 1));
                    case STATED -> oneEach;
                    case MARKED -> oneEach && !blocked;
                    // With one goal there is no tour, and A* has its ordinary estimate.
                    case TOUR -> maze.startCount() == 1 && problem.rules().goals() != Goals.ANY;
                    case SOURCES, NONE -> true;
                };
    }

    /**
     * The run's last caption, with the problem's answer in it. If the answer may be wrong, the solver's own caption
     * stays, since that compares its route with the best.
     */
    private String lastCaption(Solution solution, String own, boolean narrated) {
        Answer answer = answer(solution);
        if (!answer.exact()) {
            return own;
        }
        return wasBlocked(solution)
                ? own + " The answer is " + answer.text() + "."
                : answer.sentence() + (narrated ? " " + own : "");
    }

    /**
     * Whether the search never began because an end is blocked. The solution shows this, so that showing an answer
     * needs no search of the maze.
     */
    private static boolean wasBlocked(Solution solution) {
        return solution.outcome() == Outcome.NO_PATH && solution.expansions() == 0;
    }

    public Answer answer(Solution solution) {
        if (solution.exhausted()) {
            return new Answer(
                    Measure.NO_WAY,
                    false,
                    "Marking cells, the search ends without a route, which does not prove that there is none.");
        }
        if (solution.outcome() == Outcome.GAVE_UP) {
            return new Answer(null, false, "The search gave up, so the answer is not known.");
        }
        Object value = known.measure().of(solution).orElse(null);
        if (value == null) {
            return new Answer(null, false, solver.title() + " does not work out what this problem asks for.");
        }
        String doubt = doubt(solution);
        boolean noWay = value.equals(Measure.NO_WAY) || value.equals(List.of());
        return new Answer(value, doubt.isEmpty(), doubt.isEmpty() ? known.meaning(noWay) : doubt);
    }

    /** Why the result may not be the problem's answer; empty if it is. */
    private String doubt(Solution solution) {
        if (!ownRules) {
            return "These are not the problem's own rules, so its answer may differ.";
        }
        if (wasBlocked(solution)) {
            return "";
        }
        if (problem.rules().marksCells()) {
            return "Marking cells, not states, may miss the best route or every route.";
        }
        Set<Guarantee> sure = solver.guarantees(problem);
        return known.measure()
                .needs()
                .filter(needed -> solution.found() && !sure.contains(needed))
                .map(needed -> solver.title() + " does not promise the "
                        + (needed == Guarantee.LEAST_COST ? "least cost" : "fewest moves")
                        + " here, so the problem's answer may be lower.")
                .orElse("");
    }
}
