package clew.format.problem;

import clew.format.reading.Cell;
import java.util.List;

/** The ends that the user puts in place of an input's own. Either list may be empty, and a cell may be a wall. */
public record ChosenEnds(List<Cell> starts, List<Cell> goals) {
    public static final ChosenEnds NONE = new ChosenEnds(List.of(), List.of());
}
