import java.util.*;

class Search {
    // @begin
    record Cell(int r, int c, int moves) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1},
            {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

    int shortestRoute(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1)
            return -1; // @blocked
        var seen = new boolean[rows][cols];
        var queue = new ArrayDeque<Cell>();
        seen[0][0] = true;
        queue.add(new Cell(0, 0, 0)); // @start
        while (!queue.isEmpty()) {
            Cell at = queue.remove(); // @dequeue
            if (at.r == rows - 1 && at.c == cols - 1) // @goal
                return at.moves + 1; // the start counts too // @done
            for (int[] way : ways) {
                int r = at.r + way[0], c = at.c + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == 1 || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new Cell(r, c, at.moves + 1)); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
