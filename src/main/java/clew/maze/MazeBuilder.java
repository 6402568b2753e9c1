package clew.maze;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.util.Arrays;
import java.util.List;

/** A maze in the making. */
public final class MazeBuilder {
    private final Shape shape;
    private final Walls walls;
    private final byte[] terrain; // terrain[c]: the cost of entering c, or 0 for a block of wall
    private final byte[] closed; // closed[c]: a bit for each port with a thin wall, set on the earlier of the two cells

    private MazeBuilder(Shape shape, Walls walls, boolean standing) {
        this.shape = shape;
        this.walls = walls;
        terrain = new byte[shape.size()];
        closed = new byte[shape.size()];
        if (walls == Walls.THIN || !standing) {
            for (int cell = 0; cell < terrain.length; cell++) {
                terrain[cell] = (byte) (shape.has(cell) ? 1 : 0);
            }
        }
        if (walls == Walls.THIN && standing) {
            Arrays.fill(closed, (byte) 0xFF);
        }
    }

    /** With no wall but the outer one. */
    public static MazeBuilder open(Shape shape, Walls walls) {
        return new MazeBuilder(shape, walls, false);
    }

    /** With every wall standing. */
    public static MazeBuilder closed(Shape shape, Walls walls) {
        return new MazeBuilder(shape, walls, true);
    }

    /** With the walls and terrain of a maze. */
    public static MazeBuilder from(Maze maze) {
        MazeBuilder builder = open(maze.shape(), maze.walls());
        for (int cell = 0; cell < maze.size(); cell++) {
            builder.terrain[cell] = (byte) maze.terrain(cell);
            builder.closed[cell] = (byte) (maze.walls() == Walls.THIN ? ~maze.openPorts(cell) : 0);
        }
        return builder;
    }

    public Shape shape() {
        return shape;
    }

    /** For work that needs a square. Any other shape is refused. */
    public Grid grid() {
        return shape instanceof Grid grid ? grid : Grid.of(shape);
    }

    public Walls walls() {
        return walls;
    }

    public boolean isWall(int cell) {
        return terrain[cell] == 0;
    }

    /** Makes the cell a block of wall. */
    public MazeBuilder block(int cell) {
        if (walls != Walls.BLOCK) {
            throw new IllegalStateException("Only block walls fill a cell");
        }
        terrain[cell] = 0;
        return this;
    }

    /** Makes the cell floor that costs this much to enter, unless it is masked out. */
    public MazeBuilder terrain(int cell, int cost) {
        if (cost < 1 || cost > 9) {
            throw new Refusal("Terrain costs 1 to 9, and " + shape.name(cell) + " costs " + cost + ".");
        }
        terrain[cell] = (byte) (shape.has(cell) ? cost : 0);
        return this;
    }

    /** Puts up or takes down the thin wall on one side of a cell. The outer wall always stands. */
    public MazeBuilder wall(int cell, int port, boolean standing) {
        if (walls != Walls.THIN || port >= shape.ports(cell)) {
            throw new IllegalStateException("Only thin walls stand between cells, on their sides");
        }
        int near = shape.across(cell, port);
        if (near != NONE) {
            int earlier = Math.min(cell, near);
            int bit = 1 << (earlier == cell ? port : shape.port(near, cell));
            closed[earlier] = (byte) (standing ? closed[earlier] | bit : closed[earlier] & ~bit);
        }
        return this;
    }

    /** The same, on a square. */
    public MazeBuilder wall(int cell, Direction side, boolean standing) {
        return wall(cell, side.port(), standing);
    }

    /** The maze from its first to its last open cell in reading order. */
    public Maze build() {
        int first = 0;
        int last = terrain.length - 1;
        while (first <= last && isWall(first)) {
            first++;
        }
        if (first > last) {
            throw new Refusal("Every cell of this maze is a wall.");
        }
        while (isWall(last)) {
            last--;
        }
        return build(first, List.of(last));
    }

    public Maze build(int start, List<Integer> goals) {
        if (goals.isEmpty()) {
            throw Maze.wrongGoals(0);
        }
        return build(List.of(start), goals);
    }

    /** Either list may be empty. */
    public Maze build(List<Integer> starts, List<Integer> goals) {
        byte[] exits = shape.square()
                .map(grid -> SquareExits.of(grid, terrain, closed))
                .orElseGet(this::exits);
        return new Maze(shape, walls, exits, terrain.clone(), Features.NONE, starts, goals);
    }

    private byte[] exits() {
        byte[] exits = new byte[terrain.length];
        for (int cell = 0; shape instanceof Tiling && cell < exits.length; cell++) {
            for (int port = 0; port < shape.ports(cell); port++) {
                int near = shape.across(cell, port);
                if (near > cell && !isWall(cell) && !isWall(near) && (closed[cell] >> port & 1) == 0) {
                    exits[cell] = (byte) (exits[cell] | 1 << port);
                    exits[near] = (byte) (exits[near] | 1 << shape.port(near, cell));
                }
            }
        }
        return exits;
    }
}
