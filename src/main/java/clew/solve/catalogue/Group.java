package clew.solve.catalogue;

import java.util.Arrays;
import java.util.List;

/** A heading in a list of solvers, in the order in which a newcomer should meet them. */
public enum Group {
    BASIC("Start here"),
    BEST_FIRST("Costs and estimates"),
    VARIATION("Variations"),
    LITTLE_MEMORY("With little memory"),
    BY_HAND("On foot, or with a pencil"),
    OTHER_QUESTION("Other questions");

    private final String title;

    Group(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Solver> solvers() {
        return Arrays.stream(Solver.values())
                .filter(solver -> solver.group() == this)
                .toList();
    }
}
