import java.util.*;

class Search {
    // @begin
    Deque<Cell> path = new ArrayDeque<>();
    int limit = 0;
    boolean cutOff;

    // directions: {order}
    // {corners}
    List<Cell> solve(Maze maze, Cell start,
            Set<Cell> goals, List<Direction> directions) {
        while (true) { // Clew stops it if it runs long @gave-up
            cutOff = false;
            if (search(maze, start, goals, directions)) // @start
                return List.copyOf(path); // @done
            if (!cutOff) return List.of(); // @no-path
            limit++; // @deepen
        }
    }

    boolean search(Maze maze, Cell cell,
            Set<Cell> goals, List<Direction> directions) {
        path.addLast(cell); // @move
        if (goals.contains(cell)) return true; // @goal
        var nearby = maze.neighbours(cell, directions);
        if (path.size() > limit) cutOff = true; // @cut-off
        else
            for (Cell near : nearby)
                if (!path.contains(near)
                        && search(maze, near, goals, directions))
                    return true;
        path.removeLast(); // and forget it @backtrack
        return false;
    }
    // @end
}
