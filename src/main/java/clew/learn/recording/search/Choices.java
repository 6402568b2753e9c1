package clew.learn.recording.search;

import clew.format.reading.ReadOptions;
import clew.learn.check.Spot;
import clew.solve.catalogue.Solver;
import org.jspecify.annotations.Nullable;

/**
 * What the student says about a recording. Where a choice is null, Clew decides.
 *
 * @param legend the roles of the maze's symbols
 * @param swap whether row and column are the other way round than Clew concluded
 * @param search which of the program's searches to show, from 1; with 0 Clew decides
 */
public record Choices(
        ReadOptions legend,
        boolean swap,
        @Nullable Solver solver,
        int search,
        @Nullable Spot start,
        @Nullable Spot goal) {

    public static final Choices NONE = new Choices(ReadOptions.DEFAULT, false, null, 0, null, null);
}
