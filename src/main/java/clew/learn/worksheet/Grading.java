package clew.learn.worksheet;

import clew.space.Level;
import java.util.List;

/**
 * How hard a set's mazes are.
 *
 * @param levels its one level, or the first and the last of those that it grows through. With none, the recipe's size
 *     decides
 * @param grows whether each maze measures at least as hard as the one before
 */
public record Grading(List<Level> levels, boolean grows) {
    public static final Grading BY_SIZE = new Grading(List.of(), false);

    public static Grading of(Level level) {
        return new Grading(List.of(level), false);
    }

    /** A last level that is no harder than the first leaves the set within the first. */
    public static Grading growing(Level first, Level last) {
        return new Grading(last.compareTo(first) > 0 ? List.of(first, last) : List.of(first), true);
    }

    public boolean hasLevel() {
        return !levels.isEmpty();
    }

    public Level first() {
        return levels.get(0);
    }

    public Level last() {
        return levels.get(levels.size() - 1);
    }
}
