package clew.run.compare;

import clew.run.address.SearchOptions;
import clew.space.Corners;
import clew.space.Heuristic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Names the solvers of a comparison so that they can be told apart: "A* search (weight 2)". */
record Titles(List<SearchOptions> rivals) {
    /** @param matters whether the setting can change this solver's run */
    private record Setting(Predicate<SearchOptions> matters, Function<SearchOptions, String> words) {}

    List<String> all() {
        return rivals.stream().map(this::title).toList();
    }

    private String title(SearchOptions options) {
        // Defaults may differ too, but those follow from the solver and its diagonals.
        boolean heuristicsChosen =
                rivals.stream().anyMatch(each -> each.heuristic() != Heuristic.tightest(each.diagonals()));
        boolean ordersChosen = rivals.stream()
                .anyMatch(each -> !each.order().equals(each.solver().defaultOrder()));
        List<Setting> settings = List.of(
                new Setting(each -> each.solver().usesHeuristic(), each -> "weight " + each.weightWords()),
                new Setting(
                        each -> heuristicsChosen && each.solver().usesHeuristic(),
                        each -> each.heuristic().words()),
                new Setting(
                        each -> ordersChosen, each -> "order " + each.order().id()),
                new Setting(each -> each.solver().usesDiagonals(), Titles::moves));
        List<String> own = new ArrayList<>();
        for (Setting setting : settings) {
            long kinds = rivals.stream()
                    .filter(setting.matters)
                    .map(setting.words)
                    .distinct()
                    .count();
            if (kinds > 1 && setting.matters.test(options)) {
                own.add(setting.words.apply(options));
            }
        }
        if (!options.solver().usesHeuristic()
                && options.weight() != 1
                && rivals.stream().anyMatch(each -> each.weight() != options.weight())) {
            own.add("has no h to weight");
        }
        return options.solver().title() + (own.isEmpty() ? "" : " (" + String.join(", ", own) + ")");
    }

    private static String moves(SearchOptions options) {
        if (!options.diagonals()) {
            return "no diagonals";
        }
        return options.corners() == Corners.CUT ? "cutting corners" : "diagonals";
    }
}
