package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The checker's verdict on a recorded search.
 *
 * @param headline one sentence, which for a wrong run names the step and its line
 * @param finding the checker's grounds
 * @param advice the likely cause; may be empty
 * @param basis which cells were taken as the visits, in a sentence
 * @param fault null for a run that is right as far as it goes
 * @param visits each visit, in order
 */
public record Verdict(
        Solver solver,
        String headline,
        String finding,
        String advice,
        String basis,
        @Nullable Fault fault,
        List<Visited> visits) {

    /**
     * The step to blame.
     *
     * @param spot the cell to blame; null where the search stops early
     * @param legal the cells that could have been visited there; empty where the fault is not a visit
     * @param first whether it is the first wrong step; a wrong route may have an earlier cause than the step that makes it
     */
    public record Fault(int step, @Nullable Spot spot, List<Integer> legal, boolean first) {}

    /** A cell, the step that visits it, and the step that put it into its frontier, or the same step again. */
    public record Visited(Spot spot, int step, int since) {}

    public Verdict reworded(UnaryOperator<String> words) {
        return new Verdict(
                solver, words.apply(headline), words.apply(finding), words.apply(advice), basis, fault, visits);
    }

    public boolean valid() {
        return fault == null;
    }

    public String reason() {
        return Stream.of(headline, finding, advice)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }
}
