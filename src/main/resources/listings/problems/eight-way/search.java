import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1},
            {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};

    int shortestRoute(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1)
            return -1; // @blocked
        var seen = new boolean[rows][cols];
        var queue = new ArrayDeque<int[]>();
        seen[0][0] = true;
        queue.add(new int[] {0, 0, 1}); // @start
        while (!queue.isEmpty()) {
            int[] at = queue.remove(); // @dequeue
            if (at[0] == rows - 1 && at[1] == cols - 1) // @goal
                return at[2]; // @route @done
            for (int[] way : ways) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == 1 || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1}); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
