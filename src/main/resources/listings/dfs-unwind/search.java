import java.util.*;

class Search {
    // @begin
    // directions: {order}
    // {corners}
    boolean explore(Cell cell) {
        if (goals.contains(cell)) return true; // @goal
        for (Direction way : directions) {
            Cell near = maze.beside(cell, way);
            if (inBounds(near) && isOpen(cell, way)
                    && isNew(near) && enter(near)) return true; // @backtrack
        }
        return false; // @dead-end
    }

    boolean enter(Cell cell) {
        visited.add(cell); // @start @move
        if (!explore(cell)) return false;
        route.addFirst(cell); // @unwind
        return true;
    }

    boolean inBounds(Cell cell) {
        return maze.contains(cell);
    }

    boolean isOpen(Cell cell, Direction way) {
        return !maze.hasWall(cell, way);
    }

    boolean isNew(Cell cell) {
        return !visited.contains(cell);
    }

    List<Cell> solve(Maze maze, Cell start,
            Set<Cell> goals, List<Direction> directions) {
        this.maze = maze;
        this.goals = goals;
        this.directions = directions;
        if (enter(start)) return List.copyOf(route); // @done
        return List.of(); // @no-path
    }

    Maze maze;
    Set<Cell> goals;
    List<Direction> directions;
    Set<Cell> visited = new HashSet<>();
    Deque<Cell> route = new ArrayDeque<>();
    // @end
}
