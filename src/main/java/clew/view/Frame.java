package clew.view;

import clew.shape.CellNames;
import clew.trace.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run at one step. Everything on screen is drawn from it; the step's kind picks the listing's line. */
public record Frame(
        Step step,
        int total,
        String caption,
        List<Variable> variables,
        List<Panel> panels,
        @Nullable Check check,
        Board board) {
    /** For a run that checks no invariant. */
    public Frame(Step step, int total, String caption, List<Variable> variables, List<Panel> panels, Board board) {
        this(step, total, caption, variables, panels, null, board);
    }

    public Frame withPanels(List<Panel> others) {
        return new Frame(step, total, caption, variables, others, check, board);
    }

    /** The caption for a page, where a line must not break inside a cell's name. */
    public String unbrokenCaption() {
        return CellNames.unbroken(caption);
    }

    public record Variable(String name, String value) {}

    /** Whether the algorithm's invariant holds at this step, and a sentence that says why. */
    public record Check(boolean holds, String reason) {
        public String unbrokenReason() {
            return CellNames.unbroken(reason);
        }
    }
}
