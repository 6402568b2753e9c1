package clew.solve;

import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.Problem;
import java.util.AbstractList;
import java.util.function.IntUnaryOperator;

/**
 * Routes in words: a letter of DLRU for each move where those tell a route, and otherwise the names of its cells. Each is
 * written only when it is read, since names take far more memory than cells.
 */
public final class RouteList extends AbstractList<String> {
    private final Problem problem;
    private final int[] cells; // of all the routes, one after another
    private final int[] ends; // ends[i]: where the ith route stops in cells

    RouteList(Problem problem, int[] cells, int[] ends) {
        this.problem = problem;
        this.cells = cells;
        this.ends = ends;
    }

    @Override
    public String get(int index) {
        return words(problem, i -> cells[i], index == 0 ? 0 : ends[index - 1], ends[index], Integer.MAX_VALUE);
    }

    @Override
    public int size() {
        return ends.length;
    }

    long bytes() {
        return 4L * (cells.length + ends.length);
    }

    /** The route through the cells at these places. Past so many characters, it ends in an ellipsis. */
    static String words(Problem problem, IntUnaryOperator cellAt, int from, int to, int room) {
        Shape shape = problem.maze().shape();
        boolean lettered = isLettered(problem);
        StringBuilder words = new StringBuilder(lettered ? "" : shape.name(cellAt.applyAsInt(from)));
        for (int i = from + 1; i < to; i++) {
            if (words.length() >= room) {
                return words + "…";
            }
            int before = cellAt.applyAsInt(i - 1);
            int cell = cellAt.applyAsInt(i);
            if (lettered) {
                words.append(Character.toUpperCase(
                        shape.way(before, shape.port(before, cell)).charAt(0)));
            } else {
                words.append(" → ").append(shape.name(cell));
            }
        }
        return words.toString();
    }

    private static boolean isLettered(Problem problem) {
        Maze maze = problem.maze();
        return maze.isSquare()
                && maze.startCount() <= 1
                && !problem.diagonals()
                && !problem.rules().turns();
    }
}
