package clew.learn.check;

import static java.util.stream.Collectors.joining;

import clew.learn.Terms;
import clew.space.Order;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The verdict on what a student handed in. */
public sealed interface Report {
    /** The verdict and its grounds, in a sentence or two. */
    String finding();

    /** The finding, and all else that there is to tell the student. */
    String reason();

    default boolean valid() {
        return this instanceof Valid;
    }

    /**
     * A legal run, or a right path.
     *
     * @param orders every direction order that gives exactly these visits; empty if none does, and for a path or A*
     * @param difference how its form differs from the textbook's; empty if it does not
     */
    record Valid(
            List<Order> orders, String finding, @Nullable Variant variant, String difference) implements Report {
        @Override
        public String reason() {
            return (finding + " " + difference).strip();
        }
    }

    /**
     * A run or a path that goes wrong.
     *
     * @param firstWrong counted from 1; the length plus one where it stops early
     * @param spot what was printed there, or null where it stops early
     * @param legal the cells that could have come there, in reading order
     * @param causes the usual bugs that give exactly this run, the likeliest first
     * @param advice the causes in words; empty if there is none to tell
     */
    record Wrong(
            int firstWrong, @Nullable Spot spot, List<Integer> legal, String finding, List<Cause> causes, String advice)
            implements Report {
        Wrong(
                int firstWrong,
                @Nullable Spot spot,
                List<Integer> legal,
                String finding,
                List<Cause> causes,
                Terms terms) {
            this(firstWrong, spot, legal, finding, causes, terms.say(advice(causes, terms)));
        }

        /**
         * This report, for cells that would be right as a path instead of visits, or the reverse. That explains them
         * better than a bug does. Visits still list their causes for the API, since a search with a stack for its queue
         * can go straight to the goal.
         */
        Wrong mixedUp(Subject given, Terms terms) {
            String first = given == Subject.VISITS
                    ? "These cells would be right as a path. If they are your path, check them as one. As visits: "
                    : "These cells would be right as visits. If they are your visits, check them as such. As a path: ";
            return new Wrong(
                    firstWrong,
                    spot,
                    legal,
                    terms.say(first) + finding,
                    given == Subject.VISITS ? causes : List.of(),
                    "");
        }

        public @Nullable Cause cause() {
            return causes.isEmpty() ? null : causes.get(0);
        }

        private static String advice(List<Cause> causes, Terms terms) {
            String others = causes.stream().skip(1).map(Cause::label).collect(joining(", or from "));
            return (causes.isEmpty() ? "" : causes.get(0).advice(terms.isGraph()))
                    + (others.isEmpty() ? "" : " On this maze the same would come from " + others + ".");
        }

        @Override
        public String reason() {
            return (finding + " " + advice()).strip();
        }
    }
}
