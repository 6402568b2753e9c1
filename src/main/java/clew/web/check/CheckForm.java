package clew.web.check;

import clew.learn.check.Check;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Heuristic;
import clew.trace.listing.Language;
import clew.web.form.Option;
import clew.web.practice.SmallMazes;
import java.util.List;
import java.util.Locale;

/** The form as it was filled. */
public final class CheckForm {
    private static final List<Solver> OFFERED =
            List.of(Solver.DFS, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);
    private static final String[] FIELDS = {"solver", "check", "diagonals", "corners", "heuristic", "strict"};

    final Assignment assignment;
    final Params params;
    private final SearchOptions options;
    private final Coordinates coordinates;
    private final String output;
    private final OwnMaze ownMaze;

    CheckForm(Assignment assignment, Params params, String output, OwnMaze ownMaze) {
        this.assignment = assignment;
        this.params = params;
        this.output = output;
        this.ownMaze = ownMaze;
        options = assignment.address().options();
        coordinates = CheckParameters.COORDINATES.read(params);
    }

    public String output() {
        return output;
    }

    public OwnMaze ownMaze() {
        return ownMaze;
    }

    public String typed(String field) {
        return params.text(field).orElse("");
    }

    /** Names the maze; the form's fields give the rest. */
    public String query() {
        // A pasted maze that is too large for a link may not be in the store yet, so the query does not name it. The
        // form sends its text again anyway.
        boolean unkept = ownMaze.source() != null && assignment.address().kept();
        return unkept ? "" : assignment.params().without(FIELDS).query();
    }

    public List<Option> solvers() {
        return Option.of(OFFERED, Solver::id, Solver::title, nearest().id());
    }

    /** Says so if the address names a solver that cannot be checked. */
    public String substitution() {
        return Check.SOLVERS.contains(options.solver())
                ? ""
                : "Clew checks these five searches, and not “"
                        + options.solver().title() + "”.";
    }

    private Solver nearest() {
        return OFFERED.contains(options.solver()) ? options.solver() : Solver.DFS;
    }

    public List<Option> subjects(ShapeOffer offer) {
        return Option.of(
                List.of(Subject.values()),
                Subject::id,
                each -> each == Subject.VISITS ? offer.say("The cells that it visited") : "The path that it found",
                assignment.subject().id());
    }

    public List<Option> heuristics() {
        Heuristic named = assignment.heuristic();
        return Option.of(
                List.of(Heuristic.values()),
                Heuristic::id,
                each -> each.id().substring(0, 1).toUpperCase(Locale.ROOT)
                        + each.id().substring(1),
                named == null ? "" : named.id());
    }

    public List<Option> coordinates() {
        return Option.of(
                List.of(Coordinates.values()),
                Coordinates::id,
                each -> each == Coordinates.USUAL ? "Row first, or as labelled" : each.words(),
                coordinates.id());
    }

    public boolean diagonals() {
        return options.diagonals();
    }

    public boolean cutsCorners() {
        return options.corners() == Corners.CUT;
    }

    public boolean strict() {
        return assignment.strict();
    }

    public boolean worked() {
        return params.text("worked").isPresent();
    }

    /** The rules in force that the maze does not show, as sentences. */
    public String rulesInForce() {
        return (options.cornerRule() + (strict() ? " Only the textbook’s form is accepted." : "")).strip();
    }

    public List<Option> languages() {
        return Option.of(List.of(Language.values()), Language::id, Language::title, "");
    }

    public String anotherLink() {
        return "/check?"
                + SmallMazes.another(assignment.address(), nearest())
                        .and("solver", nearest().id())
                        .and(assignment.params().only(List.of(FIELDS)).without("solver"))
                        .query();
    }
}
