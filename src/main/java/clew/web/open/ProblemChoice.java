package clew.web.open;

import clew.format.reading.SavedSearch;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.run.address.SavedParameters;
import clew.run.address.SearchOptions;
import clew.run.problem.KnownProblem;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * The Open page's list of well-known problems. Its field is not called {@code problem}, since the page's address may
 * have that parameter too.
 */
final class ProblemChoice {
    static final String FIELD = "as-problem";
    private static final String NONE = "none";

    private ProblemChoice() {}

    /** The parameters, with the chosen problem in place of the search that the user came with. */
    static Params applied(Params params) {
        return params.text(FIELD)
                .map(chosen -> params.without(SearchOptions.PARAMETERS.toArray(String[]::new))
                        .andUnless(ProblemParameter.PROBLEM.name(), chosen, NONE))
                .orElse(params);
    }

    /** The same, with a save file's problem taken as the choice unless the user has made one. */
    static Params applied(Params params, SavedSearch saved) {
        boolean asSaved =
                saved.hasProblem() && params.text(FIELD).orElse(saved.problem()).equalsIgnoreCase(saved.problem());
        return asSaved ? SavedParameters.replaced(params, saved) : applied(params);
    }

    static List<Option> options(Params applied) {
        String chosen = applied.text(ProblemParameter.PROBLEM.name()).orElse(NONE);
        List<Option> options =
                new ArrayList<>(Option.of(KnownProblem.ALL, KnownProblem::id, KnownProblem::title, chosen));
        options.add(0, new Option(NONE, "None: it is a maze", chosen.equals(NONE)));
        return options;
    }
}
