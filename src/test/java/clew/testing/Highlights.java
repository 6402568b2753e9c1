package clew.testing;

import clew.trace.listing.Listing;
import java.util.stream.IntStream;

/** Which line of a listing a step highlights. */
public final class Highlights {
    private Highlights() {}

    /** The index of the line for this kind of step, or -1. */
    public static int lineOf(Listing listing, String kind) {
        return IntStream.range(0, listing.lines().size())
                .filter(line -> listing.lines().get(line).kinds().contains(kind))
                .findFirst()
                .orElse(-1);
    }
}
