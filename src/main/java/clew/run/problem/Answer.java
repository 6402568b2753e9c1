package clew.run.problem;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run says to a problem, in the problem's own terms.
 *
 * @param value a number, or a list of routes; null if the run does not tell
 * @param exact whether it is sure to be the problem's answer
 * @param meaning if it is exact, what the value stands for; if not, a sentence that says why
 */
public record Answer(@Nullable Object value, boolean exact, String meaning) {

    /** Routes are listed until they take this many characters. */
    private static final int ROOM = 60;

    /** As people read it: "7", "−1", "DR, RD". */
    public String text() {
        if (value instanceof List<?> routes) {
            return routes.isEmpty() ? "[]" : listed(routes);
        }
        return value == null ? "none" : value.toString().replace('-', '−');
    }

    /** How many routes there are if the {@link #text} leaves some out; else 0. */
    public int routesIfCut() {
        return value instanceof List<?> routes && fitting(routes) < routes.size() ? routes.size() : 0;
    }

    private static int fitting(List<?> routes) {
        int shown = 0;
        for (int used = 0; shown < routes.size(); shown++) {
            used += routes.get(shown).toString().length() + 2;
            if (used > ROOM) {
                break;
            }
        }
        return shown;
    }

    private static String listed(List<?> routes) {
        int shown = fitting(routes);
        if (shown == 0) {
            return routes.size() == 1 ? "1 route" : routes.size() + " routes";
        }
        return routes.stream()
                        .limit(shown)
                        .map(route -> route.equals("") ? "\"\"" : route.toString())
                        .collect(Collectors.joining(", "))
                + (shown < routes.size() ? " and " + (routes.size() - shown) + " more" : "");
    }

    /** What stands before the {@link #text}. */
    public String label() {
        return exact ? "Answer" : "This run gives";
    }

    public String sentence() {
        if (exact) {
            return "The answer is " + text() + ": " + meaning + ".";
        }
        return value == null ? meaning : "This run gives " + text() + ". " + meaning;
    }
}
