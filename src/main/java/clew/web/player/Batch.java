package clew.web.player;

import clew.run.address.Params;
import java.util.stream.IntStream;

/** How many frames a step request wants, and how many steps each spans. Stepping asks for one; playing for many. */
public record Batch(int count, int stride) {
    private static final int MAX_FRAMES = 60;

    public static Batch parse(Params params) {
        return new Batch(params.integer("count", 1, MAX_FRAMES, 1), params.integer("stride", 1, 10_000_000, 1));
    }

    /** The steps to show, from the first wanted to the run's end at the latest. */
    public int[] steps(int first, int total) {
        return IntStream.range(0, count)
                .map(frame -> Math.min(total, first + frame * stride))
                .distinct()
                .toArray();
    }
}
