package clew.learn.check;

import clew.space.Heuristic;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One way to write a search.
 *
 * @param habit completes "a search that …"; empty for the textbook's form
 * @param difference how it differs from the textbook's, in whole sentences
 * @param heuristic that of an A* search
 * @param validator makes a fresh one
 */
record SearchForm(
        @Nullable Variant variant,
        String habit,
        String difference,
        @Nullable Heuristic heuristic,
        Supplier<Validator> validator) {

    static SearchForm textbook(Supplier<Validator> validator) {
        return of(null, "", "", validator);
    }

    static SearchForm of(@Nullable Variant variant, String habit, String difference, Supplier<Validator> validator) {
        return new SearchForm(variant, habit, difference, null, validator);
    }

    boolean isTextbook() {
        return habit.isEmpty();
    }

    SearchForm with(@Nullable Heuristic estimate) {
        return new SearchForm(variant, habit, difference, estimate, validator);
    }

    SearchForm testingEarly() {
        return new SearchForm(
                variant == null ? Variant.EARLY_GOAL_TEST : variant,
                (isTextbook() ? "" : habit + " and ") + "tests for the goal early",
                (difference + " It stops as soon as the goal is among a cell's neighbours. The textbook's form goes on"
                                + " until the goal itself is visited.")
                        .strip(),
                heuristic,
                () -> validator.get().testingEarly());
    }
}
