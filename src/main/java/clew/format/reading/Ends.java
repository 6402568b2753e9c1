package clew.format.reading;

import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import java.util.List;

/**
 * A file's start and goals, each with where it came from.
 *
 * @param startOrigin the end of a sentence that begins "The start is"
 */
public record Ends(int start, String startOrigin, List<Integer> goals, String goalOrigin) {
    public static final String MARKED = "marked in the file";
    private static final String CHOSEN = "your choice";
    private static final int MOST_NAMED = 4;

    /** Names the ends of the maze in use, which the user may have chosen in place of these. */
    public String sentence(Maze used) {
        Shape shape = used.shape();
        List<Integer> reached = used.goals();
        String named = reached.size() > MOST_NAMED
                ? "any of " + reached.size() + (shape instanceof Graph ? " nodes" : " cells")
                : String.join(" or ", reached.stream().map(shape::name).toList());
        return "The start, %s, is %s. The goal, %s, is %s."
                .formatted(
                        shape.name(used.start()),
                        used.start() == start ? startOrigin : CHOSEN,
                        named,
                        reached.equals(goals) ? goalOrigin : CHOSEN);
    }
}
