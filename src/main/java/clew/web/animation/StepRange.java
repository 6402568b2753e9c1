package clew.web.animation;

import clew.Refusal;
import clew.run.address.Params;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The steps that an animation shows: the first, every so many after it, and always the last. */
record StepRange(int from, int to, int every) {
    private static final String EVERY = "every";

    /**
     * A range that is spelled out gets a frame for each step, or a refusal. One with no end, or with {@code every=auto},
     * leaves out as few steps as it must.
     */
    static StepRange parse(Params params, int total, int limit) {
        int from = params.step("from");
        int to = params.has("to") ? params.step("to") : Integer.MAX_VALUE;
        if (from > to) {
            throw new Refusal("The first step, " + from + ", comes after the last, " + to + ".");
        }
        from = Math.min(from, total);
        to = Math.min(to, total);
        int least = Math.max(1, ceilDiv(to - from, limit - 1));
        boolean automatic = params.text(EVERY).map("auto"::equalsIgnoreCase).orElse(!params.has("to"));
        StepRange range = new StepRange(from, to, automatic ? least : params.integer(EVERY, 1, 1_000_000_000, 1));
        if (range.count() > limit) {
            throw new Refusal(String.format(
                    Locale.ROOT,
                    "Such a file of this maze has up to %d frames or pages, and steps %d to %d would make %,d."
                            + " End it sooner, with to=%d, or put several steps in a frame, with every=%d.",
                    limit,
                    from,
                    to,
                    range.count(),
                    from + (limit - 1) * range.every,
                    least));
        }
        return range;
    }

    private static int ceilDiv(int dividend, int divisor) {
        return -Math.floorDiv(-dividend, divisor);
    }

    int count() {
        return ceilDiv(to - from, every) + 1;
    }

    IntStream steps() {
        return IntStream.range(0, count()).map(i -> (int) Math.min(to, from + (long) i * every));
    }

    /** A sentence on the steps that are left out, if any are. */
    List<String> omissions() {
        return count() == to - from + 1 ? List.of() : List.of("It shows one step in " + every + ", and the last.");
    }
}
