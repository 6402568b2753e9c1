package clew.learn.testing;

import static java.util.Objects.requireNonNull;

import clew.Refusal;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that is known of a test so far. It travels with the runner as text, so whatever comes back is checked.
 *
 * @param passes for each maze of the set that was run, whether the program passed
 * @param first the first failure
 * @param shrinking null until the set is done with
 * @param confirming whether the last run is under way, which gives a small maze that timed out a longer limit
 * @param repeated how many runs were made before the set was begun again
 */
record Progress(
        List<Boolean> passes,
        Habit habit,
        Clock clock,
        @Nullable Failure first,
        @Nullable Shrinking shrinking,
        boolean confirming,
        int repeated) {
    static final Progress NONE = new Progress(List.of(), Habit.UNKNOWN, Clock.UNUSED, null, null, false, 0);

    private static final int MAX_LENGTH = 60_000;

    Progress {
        passes = List.copyOf(passes);
        requireNonNull(habit);
        requireNonNull(clock);
        if (passes.contains(false) != (first != null)
                || (first == null && shrinking != null)
                || repeated < 0
                || repeated > Shrinking.MAX_RUNS
                || (confirming && shrinking == null)) {
            throw new IllegalArgumentException("No test goes so");
        }
    }

    static Progress read(String state) {
        try {
            Progress progress = state.length() > MAX_LENGTH
                    ? null
                    : JsonMapper.shared().readValue(Base64.getUrlDecoder().decode(state), Progress.class);
            if (progress == null) {
                throw damaged();
            }
            return progress;
        } catch (JacksonException | IllegalArgumentException mangled) {
            throw damaged();
        }
    }

    static Refusal damaged() {
        return new Refusal("The field state is damaged, or belongs to another test. Send it back as it came, with the"
                + " first body's other fields unchanged.");
    }

    String write() {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(JsonMapper.shared().writeValueAsBytes(this));
    }

    int runs() {
        return repeated
                + passes.size()
                + (shrinking == null ? 0 : shrinking.tried().size())
                + (confirming ? 1 : 0);
    }

    Progress with(Shrinking further, Clock later) {
        return new Progress(passes, habit, later, first, further, false, repeated);
    }

    Progress toConfirm() {
        return new Progress(passes, habit, clock, first, shrinking, true, repeated);
    }
}
