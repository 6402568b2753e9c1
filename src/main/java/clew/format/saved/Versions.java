package clew.format.saved;

import clew.format.reading.Ids;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.shape.TilingKind;

/** What the versions of the link and the save file can say. Version 2 adds a shape, by its id, and a mask. Version 3 adds keys, doors, heights, and any number of starts and goals. */
final class Versions {
    static final int RULES = 3;
    static final int LATEST = 3;

    private Versions() {}

    /** The earliest version that can hold the maze, so that a plain square still opens in an older Clew. */
    static int of(Maze maze) {
        return !maze.isPlain() ? RULES : maze.shape() instanceof Grid ? 1 : 2;
    }

    static TilingKind tilingKind(String id) {
        return Ids.parse("shape", id, TilingKind.values(), TilingKind::id);
    }
}
