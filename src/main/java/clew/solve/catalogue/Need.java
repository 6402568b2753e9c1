package clew.solve.catalogue;

import clew.maze.Maze;

/** Something that a solver cannot run without. */
public enum Need {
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

    public boolean isMetBy(Maze maze) {
        return switch (this) {
            case NO_TERRAIN -> !maze.hasTerrain();
            case SMALL_MAZE -> maze.size() <= SMALL;
        };
    }

    /** What is wrong with a maze that does not meet it. */
    String fault(Maze maze) {
        return switch (this) {
            case NO_TERRAIN -> "Its jumps assume that every cell costs the same.";
            case SMALL_MAZE ->
                "This one is " + maze.grid().rows() + " by " + maze.grid().cols() + ".";
        };
    }

    String advice() {
        return switch (this) {
            case NO_TERRAIN -> "Remove the terrain, or choose A*.";
            case SMALL_MAZE -> "Make it smaller, or choose another solver.";
        };
    }
}
