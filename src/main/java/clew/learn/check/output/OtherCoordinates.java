package clew.learn.check.output;

import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.output.LineForms.Form;
import clew.learn.check.output.Sequence.Kind;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Tries whether a wrong output names its cells by another convention: with the column first, or counted from 1.
 *
 * @param turnedByLabels whether labels such as x and y have already put the column first
 */
record OtherCoordinates(List<Form> forms, Judge judge, Coordinates coordinates, boolean turnedByLabels) {
    /** With fewer cells, another way to name them may fit by chance. */
    private static final int FEWEST_TO_SUGGEST = 5;

    /**
     * The output as it reads under another convention.
     *
     * @param back turns a cell of the selection back into what was printed
     */
    record Renamed(Coordinates coordinates, Selection selection, UnaryOperator<Spot> back) {}

    /**
     * The first other convention under which the output is right. Failing that, one under which it at least fits the
     * maze, if it does not as printed.
     */
    @Nullable
    Renamed find(Selection asPrinted) {
        Candidate taken = asPrinted.taken();
        boolean misfit = taken.strays > 1 || !taken.isStart(taken.cells.get(0));
        boolean named = !taken.is(Kind.MOVES) && !taken.is(Kind.DRAWING);
        if (!named || !(misfit || judge.accepts(taken.cells.map(rename(true, 0))))) {
            return null;
        }
        boolean columnFirst = coordinates.columnFirst || turnedByLabels;
        Renamed fitting = null;
        // 1 swaps the row and the column, 2 counts from the other origin, and 3 does both.
        for (int change = 1; change <= 3; change++) {
            boolean swaps = change != 2;
            int origin = change == 1 ? coordinates.origin : 1 - coordinates.origin;
            int shift = coordinates.origin - origin;
            UnaryOperator<Spot> there = rename(swaps, shift);
            Candidates candidates = new Candidates(
                    forms.stream()
                            .map(form -> new Form(form.lead(), form.cells().map(there)))
                            .toList(),
                    List.of(),
                    judge.check().moves());
            Selection selection = Selection.best(candidates, judge).orElse(null);
            if (selection == null || selection.doubtful()) {
                continue;
            }
            Coordinates others = Coordinates.of(columnFirst != swaps, origin);
            Renamed renamed = new Renamed(others, selection, rename(swaps, -shift));
            Candidate other = selection.taken();
            if (selection.valid() && (misfit || other.printed.firstLine() == taken.printed.firstLine())) {
                return renamed;
            }
            if (misfit
                    && fitting == null
                    && other.strays == 0
                    && other.distinct >= FEWEST_TO_SUGGEST
                    && other.printsStartFirst()) {
                fitting = renamed;
            }
        }
        return fitting;
    }

    private static UnaryOperator<Spot> rename(boolean swaps, int shift) {
        return spot -> new Spot((swaps ? spot.col() : spot.row()) + shift, (swaps ? spot.row() : spot.col()) + shift);
    }
}
