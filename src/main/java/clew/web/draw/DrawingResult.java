package clew.web.draw;

import clew.Refusal;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.SearchOptions;
import clew.shape.Cost;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.web.home.RuleFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a solver makes of a drawing. Cells are their places in reading order.
 *
 * @param maze the query that names the drawing
 * @param rules the query that names the search
 * @param playable the rules for the player: the same, unless the solver cannot run on this maze
 * @param kept its digest in the store if it is too large for a link, else empty
 * @param unkept why it has no address, if it is too large for a link and the store cannot keep it; else empty
 */
record DrawingResult(
        String maze,
        String rules,
        String playable,
        String kept,
        String unkept,
        String summary,
        List<Integer> path,
        List<Integer> visits,
        Figures figures) {

    record Figures(
            @Nullable Integer moves,
            @Nullable Double cost,
            @Nullable Integer visited) {}

    static DrawingResult of(Address address, Solution solution) {
        Figures figures = solution.found()
                ? new Figures(solution.moves(), Double.valueOf(Cost.text(solution.cost())), solution.visited())
                : new Figures(null, null, solution.visited());
        return new DrawingResult(
                address.maze().params().query(),
                address.options().params().query(),
                address.options().params().query(),
                keptId(address),
                "",
                (summary(address.options(), solution) + " " + address.options().cornerRule()).strip(),
                solution.route(),
                solution.visits().distinct().boxed().toList(),
                figures);
    }

    /** The drawing still gets its link, so that nothing is lost. */
    static DrawingResult refused(Address address, Maze maze, Refusal refusal) {
        SearchOptions playable = address.options().suitedTo(maze);
        String instead = playable.equals(address.options())
                ? " The player will go without the rules."
                : " The player will use breadth-first search instead"
                        + (playable.rules().equals(address.options().rules()) ? "." : ", without the rules.");
        return new DrawingResult(
                address.maze().params().query(),
                address.options().params().query(),
                playable.params().query(),
                keptId(address),
                "",
                refusal.inTermsOf(RuleFields.LABELS) + instead,
                List.of(),
                List.of(),
                new Figures(null, null, null));
    }

    DrawingResult unkept(String reason) {
        return new DrawingResult("", rules, playable, "", reason, summary, path, visits, figures);
    }

    private static String keptId(Address address) {
        return address.maze().source() instanceof MazeSource.Kept kept ? kept.id() : "";
    }

    private static String summary(SearchOptions options, Solution solution) {
        Solver solver = options.solver();
        Problem problem = options.on(solution.maze());
        String visited = count(solution.visited(), problem.isLayered() ? "state" : "cell");
        return switch (solution.outcome()) {
            case FOUND ->
                "%s finds a route of %s, and visits %s."
                        .formatted(solver.title(), count(solution.moves(), "move"), visited);
            case COMPLETE ->
                "%s: %s."
                        .formatted(
                                solver.title(), solution.finding().orElseThrow().words());
            case NO_PATH ->
                problem.hasRules()
                        ? "No path: no route from a start meets the rules."
                        : "No path: no goal can be reached from the start.";
            case GAVE_UP -> "%s gave up after visiting %s. A path may still exist.".formatted(solver.title(), visited);
        };
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
