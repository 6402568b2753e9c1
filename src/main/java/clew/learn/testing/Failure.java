package clew.learn.testing;

import static java.util.Objects.requireNonNull;

import clew.learn.check.PackedSpots;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A maze on which the program fails.
 *
 * @param sign the same for two failures that seem to have one cause
 * @param cells what it printed there, as {@link PackedSpots} writes them; empty if there is nothing to replay
 */
public record Failure(Sketch maze, Fault fault, int sign, String reason, Subject subject, String cells) {
    static final int MAX_REASON = 1000;
    static final int MAX_REPLAYED = 1000;

    /** Few enough to fit in a link beside the maze, so that nothing need be stored. */
    private static final int MAX_PACKED = 4000;

    private static final Pattern NUMBERS = Pattern.compile("-?\\d++|s\\b");

    enum Fault {
        WRONG,
        UNREADABLE,
        CRASH,
        TIME,
        OUTPUT
    }

    public Failure {
        requireNonNull(maze);
        requireNonNull(fault);
        requireNonNull(subject);
        reason = TerminalText.line(reason, MAX_REASON);
        if (!cells.isEmpty()
                && (cells.length() > MAX_PACKED
                        || PackedSpots.count(cells) > MAX_REPLAYED
                        || PackedSpots.unpack(cells).isEmpty())) {
            throw new IllegalArgumentException("No cells to replay");
        }
    }

    /** @param cause words that name the cause; their numbers and plurals may differ from maze to maze */
    static Failure of(Sketch maze, Fault fault, String cause, String reason, Subject subject, List<Spot> spots) {
        int count = Math.min(spots.size(), MAX_REPLAYED);
        while (PackedSpots.pack(spots.subList(0, count)).length() > MAX_PACKED) {
            count /= 2;
        }
        String cells = count == 0 ? "" : PackedSpots.pack(spots.subList(0, count));
        return new Failure(maze, fault, NUMBERS.matcher(cause).replaceAll("").hashCode(), reason, subject, cells);
    }

    public List<Spot> spots() {
        return cells.isEmpty() ? List.of() : PackedSpots.unpack(cells);
    }
}
