package clew.run.compare;

import clew.shape.CellNames;
import clew.shape.Cost;
import clew.solve.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The captions of a race. One with a person's walk in it is told in a child's words, and counts steps as Walk does.
 * Competitors go by their places in the race's list.
 *
 * @param firstDifference 0 if there is none
 */
record Commentary(Race race, List<String> names, int firstDifference) {
    String at(int step) {
        List<Integer> finishing = those(i -> Math.max(1, competitor(i).expansions()) == step);
        if (step == race.total()) {
            return outcome(finishing);
        }
        if (step == firstDifference) {
            return race.walked()
                    ? "Here they go different ways."
                    : "The first difference. " + race.each(i -> names.get(i) + takes(i, step)) + ".";
        }
        if (!finishing.isEmpty()) {
            String work = work(finishing.get(0), step);
            return (race.walked()
                            ? endings(finishing) + ", after " + work
                            : "After " + work + ", " + endings(finishing))
                    + ".";
        }
        List<Integer> searching = those(i -> !competitor(i).isDoneAt(step));
        int leading = searching.get(0);
        if (race.walked() && competitor(leading).stepsAt(step) == 0) {
            return "Everyone is at the start.";
        }
        String after = "After " + work(leading, step) + ", ";
        if (firstDifference == 0 || step < firstDifference) {
            return after
                    + (race.walked()
                            ? "everyone has gone the same way."
                            : "the solvers have all made the same choices.");
        }
        int count = searching.size();
        return after + (count == names.size() ? "all are" : count + (count == 1 ? " is" : " are"))
                + " still searching.";
    }

    /** Who was first and whose route is cheapest, and then how it ended for any without a route who stop only now. */
    private String outcome(List<Integer> finishing) {
        List<Integer> found = those(i -> result(i).found());
        List<Integer> answered = found.isEmpty() ? those(i -> result(i).outcome() == Outcome.NO_PATH) : found;
        if (answered.isEmpty()) {
            return "No route was found: " + endings(those(i -> true)) + ".";
        }
        List<Integer> first = least(answered, Competitor.Result::expansions);
        List<String> sentences = new ArrayList<>(List.of(winners(first)));
        if (race.walked() && !first.contains(0)) {
            sentences.add(names.get(0) + " took " + work(0, race.total()));
        }
        sentences.add(found.isEmpty() ? "There is no path" : cheapest(found));
        finishing.stream()
                .filter(i -> !answered.contains(i) || !result(i).finding().isEmpty())
                .forEach(i -> sentences.add(names.get(i) + ending(result(i))));
        return String.join(". ", sentences) + ".";
    }

    private String winners(List<Integer> first) {
        String work = work(first.get(0), race.total());
        if (first.size() == names.size()) {
            return "It is a tie, after " + work;
        }
        if (first.size() > 1) {
            return listed(first) + " tied for first, after " + work;
        }
        return listed(first) + (race.walked() ? " won, in " : " was first, after ") + work;
    }

    private String cheapest(List<Integer> found) {
        List<Integer> best = least(found, Competitor.Result::cost);
        Competitor.Result route = result(best.get(0));
        boolean inMoves = race.walked()
                && found.stream().allMatch(i -> result(i).cost() == result(i).moves() * Cost.STRAIGHT);
        String measure =
                inMoves ? "is " + counted(route.moves(), "move") + " long" : "costs " + Cost.text(route.cost());
        if (best.size() == found.size()) {
            return (found.size() == 1 ? "Its route " : "Every route found ") + measure;
        }
        return listed(best) + (best.size() == 1 ? " has the " : " have the ") + (inMoves ? "shortest" : "cheapest")
                + " route, which " + measure;
    }

    private String endings(List<Integer> ended) {
        return ended.stream().map(i -> names.get(i) + ending(result(i))).collect(Collectors.joining("; "));
    }

    private String ending(Competitor.Result result) {
        String cost = Cost.text(result.cost());
        return switch (result.outcome()) {
            case FOUND -> {
                if (!result.finding().isEmpty()) {
                    yield " has " + result.finding() + ", and the cheapest costs " + cost;
                }
                yield race.walked() ? " has finished" : " has a route that costs " + cost;
            }
            case COMPLETE -> " is done: " + result.finding();
            case NO_PATH -> " has proved that there is no path";
            case GAVE_UP -> " gives up";
        };
    }

    private String takes(int index, int nth) {
        return competitor(index)
                .nameAt(nth)
                .map(name -> " takes " + CellNames.unbroken(name))
                .orElse(" has finished");
    }

    /** What a competitor has done by a step: "12 cells". */
    private String work(int index, int step) {
        Competitor competitor = competitor(index);
        return race.walked()
                ? counted(competitor.stepsAt(step), "step")
                : counted(Math.min(step, competitor.expansions()), race.unit());
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private String listed(List<Integer> some) {
        List<String> all = some.stream().map(names::get).toList();
        int last = all.size() - 1;
        return last == 0 ? all.get(0) : String.join(", ", all.subList(0, last)) + " and " + all.get(last);
    }

    private List<Integer> least(List<Integer> among, ToLongFunction<Competitor.Result> figure) {
        long least = among.stream().map(this::result).mapToLong(figure).min().orElseThrow();
        return those(i -> among.contains(i) && figure.applyAsLong(result(i)) == least);
    }

    private List<Integer> those(IntPredicate test) {
        return IntStream.range(0, names.size()).filter(test).boxed().toList();
    }

    private Competitor competitor(int index) {
        return race.competitors().get(index);
    }

    private Competitor.Result result(int index) {
        return competitor(index).result();
    }
}
