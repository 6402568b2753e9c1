import java.util.*;

class Search {
    // @begin
    // directions: {order}
    // {corners}
    List<Cell> dijkstra(Maze maze, Cell start,
            Set<Cell> goals, List<Direction> directions) {
        var cost = new HashMap<>(Map.of(start, 0L));
        var parent = new HashMap<Cell, Cell>();
        var heap = new Heap(); // lowest cost, then oldest
        heap.push(start, 0); // @start
        while (!heap.isEmpty()) {
            Cell cell = heap.pop(); // @pop
            if (goals.contains(cell)) // @goal
                return routeTo(cell, parent);
            for (var near : maze.neighbours(cell, directions)) {
                long g = cost.get(cell) + maze.cost(cell, near);
                if (!cost.containsKey(near)) {
                    cost.put(near, g);
                    parent.put(near, cell);
                    heap.push(near, g); // @push
                } else if (g < cost.get(near)) {
                    cost.put(near, g);
                    parent.put(near, cell);
                    heap.decrease(near, g); // @cheaper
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
