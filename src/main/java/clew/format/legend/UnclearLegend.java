package clew.format.legend;

import clew.Refusal;
import clew.format.reading.Alternatives;
import clew.format.reading.Legend;
import org.jspecify.annotations.Nullable;

/** A grid was found, but the user must answer a question about it: most often, what a symbol stands for. */
public final class UnclearLegend extends Refusal {
    private static final long serialVersionUID = 1L;

    private final String answer;
    private final transient SymbolGrid grid;
    private final transient Legend legend;
    private final transient @Nullable Alternatives<String> grids;

    public UnclearLegend(String question, SymbolGrid grid, Legend legend) {
        this(
                question,
                "the parameters wall, floor, start-mark or goal-mark, each of which takes a symbol",
                grid,
                legend);
    }

    /** A question that other parameters answer. They are named as the end of a sentence that begins "Answer with". */
    public UnclearLegend(String question, String answer, SymbolGrid grid, Legend legend) {
        this(question, answer, grid, legend, null);
    }

    private UnclearLegend(
            String question, String answer, SymbolGrid grid, Legend legend, @Nullable Alternatives<String> grids) {
        super(question);
        this.answer = answer;
        this.grid = grid;
        this.legend = legend;
        this.grids = grids;
    }

    /** The same question, about one of several grids in a text. */
    public UnclearLegend among(@Nullable Alternatives<String> grids) {
        return new UnclearLegend(String.valueOf(getMessage()), answer, grid, legend, grids);
    }

    /** The question, and the parameters that answer it. A page has controls for them instead. */
    public String forPrograms() {
        return getMessage() + " Answer with " + answer + ".";
    }

    public SymbolGrid grid() {
        return grid;
    }

    public Legend legend() {
        return legend;
    }

    public @Nullable Alternatives<String> grids() {
        return grids;
    }
}
