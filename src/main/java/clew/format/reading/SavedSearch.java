package clew.format.reading;

import clew.space.Corners;
import clew.space.Rules;

/**
 * What a save file keeps of a run: all that decides which moves there are, and what is asked.
 *
 * @param problem the id of a well-known problem, or empty
 */
public record SavedSearch(Rules rules, boolean diagonals, Corners corners, String problem) {
    public static final SavedSearch NONE = of(Rules.NONE);

    public SavedSearch {
        corners = diagonals ? corners : Corners.KEEP;
    }

    public static SavedSearch of(Rules rules) {
        return new SavedSearch(rules, false, Corners.KEEP, "");
    }

    public boolean hasProblem() {
        return !problem.isEmpty();
    }

    /** Whether it has more than diagonals, which are a choice of any plain search. */
    public boolean hasRules() {
        return hasProblem() || !rules.equals(Rules.NONE);
    }

    public SavedSearch withoutProblem() {
        return new SavedSearch(rules, diagonals, corners, "");
    }
}
