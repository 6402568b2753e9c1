import java.util.*;
import java.util.function.Function;

class Search {
    // @begin
    Deque<Cell> path = new ArrayDeque<>();
    long bound, least; // the least f refused

    // ways: {order}
    // {corners}
    List<Cell> ida(Maze maze, Cell start, Set<Cell> goals,
            List<Direction> ways, Function<Cell, Long> h) {
        bound = h.apply(start);
        while (true) { // Clew stops it if it runs long @gave-up
            least = Long.MAX_VALUE;
            if (search(maze, start, 0, goals, ways, h)) // @start
                return List.copyOf(path); // @done
            if (least == Long.MAX_VALUE) return List.of(); // @no-path
            bound = least; // @deepen
        }
    }

    boolean search(Maze maze, Cell cell, long g,
            Set<Cell> goals, List<Direction> ways,
            Function<Cell, Long> h) {
        path.addLast(cell); // @move
        if (goals.contains(cell)) return true; // @goal
        for (Cell near : maze.neighbours(cell, ways)) {
            if (path.contains(near)) continue;
            long cost = g + maze.cost(cell, near);
            long f = cost + h.apply(near);
            if (f > bound) least = Math.min(least, f); // @cut-off
            else if (search(maze, near, cost, goals, ways, h))
                return true;
        }
        path.removeLast(); // and forget it @backtrack
        return false;
    }
    // @end
}
