package clew.generate;

import static clew.shape.Shape.NONE;

import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Tiling;
import clew.view.Look;
import clew.view.Overlay;
import clew.view.Painter;
import clew.view.PortMark;

/** Each room is one cell. No cell is left to stand between two rooms, so only a {@link Field} can have blocks here. */
public record DirectLayout(Lattice rooms, Walls walls) implements RoomLayout {
    @Override
    public Lattice cells() {
        return rooms;
    }

    @Override
    public int cellOf(int room) {
        return room;
    }

    @Override
    public int roomOf(int cell) {
        return cell;
    }

    @Override
    public boolean isInside(int cell) {
        return rooms.shape().has(cell);
    }

    @Override
    public void paint(int cell, Look look, Rooms maze) {
        Tiling shape = rooms.shape();
        for (int port = 0; port < shape.ports(cell); port++) {
            if (Painter.carriesWall(shape, cell, port)) {
                int near = shape.across(cell, port);
                look.mark(PortMark.WALL, port, near == NONE || !maze.isOpen(cell, near));
            }
        }
    }

    @Override
    public void paint(int cell, Look look, Rooms maze, Overlay working) {
        paint(cell, look, maze);
        working.paint(cell, look);
    }

    @Override
    public MazeBuilder builder(Rooms maze) {
        MazeBuilder builder = MazeBuilder.closed(rooms.shape(), walls);
        rooms.forEachWall(wall -> {
            if (maze.isOpen(wall)) {
                builder.wall(rooms.before(wall), rooms.port(wall), false);
            }
        });
        return builder;
    }
}
