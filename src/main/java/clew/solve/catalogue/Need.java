package clew.solve.catalogue;

import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;

/** Something that a solver cannot run without. */
public enum Need implements Trait {
    SQUARE("square", "square cells"),
    TILING("tiling", "a maze with walls"),
    /** It also follows moves backward. */
    REVERSIBLE_MOVES("reversible-moves", "moves that can be made both ways"),
    NO_TERRAIN("no-terrain", "a maze without terrain"),
    /** A reflood can touch most of the map, and there can be one for every few cells. */
    SMALL_MAZE("small-maze", "a maze of at most 66,049 cells (257 by 257)");

    private static final int SMALL = 257 * 257;

    private final String id;
    private final String words;

    Need(String id, String words) {
        this.id = id;
        this.words = words;
    }

    public String id() {
        return id;
    }

    /** As it follows "It needs". */
    public String words() {
        return words;
    }

    /** False only where no maze of this kind of shape could meet it. */
    boolean allows(Shape shape) {
        return switch (this) {
            case SQUARE -> shape.square().isPresent();
            case TILING -> shape instanceof Tiling;
            case REVERSIBLE_MOVES -> !(shape instanceof Graph graph && graph.directed());
            case NO_TERRAIN, SMALL_MAZE -> true;
        };
    }

    public boolean isMetBy(Maze maze) {
        return switch (this) {
            case SQUARE, TILING, REVERSIBLE_MOVES -> allows(maze.shape());
            case NO_TERRAIN -> !maze.hasTerrain();
            case SMALL_MAZE -> maze.size() <= SMALL;
        };
    }

    /** What is wrong with a maze that does not meet it. */
    String fault(Maze maze) {
        return switch (this) {
            case SQUARE, SMALL_MAZE -> "This one has " + maze.shape().words() + ".";
            case TILING -> "This is a graph.";
            case REVERSIBLE_MOVES -> "This graph is directed.";
            case NO_TERRAIN -> "Its jumps assume that every cell costs the same.";
        };
    }

    String advice() {
        return switch (this) {
            case SQUARE, TILING, REVERSIBLE_MOVES -> "Choose another solver.";
            case NO_TERRAIN -> "Remove the terrain, or choose A*.";
            case SMALL_MAZE -> "Make it smaller, or choose another solver.";
        };
    }
}
