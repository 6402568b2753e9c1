import java.util.*;

class Search {
    // @begin
    // directions: {order}
    // {corners}
    List<Cell> solve(Maze maze, Cell start,
            Set<Cell> goals, List<Direction> directions) {
        var parent = new HashMap<Cell, Cell>();
        var stack = new ArrayDeque<Cell>();
        parent.put(start, null);
        stack.push(start); // @start
        while (!stack.isEmpty()) {
            Cell cell = stack.pop(); // @pop
            if (goals.contains(cell)) // @goal
                return routeTo(cell, parent);
            for (Cell near : maze.neighbours(cell, directions))
                if (!parent.containsKey(near)) {
                    parent.put(near, cell); // marks it
                    stack.push(near); // @push
                }
        }
        return List.of(); // @no-path
    }

    List<Cell> routeTo(Cell cell, Map<Cell, Cell> parent) {
        var route = new LinkedList<Cell>();
        for (; cell != null; cell = parent.get(cell))
            route.addFirst(cell); // @route
        return route; // @done
    }
    // @end
}
