package clew.run.address;

import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemInput;
import clew.format.reading.Cell;
import clew.maze.Maze;
import clew.run.problem.Attempt;
import clew.run.problem.KnownProblem;
import clew.space.Marking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The parameter that names a {@link KnownProblem}. It stands for that problem's settings, wherever none is given. */
public final class ProblemParameter {
    public static final Parameter<Optional<KnownProblem>> PROBLEM = Parameter.choice(
            "problem",
            KnownProblem.ALL.toArray(KnownProblem[]::new),
            KnownProblem::id,
            "A well-known problem. It sets a posted grid's legend and ends, the rules and the solver,"
                    + " and other parameters override those");

    private ProblemParameter() {}

    /** The parameters, and after them their problem's, so that the first of each name is the one in force. */
    static Params withSettings(Params params) {
        return PROBLEM.read(params)
                .map(known -> params.and(Params.parse(known.settings())))
                .orElse(params);
    }

    /**
     * Puts the problem's id in front of a search's parameters. Where the search uses Clew's default and the problem
     * sets something else, the default is spelled out, or the problem's setting would apply.
     */
    static Params naming(KnownProblem known, SearchOptions options, Params search) {
        Params all = Params.NONE.and(PROBLEM.name(), known.id()).and(search);
        for (Params.Param setting : Params.parse(known.settings()).list()) {
            if (!search.has(setting.name())) {
                all = all.andUnless(setting.name(), usual(setting.name(), options), setting.value());
            }
        }
        return all;
    }

    /**
     * Adds the problem to a form's fields without changing the rules that they ask for. If that is impossible, as when
     * the problem has turn costs and the form has none, the fields are returned as they are.
     */
    public static Params posing(KnownProblem known, Params fields) {
        SearchOptions wanted = SearchOptions.parse(fields);
        Params named = naming(known, wanted, wanted.params());
        return SearchOptions.parse(named).rules().equals(wanted.rules()) ? named : fields;
    }

    private static String usual(String name, SearchOptions options) {
        if (name.equals(SearchOptions.ORDER.name())) {
            return options.order().id();
        }
        Parameter.Values values = SearchOptions.DECLARED.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst()
                .orElseThrow()
                .values();
        if (values instanceof Parameter.OneOf choice) {
            return String.valueOf(choice.absent());
        }
        if (values instanceof Parameter.Decimal) {
            return "";
        }
        return values instanceof Parameter.Whole whole ? Integer.toString(whole.absent()) : "false";
    }

    static Attempt attempt(KnownProblem known, SearchOptions options, Maze maze) {
        SearchOptions own = own(known, options);
        return new Attempt(known, options.solver(), options.on(maze), keepsRules(known, options), options.equals(own));
    }

    /** Whether the search may make just the moves that the problem allows, whichever solver makes them. */
    private static boolean keepsRules(KnownProblem known, SearchOptions options) {
        SearchOptions own = own(known, options);
        return options.diagonals() == own.diagonals()
                && options.corners() == own.corners()
                && options.rules().marking(Marking.STATES).equals(own.rules());
    }

    /**
     * The search that the problem itself sets. If its input says how many walls may be broken, that number is taken
     * from {@code options}.
     */
    public static SearchOptions own(KnownProblem known, SearchOptions options) {
        int breaks = known.legend().takesBreaks() ? options.rules().breaks() : 0;
        return SearchOptions.parse(
                Params.NONE.and(PROBLEM.name(), known.id()).and(RuleParameters.BREAKS.name(), breaks));
    }

    public static ChosenEnds ends(Params params) {
        return new ChosenEnds(cells(MazeAddress.START, params), cells(MazeAddress.GOAL, params));
    }

    private static List<Cell> cells(Parameter<List<String>> end, Params params) {
        return end.read(params).stream()
                .map(text -> Position.parse(end.name(), text))
                .map(position -> new Cell(position.row(), position.col()))
                .toList();
    }

    /** How an input was read with these parameters, in sentences. */
    public static List<String> notes(Params params, ProblemInput input) {
        List<String> notes = new ArrayList<>(input.notes());
        boolean given = params.has(RuleParameters.BREAKS.name());
        if (given && input.breaks().isPresent()) {
            notes.add("The parameter breaks takes the place of the text's own number.");
        } else if (!given
                && input.breaks().isEmpty()
                && PROBLEM.read(params).orElseThrow().legend().takesBreaks()) {
            notes.add("No k was given, so no wall may be broken. To give one, write k = 1 after the grid.");
        }
        return notes;
    }

    /**
     * The address of the run for a problem's input. The start and goal parameters are dropped, since the input was read
     * with them and its maze has those ends already.
     */
    public static Address address(Params params, ProblemInput input) {
        Params rest = params.without(MazeAddress.START.name(), MazeAddress.GOAL.name());
        return Address.parse(
                input.breaks()
                        .map(breaks -> rest.and(RuleParameters.BREAKS.name(), breaks))
                        .orElse(rest),
                MazeSource.of(input.reading().maze()));
    }
}
