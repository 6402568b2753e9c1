import java.util.*;
import java.util.function.Function;

class Search {
    // @begin
    // directions: {order}
    // {corners}
    List<Cell> astar(Maze maze, Cell start,
            Set<Cell> goals, List<Direction> directions,
            Function<Cell, Long> h) { // guesses the cost to go
        var cost = new HashMap<>(Map.of(start, 0L));
        var parent = new HashMap<Cell, Cell>();
        var heap = new Heap(h); // lowest f, then h, oldest
        heap.push(start, h.apply(start)); // @start
        while (!heap.isEmpty()) {
            Cell cell = heap.pop(); // @pop
            if (goals.contains(cell)) // @goal
                return routeTo(cell, parent);
            for (var near : maze.neighbours(cell, directions)) {
                long g = cost.get(cell) + maze.cost(cell, near);
                if (!cost.containsKey(near)) {
                    cost.put(near, g);
                    parent.put(near, cell);
                    heap.push(near, g + h.apply(near)); // @push
                } else if (heap.has(near) && g < cost.get(near)) {
                    cost.put(near, g);
                    parent.put(near, cell);
                    heap.decrease(near, g + h.apply(near)); // @cheaper
                }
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
