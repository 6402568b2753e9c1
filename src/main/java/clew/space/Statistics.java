package clew.space;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.shape.Graph;
import java.util.OptionalInt;

/**
 * What a maze is like, going by its straight moves. O(cells) time and space.
 *
 * @param floor the cells that are not walls
 * @param deadEnds the cells with one passage
 * @param junctions the cells with three or more
 * @param loops the independent loops: how many passages could be closed without cutting any cell off from another
 * @param solutionLength the cells on a route with the fewest moves, both ends included; empty if there is none
 */
public record Statistics(int floor, int deadEnds, int junctions, int loops, OptionalInt solutionLength) {
    public static Statistics of(Maze maze) {
        return of(StateSpace.of(maze));
    }

    /** Diagonals and one-way edges change only the solution's length. */
    public static Statistics of(StateSpace space) {
        Maze maze = space.maze();
        OptionalInt solutionLength =
                Distances.of(space).toGoal().stream().map(fewest -> fewest + 1).findAny();
        StateSpace passages = StateSpace.of(twoWay(maze));
        Distances.Wave wave = new Distances.Wave(passages);
        int regions = 0;
        int floor = 0;
        int deadEnds = 0;
        int junctions = 0;
        int passageEnds = 0;
        for (int cell = 0; cell < maze.size(); cell++) {
            if (!maze.isWall(cell)) {
                int degree = passages.degree(cell);
                floor++;
                deadEnds += degree == 1 ? 1 : 0;
                junctions += degree > 2 ? 1 : 0;
                passageEnds += degree;
                if (wave.moves[cell] == Distances.UNREACHED) {
                    wave.from(cell);
                    regions++;
                }
            }
        }
        return new Statistics(floor, deadEnds, junctions, passageEnds / 2 - floor + regions, solutionLength);
    }

    private static Maze twoWay(Maze maze) {
        return maze.shape() instanceof Graph graph && graph.directed()
                ? MazeBuilder.open(graph.undirected(), maze.walls()).build()
                : maze;
    }
}
