package clew.maze;

import clew.shape.Direction;
import clew.shape.Tiling;
import java.util.HashMap;
import java.util.Map;

/** Turns a square maze's thin walls into blocks, with all that its rooms hold. */
final class BlockWalls {
    private BlockWalls() {}

    static Maze of(Maze rooms) {
        Tiling blocks = Maze.blocksOf(rooms.shape());
        MazeBuilder builder = MazeBuilder.closed(blocks, Walls.BLOCK);
        for (int room = 0; room < rooms.size(); room++) {
            int block = rooms.blockOf(room);
            if (!rooms.isWall(room)) {
                builder.terrain(block, rooms.terrain(room));
            }
            if (rooms.isOpen(room, Direction.RIGHT)) {
                builder.terrain(block + 1, 1);
            }
            if (rooms.isOpen(room, Direction.DOWN)) {
                builder.terrain(block + blocks.cols(), 1);
            }
        }
        Maze built = builder.build(
                rooms.starts().stream().map(rooms::blockOf).toList(),
                rooms.goals().stream().map(rooms::blockOf).toList());
        Map<Integer, Item> items = new HashMap<>();
        rooms.items().forEach((room, item) -> items.put(rooms.blockOf(room), item));
        Maze furnished = rooms.hasItems() ? built.withItems(items) : built;
        return rooms.hasHeights() ? furnished.withHeights(block -> heightOfBlock(rooms, blocks, block)) : furnished;
    }

    /** A doorway is as low as the lower of its rooms, so the climb from one to the other stays the same. */
    private static int heightOfBlock(Maze rooms, Tiling blocks, int block) {
        int row = blocks.row(block);
        int col = blocks.col(block);
        return Math.min(
                rooms.height(rooms.grid().cell((row - 1) / 2, (col - 1) / 2)),
                rooms.height(rooms.grid().cell(row / 2, col / 2)));
    }
}
