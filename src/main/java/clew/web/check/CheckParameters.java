package clew.web.check;

import clew.learn.check.Judge;
import clew.learn.check.output.Coordinates;
import clew.learn.check.output.Printout;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.space.Heuristic;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What an address says about how to check an output. */
public final class CheckParameters {
    static final Parameter<Optional<Heuristic>> HEURISTIC = Parameter.choice(
            "heuristic",
            Heuristic.values(),
            Heuristic::id,
            "For astar and greedy on a square; without it, any is accepted");
    static final Parameter<Boolean> STRICT = Parameter.flag("strict", "Accepts only the textbook's form of the search");
    static final Parameter<Coordinates> COORDINATES = Parameter.choice(
            "coordinates",
            Coordinates.values(),
            Coordinates::id,
            Coordinates.USUAL,
            "How the output names a cell. usual is row first and from 0, unless labels such as x and y say otherwise");
    static final Parameter<List<String>> LINES =
            Parameter.texts("lines", "The lines to take, by an id from an earlier answer. It may repeat");

    public static final List<Parameter<?>> DECLARED = List.of(
            SearchOptions.SOLVER,
            SearchOptions.DIAGONALS,
            SearchOptions.CORNERS,
            HEURISTIC,
            STRICT,
            COORDINATES,
            LINES);

    private static final Pattern BETWEEN_IDS = Pattern.compile("[\\s,\\[\\]\"]+");
    private static final int MAX_IDS = 100;

    private CheckParameters() {}

    static Printout read(String output, Judge judge, Params params) {
        List<String> ids = LINES.read(params).stream()
                .flatMap(BETWEEN_IDS::splitAsStream)
                .filter(id -> !id.isEmpty())
                .limit(MAX_IDS)
                .toList();
        return Printout.read(output, judge, COORDINATES.read(params), ids);
    }

    /** Those that say how the output is read, and not what it is held to. */
    static Params reading(Params params) {
        return params.only(List.of(COORDINATES.name(), LINES.name()));
    }
}
