package clew.maze;

import clew.Refusal;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable maze of any shape. Its outer wall is always closed. {@link MazeBuilder} makes one. */
public final class Maze {
    public static final int MAX_GOALS = 64;

    private final Shape shape;
    private final Walls walls;
    private final byte[]
            exits; // exits[c]: a bit for each port by which one can leave c. A graph's edges say that themselves
    private final @Nullable Adjacency adjacency;
    private final byte[] terrain; // terrain[c]: the cost of entering c, or 0 where c is a wall or is masked out
    private final boolean hasTerrain;
    private final int start;
    private final int[] goals; // ascending

    Maze(Shape shape, Walls walls, byte[] exits, byte[] terrain, int start, List<Integer> goals) {
        this.shape = shape;
        this.walls = walls;
        this.exits = exits;
        this.terrain = terrain;
        this.hasTerrain = IntStream.range(0, terrain.length).anyMatch(cell -> terrain[cell] > 1);
        this.start = start;
        this.goals = goals.stream().mapToInt(goal -> goal).distinct().sorted().toArray();
        if (this.goals.length == 0 || this.goals.length > MAX_GOALS) {
            throw new Refusal("A maze has 1 to " + MAX_GOALS + " goals, and this one has " + this.goals.length + ".");
        }
        requireOpen("start", start);
        goals.forEach(goal -> requireOpen("goal", goal));
        this.adjacency = shape.square().isPresent() ? null : new Adjacency(this);
    }

    /** A graph as a maze: every edge is a passage. */
    public static Maze of(Graph graph, int start, List<Integer> goals) {
        return MazeBuilder.open(graph, Walls.THIN).build(start, goals);
    }

    private void requireOpen(String end, int cell) {
        if (cell < 0 || cell >= size() || !shape.has(cell)) {
            throw new Refusal("The " + end + " lies outside the maze.");
        }
        if (isWall(cell)) {
            throw new Refusal("The " + end + " " + shape.name(cell) + " is a wall. It must be an open cell.");
        }
    }

    public Shape shape() {
        return shape;
    }

    public boolean isSquare() {
        return adjacency == null;
    }

    /** For work that needs a square. Any other shape is refused. */
    public Grid grid() {
        return shape instanceof Grid grid ? grid : Grid.of(shape);
    }

    /** Null for a square, whose neighbours follow from its {@link #openPorts} and would take far more memory listed. */
    public @Nullable Adjacency adjacency() {
        return adjacency;
    }

    public int size() {
        return terrain.length;
    }

    public Walls walls() {
        return walls;
    }

    /** Whether the cell is a block of wall, or is masked out. */
    public boolean isWall(int cell) {
        return terrain[cell] == 0;
    }

    /** Whether one can leave the cell by this port. */
    public boolean isOpen(int cell, int port) {
        return shape instanceof Graph graph ? graph.isExit(cell, port) : (exits[cell] >> port & 1) != 0;
    }

    /** For a tiling: a bit for each open port, a square's diagonals included. */
    public int openPorts(int cell) {
        return exits[cell] & 0xFF;
    }

    /** Every cell's {@link #openPorts}, for a search's inner loop. It is the maze's own array, and must not be changed. */
    public byte[] sharedOpenPorts() {
        return exits;
    }

    /** For a square. A diagonal is open only where both ways round the corner are. */
    public boolean isOpen(int cell, Direction direction) {
        return (exits[cell] & direction.bit()) != 0;
    }

    /** For a square: the {@linkplain Direction#bit bits} of the straight directions that are open from the cell. */
    public int exits(int cell) {
        return exits[cell] & 0xF;
    }

    /** The cost of entering the cell: 1 to 9, or 0 for a wall. */
    public int terrain(int cell) {
        return terrain[cell];
    }

    /** Whether any cell costs more than 1. */
    public boolean hasTerrain() {
        return hasTerrain;
    }

    public int start() {
        return start;
    }

    /** In reading order. */
    public List<Integer> goals() {
        return Arrays.stream(goals).boxed().toList();
    }

    public boolean isGoal(int cell) {
        return goals.length == 1 ? cell == goals[0] : Arrays.binarySearch(goals, cell) >= 0;
    }

    public Maze withEnds(int start, List<Integer> goals) {
        return new Maze(shape, walls, exits, terrain, start, goals);
    }

    /** The same maze in block walls: r×c rooms become (2r+1)×(2c+1) cells, and the doorways cost 1. */
    public Maze asBlocks() {
        if (walls == Walls.BLOCK) {
            return this;
        }
        Tiling blocks = blocksOf(shape);
        MazeBuilder builder = MazeBuilder.closed(blocks, Walls.BLOCK);
        for (int room = 0; room < size(); room++) {
            int block = blockOf(room);
            if (!isWall(room)) {
                builder.terrain(block, terrain[room]);
            }
            if (isOpen(room, Direction.RIGHT)) {
                builder.terrain(block + 1, 1);
            }
            if (isOpen(room, Direction.DOWN)) {
                builder.terrain(block + blocks.cols(), 1);
            }
        }
        return builder.build(blockOf(start), goals().stream().map(this::blockOf).toList());
    }

    /** The cells that square rooms become with block walls. Under a mask, they are the rooms and the cells around them. */
    public static Tiling blocksOf(Shape rooms) {
        Grid grid = Grid.of(rooms);
        Grid blocks = new Grid(2 * grid.rows() + 1, 2 * grid.cols() + 1);
        if (rooms instanceof Grid) {
            return blocks;
        }
        BitSet kept = new BitSet(blocks.size());
        rooms.cells().forEach(room -> {
            for (int down = 0; down < 3; down++) {
                int left = blocks.cell(2 * grid.row(room) + down, 2 * grid.col(room));
                kept.set(left, left + 3);
            }
        });
        return MaskedTiling.of(blocks, kept::get);
    }

    /** The cell of {@link #asBlocks} that a room of this thin-walled maze becomes. */
    public int blockOf(int room) {
        Grid grid = grid();
        return (2 * grid.row(room) + 1) * (2 * grid.cols() + 1) + 2 * grid.col(room) + 1;
    }

    /** About how much memory it holds. */
    public long bytes() {
        return 2L * size() + 256 + shape.bytes() + (adjacency == null ? 0 : adjacency.bytes());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Maze that
                && shape.equals(that.shape)
                && walls == that.walls
                && start == that.start
                && Arrays.equals(goals, that.goals)
                && Arrays.equals(exits, that.exits)
                && Arrays.equals(terrain, that.terrain);
    }

    @Override
    public int hashCode() {
        return Objects.hash(shape, start, Arrays.hashCode(goals), Arrays.hashCode(exits), Arrays.hashCode(terrain));
    }

    @Override
    public String toString() {
        return "Maze of " + shape.words() + " with " + walls.id() + " walls";
    }
}
