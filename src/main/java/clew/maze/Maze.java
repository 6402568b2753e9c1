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
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable maze of any shape. Its outer wall is always closed. {@link MazeBuilder} makes one. */
public final class Maze {
    public static final int MAX_GOALS = 64;

    /** The heights 0 to 25 are the letters a to z of a puzzle's map. */
    public static final int MAX_HEIGHT = 25;

    // These are listed one by one, which takes far more memory for each than a cell does.
    public static final int MAX_ITEMS = 10_000;
    public static final int MAX_STARTS = 10_000;

    private final Shape shape;
    private final Walls walls;
    private final byte[]
            exits; // exits[c]: a bit for each port by which one can leave c. A graph's edges say that themselves
    private final @Nullable Adjacency adjacency;
    private final byte[] terrain; // terrain[c]: the cost of entering c, or 0 where c is a wall or is masked out
    private final boolean hasTerrain;
    private final Features features;
    private final int[] starts; // ascending
    private final int[] goals; // ascending

    Maze(
            Shape shape,
            Walls walls,
            byte[] exits,
            byte[] terrain,
            Features features,
            List<Integer> starts,
            List<Integer> goals) {
        this.shape = shape;
        this.walls = walls;
        this.exits = exits;
        this.terrain = terrain;
        this.hasTerrain = IntStream.range(0, terrain.length).anyMatch(cell -> terrain[cell] > 1);
        this.features = features;
        this.starts = ascending(starts);
        this.goals = ascending(goals);
        if (this.goals.length > MAX_GOALS) {
            throw wrongGoals(this.goals.length);
        }
        if (this.starts.length > MAX_STARTS) {
            throw new Refusal("A maze has at most 10,000 starts, and this one has " + this.starts.length + ".");
        }
        starts.forEach(start -> requireOpen("start", start));
        goals.forEach(goal -> requireOpen("goal", goal));
        this.adjacency = shape.square().isPresent() ? null : new Adjacency(this);
    }

    private static int[] ascending(List<Integer> cells) {
        return cells.stream().mapToInt(cell -> cell).sorted().distinct().toArray();
    }

    static Refusal wrongGoals(int count) {
        return new Refusal("A maze has 1 to " + MAX_GOALS + " goals, and this one has " + count + ".");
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

    /** The first of the {@link #starts}, for work that needs one. A maze with none is refused. */
    public int start() {
        if (starts.length == 0) {
            throw new Refusal("This needs a maze with a start, and this one has none.");
        }
        return starts[0];
    }

    /** In reading order. Usually there is one. */
    public List<Integer> starts() {
        return Arrays.stream(starts).boxed().toList();
    }

    public int startCount() {
        return starts.length;
    }

    public boolean isStart(int cell) {
        return starts.length == 1 ? cell == starts[0] : Arrays.binarySearch(starts, cell) >= 0;
    }

    /** In reading order. */
    public List<Integer> goals() {
        return Arrays.stream(goals).boxed().toList();
    }

    public boolean isGoal(int cell) {
        return goals.length == 1 ? cell == goals[0] : Arrays.binarySearch(goals, cell) >= 0;
    }

    public Maze withEnds(int start, List<Integer> goals) {
        if (goals.isEmpty()) {
            throw wrongGoals(0);
        }
        return withEnds(List.of(start), goals);
    }

    /** Either list may be empty, as in a problem that only counts islands, or whose corner is blocked. */
    public Maze withEnds(List<Integer> starts, List<Integer> goals) {
        return new Maze(shape, walls, exits, terrain, features, starts, goals);
    }

    /** Whether it has one start, a goal, and no key, door or height: all that a search of cells needs to know. */
    public boolean isPlain() {
        return starts.length == 1 && goals.length > 0 && !hasItems() && !hasHeights();
    }

    public boolean hasItems() {
        return features.hasItems();
    }

    public @Nullable Item item(int cell) {
        return features.item(cell);
    }

    /** The keys and doors by cell, in reading order. */
    public SortedMap<Integer, Item> items() {
        return features.items();
    }

    /** A bit for each {@linkplain Item#lock lock} whose key lies in the maze. */
    public int keys() {
        return features.keys();
    }

    /** With these keys and doors in place of its own. */
    public Maze withItems(Map<Integer, Item> items) {
        if (items.size() > MAX_ITEMS) {
            throw new Refusal("A maze has at most 10,000 keys and doors, and this one has " + items.size() + ".");
        }
        items.forEach((cell, item) -> requireOpen(item.words(), cell));
        return with(features.withItems(size(), items));
    }

    public boolean hasHeights() {
        return features.hasHeights();
    }

    /** 0 to {@link #MAX_HEIGHT}; 0 for a wall. */
    public int height(int cell) {
        return features.height(cell);
    }

    /** The function is asked about open cells only. */
    public Maze withHeights(IntUnaryOperator heightOf) {
        return with(features.withHeights(size(), cell -> isWall(cell) ? 0 : heightOf.applyAsInt(cell)));
    }

    private Maze with(Features other) {
        if (shape instanceof Graph && !other.equals(Features.NONE)) {
            throw new Refusal("Keys, doors and heights need a maze of cells, and this is a graph.");
        }
        return new Maze(shape, walls, exits, terrain, other, starts(), goals());
    }

    /** The same maze in block walls: r×c rooms become (2r+1)×(2c+1) cells, and the doorways cost 1. */
    public Maze asBlocks() {
        return walls == Walls.BLOCK ? this : BlockWalls.of(this);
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
        return 2L * size()
                + 256
                + 4L * starts.length
                + features.bytes()
                + shape.bytes()
                + (adjacency == null ? 0 : adjacency.bytes());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Maze that
                && shape.equals(that.shape)
                && walls == that.walls
                && features.equals(that.features)
                && Arrays.equals(starts, that.starts)
                && Arrays.equals(goals, that.goals)
                && Arrays.equals(exits, that.exits)
                && Arrays.equals(terrain, that.terrain);
    }

    @Override
    public int hashCode() {
        return Objects.hash(
                shape,
                features,
                Arrays.hashCode(starts),
                Arrays.hashCode(goals),
                Arrays.hashCode(exits),
                Arrays.hashCode(terrain));
    }

    @Override
    public String toString() {
        return "Maze of " + shape.words() + " with " + walls.id() + " walls";
    }
}
