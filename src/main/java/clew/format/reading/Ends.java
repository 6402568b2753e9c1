package clew.format.reading;

import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.List;

/**
 * A file's starts and goals, each with where it came from.
 *
 * @param startOrigin the end of a sentence that begins "The start is"
 */
public record Ends(List<Integer> starts, String startOrigin, List<Integer> goals, String goalOrigin) {
    public static final String MARKED = "marked in the file";

    private static final String CHOSEN = "your choice";
    private static final int MOST_NAMED = 4;

    public Ends(int start, String startOrigin, List<Integer> goals, String goalOrigin) {
        this(List.of(start), startOrigin, goals, goalOrigin);
    }

    /** For a file that has one. */
    public int start() {
        return starts.get(0);
    }

    /** Names the ends of the maze in use, which the user may have chosen in place of these. */
    public String sentence(Maze used) {
        return sentence("start", used.starts(), used.starts().equals(starts) ? startOrigin : CHOSEN, used.shape()) + " "
                + sentence("goal", used.goals(), used.goals().equals(goals) ? goalOrigin : CHOSEN, used.shape());
    }

    private static String sentence(String end, List<Integer> cells, String origin, Shape shape) {
        if (cells.isEmpty()) {
            return "There is no " + end + ".";
        }
        String named = cells.size() > MOST_NAMED
                ? "any of " + cells.size() + (shape instanceof Graph ? " nodes" : " cells")
                : String.join(" or ", cells.stream().map(shape::name).toList());
        return "The %s, %s, is %s.".formatted(end, named, origin);
    }
}
