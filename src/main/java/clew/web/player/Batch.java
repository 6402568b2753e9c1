package clew.web.player;

import clew.Refusal;
import clew.run.address.Params;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The frames that a step request wants. Playing asks for a count of them, each a stride of steps after the last.
 * Stepping asks for one, and may name the steps to go to after it, so that the page has them before they are wanted.
 */
public record Batch(int count, int stride, List<Integer> then) {
    private static final int MAX_FRAMES = 60;

    /** Two steps either way and back again. So few frames each have their own side view and strip of layers. */
    private static final int MAX_THEN = 8;

    public static Batch parse(Params params) {
        List<String> then = params.all("then");
        if (then.isEmpty()) {
            return new Batch(
                    params.integer("count", 1, MAX_FRAMES, 1), params.integer("stride", 1, 10_000_000, 1), List.of());
        }
        if (then.size() > MAX_THEN || params.has("count")) {
            throw Refusal.ofParameter("then", "may be given up to " + MAX_THEN + " times, and not with count.");
        }
        return new Batch(
                1 + then.size(),
                1,
                then.stream()
                        .map(step -> Params.NONE.and("then", step).step("then"))
                        .toList());
    }

    /** Whether the frames go by too quickly to be read. */
    public boolean isPlayed() {
        return count > 1 && then.isEmpty();
    }

    /** The steps to show, from the first wanted. None is past the run's end. */
    public int[] steps(int first, int total) {
        if (isPlayed()) {
            return IntStream.range(0, count)
                    .map(frame -> Math.min(total, first + frame * stride))
                    .distinct()
                    .toArray();
        }
        return IntStream.range(0, count)
                .map(frame -> Math.min(total, frame == 0 ? first : then.get(frame - 1)))
                .toArray();
    }
}
