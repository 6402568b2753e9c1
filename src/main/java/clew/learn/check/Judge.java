package clew.learn.check;

import clew.shape.Cost;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Judges lists of cells as one {@link Subject}. */
public abstract sealed class Judge permits VisitsJudge, PathJudge {
    /** A report, and the rules that it was made by. */
    record Ruling(Report report, Supplier<Validator> rules) {}

    final Check check;
    final SearchGraph graph;
    private @Nullable GoalDistances distances;

    Judge(Check check, SearchGraph graph) {
        this.check = check;
        this.graph = graph;
    }

    public final Check check() {
        return check;
    }

    /** Quicker than {@link #report}, since it looks for no cause. */
    public abstract boolean accepts(List<Spot> spots);

    public final Report report(List<Spot> spots) {
        return rule(spots).report();
    }

    /**
     * Judges the cells. If they are wrong as visits but right as a path, or the reverse, the report says so first. An
     * unbroken route that was handed in as a path is never called visits.
     */
    final Ruling rule(List<Spot> spots) {
        Ruling ruling = ruleAsGiven(spots);
        return ruling.report() instanceof Report.Wrong wrong
                        && wrong.spot() != null
                        && (check.subject() == Subject.VISITS || !isRoute(spots))
                        && check.withOtherSubject().judge().accepts(spots)
                ? new Ruling(wrong.mixedUp(check.subject(), graph.terms), ruling.rules())
                : ruling;
    }

    final boolean isRoute(List<Spot> spots) {
        return new RouteValidator(graph, true).accepts(spots);
    }

    abstract Ruling ruleAsGiven(List<Spot> spots);

    /** The moves or the cost of the best route, whichever the search heeds. */
    public final double distanceToGoal() {
        return Cost.value(distances().from(graph.start()));
    }

    public final boolean isSolvable() {
        return distances().isSolvable();
    }

    final GoalDistances distances() {
        if (distances == null) {
            distances = new GoalDistances(graph.moves, check.heedsCosts());
        }
        return distances;
    }

    /** For a validator that has stopped at one of the spots. */
    final Report.Wrong illegal(Validator validator, List<Spot> spots, String context, List<Cause> causes) {
        int number = validator.count() + 1;
        Spot spot = spots.get(number - 1);
        String fault = graph.terms.say(check.subject().unit()) + " " + number + ", " + spot.name(graph.shape) + ", "
                + validator.refusal(spot, spots);
        return new Report.Wrong(number, spot, validator.legal(), fault + context, causes, graph.terms);
    }
}
