package clew.run.address;

import clew.Refusal;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.run.problem.KnownProblem;
import clew.space.Heuristic;
import clew.space.Problem;
import clew.space.Rules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Converts between a search's parameters and the part of them that a save file keeps. */
public final class SavedParameters {
    public static final List<String> NAMES = Stream.concat(
                    Stream.of(ProblemParameter.PROBLEM, SearchOptions.DIAGONALS, SearchOptions.CORNERS),
                    RuleParameters.DECLARED.stream())
            .map(parameter -> parameter.name())
            .toList();

    private SavedParameters() {}

    /** Rules that make no sense in the maze are refused, and those that change nothing are left out unless a problem sets them. */
    public static SavedSearch toSave(SearchOptions options, Maze maze) {
        Rules inForce =
                new Problem(maze, options.order(), false).with(options.rules()).rules();
        KnownProblem known = options.known();
        return new SavedSearch(
                known == null ? inForce : options.rules(),
                options.diagonals() && maze.isSquare(),
                options.corners(),
                known == null ? "" : known.id());
    }

    /**
     * The parameters, with those that they lack filled in from a save file. If they name a different problem from the
     * file's, nothing is taken from the file.
     */
    public static Params orSaved(Params params, SavedSearch saved) {
        boolean another = params.text(ProblemParameter.PROBLEM.name())
                .filter(id -> !id.equalsIgnoreCase(saved.problem()))
                .isPresent();
        return another ? params : params.and(of(saved));
    }

    /** The parameters, with every one that a save file can hold replaced by the file's own. */
    public static Params replaced(Params params, SavedSearch saved) {
        List<String> names = saved.hasProblem() ? SearchOptions.PARAMETERS : NAMES;
        return params.without(names.toArray(String[]::new)).and(of(saved));
    }

    private static Params of(SavedSearch saved) {
        KnownProblem known = saved.hasProblem() ? known(saved.problem()) : null;
        SearchOptions usual =
                SearchOptions.parse(Params.NONE.andUnless(ProblemParameter.PROBLEM.name(), saved.problem(), ""));
        return new SearchOptions(
                        usual.solver(),
                        usual.order(),
                        saved.diagonals(),
                        saved.corners(),
                        Heuristic.tightest(saved.diagonals()),
                        usual.weight(),
                        saved.rules(),
                        known)
                .params()
                .only(NAMES);
    }

    private static KnownProblem known(String id) {
        return KnownProblem.ALL.stream()
                .filter(known -> known.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new Refusal(KnownProblem.ALL.stream()
                        .map(KnownProblem::id)
                        .collect(Collectors.joining(", ", "The save file's \"problem\" must be one of ", "."))));
    }
}
