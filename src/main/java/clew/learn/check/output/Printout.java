package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.Spot;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The visits or the path in what a program printed.
 *
 * @param notes sentences for the user that name each choice made in reading it
 * @param doubt why there can be no verdict until the student says more; the spots are then only the likeliest
 * @param options the groups of lines that the student may choose from
 * @param suggestion another way to name cells, under which the output makes more sense
 */
public record Printout(
        Lines lines,
        List<Spot> spots,
        List<String> notes,
        @Nullable String doubt,
        List<Option> options,
        @Nullable Coordinates suggestion) {

    /**
     * The lines of one form.
     *
     * @param id the number of its first line, with a suffix if another begins there too
     * @param example the beginning of that line
     * @param part which part of the lines it is; empty for all
     */
    public record Option(String id, String example, String part, int cells, boolean taken) {
        public String line() {
            return id.replaceFirst("\\..*", "");
        }
    }

    /**
     * Refuses an output that is too long, or that has no cells in it.
     *
     * @param chosen the ids of the options to take, or none for Clew to choose
     */
    public static Printout read(String output, Judge judge, Coordinates coordinates, List<String> chosen) {
        return new PrintoutReader(new Lines(output), judge, coordinates).read(chosen);
    }

    public static Printout read(String output, Judge judge) {
        return read(output, judge, Coordinates.USUAL, List.of());
    }

    /** Whether the spots were read from marks in a drawing of the maze. */
    public boolean isDrawing() {
        return spots instanceof Sequence cells && cells.kind() == Sequence.Kind.DRAWING;
    }

    /** The line that each spot was read from. */
    public IntStream sources() {
        return spots instanceof Sequence cells
                ? IntStream.range(0, cells.size()).map(cells::line)
                : IntStream.empty();
    }
}
