package clew.learn.check;

import clew.space.Heuristic;
import clew.space.Order;
import java.util.List;
import java.util.Optional;

/** Judges the order in which a search visited cells, by the form of the search that fits it best. */
final class VisitsJudge extends Judge {
    /** A slip that repeats one cell often fits some form that repeats cells, but only for a visit or two. */
    private static final int LUCKY_VISITS = 2;

    /** Near the start, almost any order fits a search that prints as it pushes. */
    private static final int LUCKY_PUSHES = 8;

    VisitsJudge(Check check, SearchGraph graph) {
        super(check, graph);
    }

    private List<SearchForm> forms(List<Spot> spots) {
        return new SearchForms(graph, spots)
                .of(check.solver(), check.heuristic()).stream()
                        .filter(form -> form.isTextbook() || !check.strict())
                        .toList();
    }

    @Override
    public boolean accepts(List<Spot> spots) {
        return accepted(spots).isPresent();
    }

    Optional<SearchForm> accepted(List<Spot> spots) {
        if (spots.isEmpty() || graph.cell(spots.get(0)) != graph.start()) {
            return Optional.empty();
        }
        return forms(spots).stream()
                .filter(form -> isRight(form.validator().get(), spots))
                .findFirst();
    }

    private boolean isRight(Validator validator, List<Spot> spots) {
        return validator.accepts(spots) && !missesCheaperRoute(validator);
    }

    /** Where moves differ in cost, an early test for the goal is right only if no cheaper route was left. */
    private boolean missesCheaperRoute(Validator validator) {
        return validator.foundEarly() && check.heedsCosts() && isDearer(validator);
    }

    private boolean isDearer(Validator validator) {
        return validator instanceof HeapValidator heap
                && heap.routeCost() > distances().from(graph.start());
    }

    @Override
    Ruling ruleAsGiven(List<Spot> spots) {
        List<SearchForm> forms = forms(spots);
        SearchForm furthest = forms.get(0);
        int toBeat = -1;
        for (SearchForm form : forms) {
            Validator validator = form.validator().get();
            if (isRight(validator, spots)) {
                return new Ruling(praise(form, validator), form.validator());
            }
            int count = validator.count();
            if (count > toBeat + (validator instanceof PushOrderValidator ? LUCKY_PUSHES : 0)
                    && !validator.foundEarly()) {
                boolean atRepeat = count < spots.size() && spots.indexOf(spots.get(count)) < count;
                furthest = form;
                toBeat = count + (form.isTextbook() && atRepeat ? LUCKY_VISITS : 0);
            }
        }
        return new Ruling(fault(furthest, spots), furthest.validator());
    }

    private Report.Valid praise(SearchForm form, Validator validator) {
        String search = switch (check.solver()) {
            case BFS -> "breadth-first search";
            case DIJKSTRA -> "run of Dijkstra's algorithm";
            case ASTAR -> "A* search";
            case GREEDY -> "greedy search";
            default -> "depth-first search";
        };
        int goalAt = validator.goalAt();
        String end = goalAt > 0
                ? "reaches the goal"
                : validator.foundEarly() ? "finds the goal" : "shows that there is no path";
        int after = goalAt > 0 ? validator.count() - goalAt : 0;
        List<Order> orders = validator.orders();
        Heuristic heuristic = form.heuristic();
        String finding = "A legal " + search + (form.isTextbook() ? "" : " that " + form.habit()) + ": in "
                + visits(validator.count() - after) + " it " + end
                + (after > 0 ? ", and it goes on for " + after + " more. " : ". ")
                + (heuristic == null ? describe(orders) : describe(heuristic, validator));
        return new Report.Valid(orders, finding.strip(), form.variant(), graph.terms.say(form.difference()));
    }

    private String describe(Heuristic heuristic, Validator validator) {
        String fits = "It fits " + graph.estimateWords(heuristic);
        if (!check.heedsCosts()) {
            return fits + ".";
        } else if (heuristic.overestimates(graph.moves.diagonals())) {
            return fits + ", which overestimates with diagonals and so may miss the cheapest route.";
        } else if (graph.terms.isGraph() && validator.goalAt() > 0 && validator instanceof HeapValidator heap) {
            String flaw =
                    graph.moves.problem().heuristicFlaw().map(why -> ": " + why).orElse("");
            return fits + ". Its route " + distances().words(heap.routeCost())
                    + (isDearer(heap)
                            ? ", but the cheapest "
                                    + distances().words(distances().from(graph.start())) + flaw + "."
                            : ", and none is cheaper.");
        }
        return fits + ".";
    }

    private String describe(List<Order> orders) {
        if (!graph.maze.isSquare()) {
            return "";
        } else if (orders.isEmpty()) {
            return "Its choices follow no one direction order, which is allowed.";
        } else if (orders.size() == Order.all().size()) {
            return "Any direction order gives it.";
        }
        int others = orders.size() - 1;
        String also = others == 0 ? "" : others == 1 ? " (and one other order)" : " (and " + others + " other orders)";
        return "It fits the direction order " + orders.get(0).words() + also + ".";
    }

    private Report.Wrong fault(SearchForm form, List<Spot> spots) {
        Optional<SearchForm> barred =
                check.strict() ? new VisitsJudge(check.withStrict(false), graph).accepted(spots) : Optional.empty();
        String context = barred.map(other -> " This is a right search that " + other.habit()
                        + ", but only the textbook's form is accepted here.")
                .orElse(form.isTextbook() ? "" : " Up to there it is a search that " + form.habit() + ".");
        List<Cause> causes = barred.map(VisitsJudge::remedy).orElseGet(() -> new Diagnosis(this, spots).ofVisits());
        Validator validator = form.validator().get();
        if (!validator.follows(spots)) {
            return illegal(validator, spots, context, causes);
        }
        String fault = spots.isEmpty()
                ? "The run has no visits, not even the start."
                : "The run stops after " + visits(spots.size())
                        + graph.terms.say(", with no goal visited and cells still to try.");
        return new Report.Wrong(
                spots.size() + 1, null, validator.legal(), fault + context, List.of(Cause.STOPPED_EARLY), graph.terms);
    }

    /** What turns a right form into the textbook's. */
    private static List<Cause> remedy(SearchForm form) {
        Variant variant = form.variant();
        if (variant == Variant.LEVEL_BY_LEVEL || variant == Variant.EARLY_GOAL_TEST) {
            return List.of();
        }
        return List.of(variant == Variant.MARKS_ON_PUSH ? Cause.MARKED_ON_PUSH : Cause.VISITED_TWICE);
    }

    private static String visits(int count) {
        return count + (count == 1 ? " visit" : " visits");
    }
}
