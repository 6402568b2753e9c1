package clew.web.testing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import clew.Refusal;
import clew.learn.testing.Score;
import clew.learn.testing.TerminalText;
import clew.learn.testing.TestResult;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A class's results, as runners send them. */
record Submissions(List<Marked> submissions) {
    static final String EXAMPLE = "{\"submissions\": [{\"name\": \"ada\", \"result\": {…}}]}";

    private static final int MAX_SUBMISSIONS = 5000;
    private static final int MAX_KINDS = 20;
    private static final int MAX_TEXT = 8000;

    /** One submission, with its result or else why it has none. */
    record Marked(
            String name,
            @Nullable TestResult result,
            @Nullable String error) {
        Marked {
            requireNonNull(name);
            if ((result == null) == (error == null)) {
                throw new Refusal("Each submission needs either the field result or the field error.");
            }
            if (result != null) {
                requireNonNull(result.reason());
                result.kinds().forEach(Objects::requireNonNull);
            }
        }

        List<Score> scores() {
            return result == null ? List.of() : result.kinds();
        }

        boolean hasPassed() {
            return result != null && result.passed();
        }

        String reason() {
            return TerminalText.line(result == null ? "It could not be run. " + error : result.reason(), MAX_TEXT);
        }

        String report() {
            return result == null ? reason() : requireNonNullElse(result.report(), reason());
        }
    }

    Submissions {
        submissions = List.copyOf(submissions);
        if (submissions.isEmpty() || submissions.size() > MAX_SUBMISSIONS) {
            throw new Refusal("Marks take from 1 to 5,000 submissions, and not " + submissions.size() + ".");
        }
    }

    /** Each kind of maze that any result has, and how many mazes it holds. */
    Map<String, Integer> kinds() {
        Map<String, Integer> totals = new LinkedHashMap<>();
        for (Marked one : submissions) {
            one.scores().forEach(score -> totals.merge(score.name(), score.total(), Math::max));
            if (totals.size() > MAX_KINDS || one.scores().size() > MAX_KINDS) {
                throw new Refusal("The results have more than " + MAX_KINDS + " kinds of maze between them.");
            }
        }
        return totals;
    }

    int fullScore() {
        return kinds().values().stream().mapToInt(Integer::intValue).sum();
    }
}
