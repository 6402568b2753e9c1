package clew.format;

import clew.format.reading.SavedSearch;
import clew.format.saved.GraphWriter;
import clew.format.saved.SaveFile;
import clew.format.saved.TextWriter;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.MaskedTiling;
import clew.shape.Tiling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The formats in which a maze is written as text. */
public enum TextFormat {
    JSON("json"),
    TEXT("text"),
    MATRIX("matrix"),
    MAP("map"),
    GRAPH("graph"),
    DOT("dot");

    private final String id;

    TextFormat(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    /** Whether this format can hold a maze of that shape and size. */
    public boolean suits(Maze maze) {
        return switch (this) {
            case JSON -> true;
            case TEXT, MATRIX, MAP -> maze.isSquare();
            case GRAPH, DOT -> maze.size() <= GraphWriter.MAX_CELLS;
        };
    }

    public String write(Maze maze, List<Integer> route) {
        return write(maze, SavedSearch.NONE, route);
    }

    /** With an empty route, the file holds no trace of a solution. Only the save file holds the rules. */
    public String write(Maze maze, SavedSearch search, List<Integer> route) {
        return switch (this) {
            case JSON -> SaveFile.write(maze, search, route);
            case TEXT -> TextWriter.text(withFirstStart(maze), route);
            case MATRIX -> TextWriter.matrix(maze);
            case MAP -> TextWriter.map(maze);
            case GRAPH -> GraphWriter.json(withFirstStart(maze), route);
            case DOT -> GraphWriter.dot(withFirstStart(maze));
        };
    }

    /** The maze with only its first start, since a text with two start marks could not be opened again. */
    private static Maze withFirstStart(Maze maze) {
        return maze.startCount() > 1 ? maze.withEnds(List.of(maze.start()), maze.goals()) : maze;
    }

    /** Sentences that say what this format loses of the maze; none when it loses nothing. */
    public List<String> losses(Maze maze, boolean withRoute) {
        return Stream.concat(featureLosses(maze).stream(), plainLosses(maze, withRoute).stream())
                .toList();
    }

    private List<String> featureLosses(Maze maze) {
        List<String> losses = new ArrayList<>();
        if (this == JSON) {
            return losses;
        }
        if (maze.hasItems()) {
            losses.add("The keys and doors are lost.");
        }
        if (maze.hasHeights()) {
            losses.add("The heights are lost.");
        }
        if (this != MATRIX && this != MAP) {
            if (maze.startCount() > 1) {
                losses.add("Every start but the first is lost.");
            }
            if (maze.startCount() == 0 || maze.goals().isEmpty()) {
                losses.add("Opened again, it is given the start or goal that it lacks.");
            }
        }
        return losses;
    }

    private List<String> plainLosses(Maze maze, boolean withRoute) {
        return switch (this) {
            case JSON -> List.of();
            case TEXT -> textLosses(withFirstStart(maze), withRoute);
            case MATRIX, MAP -> wallsOnly(maze, withRoute);
            case GRAPH, DOT -> graphLosses(maze, withRoute && this == DOT);
        };
    }

    private static List<String> graphLosses(Maze maze, boolean losesRoute) {
        List<String> losses = new ArrayList<>();
        if (maze.shape() instanceof Tiling) {
            losses.add(
                    "The walls are lost: cells become nodes, and Clew opens graphs of up to " + Graph.MAX_NODES + ".");
        }
        if (losesRoute) {
            losses.add("The solution is left out.");
        }
        return List.copyOf(losses);
    }

    private static List<String> textLosses(Maze maze, boolean withRoute) {
        List<String> losses = new ArrayList<>();
        if (maze.shape() instanceof MaskedTiling) {
            losses.add("The mask is lost: the cells outside it are walled off.");
        }
        if (maze.starts().stream().anyMatch(maze::isGoal)) {
            losses.add("The goal on the start is lost: a cell shows one mark.");
        }
        if (Stream.concat(maze.starts().stream(), maze.goals().stream()).anyMatch(end -> maze.terrain(end) > 1)) {
            losses.add("The terrain under the start and goal marks is lost.");
        }
        if (withRoute && maze.hasTerrain()) {
            losses.add("Any terrain under the solution is lost.");
        }
        long drawingLength = (4L * maze.grid().cols() + 2) * (2L * maze.grid().rows() + 1);
        if (maze.walls() == Walls.THIN && drawingLength > MazeReader.MAX_BYTES) {
            losses.add("The text is larger than the 20 MB that Clew can open again.");
        }
        return List.copyOf(losses);
    }

    private static List<String> wallsOnly(Maze maze, boolean withRoute) {
        List<String> losses = new ArrayList<>();
        if (maze.walls() == Walls.THIN) {
            losses.add("Thin walls become blocks, so the maze grows to "
                    + (2 * maze.grid().rows() + 1) + " by " + (2 * maze.grid().cols() + 1) + " cells.");
        }
        losses.add("The start and goal marks are lost.");
        if (maze.hasTerrain()) {
            losses.add("The terrain is lost.");
        }
        if (withRoute) {
            losses.add("The solution is left out.");
        }
        return List.copyOf(losses);
    }
}
