package clew.web.check;

import clew.Excerpts;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.learn.check.output.Lines;
import clew.learn.check.output.Printout;
import clew.shape.CellNames;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An output with the lines marked that were taken, and the other ways to read it.
 *
 * @param question what must be settled before there can be a verdict; empty if nothing must
 * @param extent which lines are shown, if not all are
 */
public record ReadingView(
        String title,
        String question,
        @Nullable Coordinates suggestion,
        List<Line> lines,
        String extent,
        List<Printout.Option> options) {
    private static final int SHOWN_LINES = 300;
    private static final int SHOWN_CHARACTERS = 200;

    /** Its state is "taken", "wrong" or "skipped". */
    public record Line(int number, String text, String state) {}

    /** @param firstWrong the number of the cell to mark as wrong, or 0 */
    static ReadingView of(Printout printout, Subject subject, int firstWrong) {
        Lines all = printout.lines();
        BitSet taken = new BitSet();
        printout.sources().forEach(taken::set);
        int wrong = firstWrong == 0
                ? 0
                : printout.sources().skip(firstWrong - 1L).findFirst().orElse(0);
        int centre = wrong > 0 ? wrong : taken.nextSetBit(0);
        int first = Math.max(1, Math.min(centre - SHOWN_LINES / 2, all.count() - SHOWN_LINES + 1));
        int last = Math.min(all.count(), first + SHOWN_LINES - 1);
        List<Line> lines = IntStream.rangeClosed(first, last)
                .mapToObj(n ->
                        new Line(n, shortened(all.get(n)), n == wrong ? "wrong" : taken.get(n) ? "taken" : "skipped"))
                .toList();
        return new ReadingView(
                subject == Subject.VISITS ? "Lines taken as visits" : "Lines taken as the path",
                question(printout),
                printout.suggestion(),
                lines,
                lines.size() == all.count() ? "" : "Lines %,d to %,d of %,d.".formatted(first, last, all.count()),
                printout.options());
    }

    static String question(Printout printout) {
        String doubt = printout.doubt();
        Coordinates suggestion = printout.suggestion();
        if (doubt != null) {
            return CellNames.unbroken(doubt);
        }
        return suggestion == null
                ? ""
                : "These cells are wrong as Clew read them, and right if they are " + suggestion.words() + ".";
    }

    private static String shortened(String line) {
        return Excerpts.first(line, SHOWN_CHARACTERS);
    }
}
