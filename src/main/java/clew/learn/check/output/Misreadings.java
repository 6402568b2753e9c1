package clew.learn.check.output;

import clew.learn.check.Spot;
import clew.learn.check.output.Sequence.Kind;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to print a path that Clew does not read, and that make a right one look wrong. */
final class Misreadings {
    /** Numbers that are no count of moves: a line's own number, a label with a number in it, or a cell. */
    private static final Pattern NO_COUNT =
            Pattern.compile("^\\W*+\\d++[.)]|^[^:\\d]*+\\d[^:]*+:|[(\\[]-?\\d++, ?-?\\d++[)\\]]");

    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern INITIAL_U = Pattern.compile("(?i)\\b[lr]*+u[ulr]*+\\b");

    private Misreadings() {}

    /** What to ask of the student, if this wrong path may be one of them. */
    static Optional<String> of(Candidate path, Lines lines) {
        if (isSteps(path)) {
            return Optional.of("These pairs look like steps, such as (0, 1) for a move to the right."
                    + " Print the cells that they lead to.");
        } else if (!path.is(Kind.MOVES)) {
            return Optional.empty();
        } else if (text(path, lines)
                .anyMatch(line ->
                        DIGIT.matcher(NO_COUNT.matcher(line).replaceAll("")).find())) {
            return Optional.of("The numbers beside these moves may be counts, which Clew does not read."
                    + " Print one move for each step, such as DDDRR, and no numbers.");
        } else if (text(path, lines).anyMatch(INITIAL_U.asPredicate()) && upsideDown(path).strays < path.strays) {
            return Optional.of("These moves fit the maze better if U means down."
                    + " Print U for up and D for down, or print the cells.");
        }
        return Optional.empty();
    }

    private static boolean isSteps(Candidate path) {
        return path.printed.stream().allMatch(spot -> Math.max(Math.abs(spot.row()), Math.abs(spot.col())) == 1)
                && path.size() > 2;
    }

    private static Stream<String> text(Candidate path, Lines lines) {
        return IntStream.range(0, path.size()).map(path.cells::line).distinct().mapToObj(lines::get);
    }

    private static Candidate upsideDown(Candidate path) {
        int startRow = path.cells.get(0).row();
        return path.with(path.cells.map(spot -> new Spot(2 * startRow - spot.row(), spot.col())));
    }
}
