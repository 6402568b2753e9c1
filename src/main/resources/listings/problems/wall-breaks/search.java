import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int fewestMoves(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1)
            return -1; // @blocked
        var seen = new boolean[rows][cols][k + 1];
        // {row, column, breaks left, moves}
        var queue = new ArrayDeque<int[]>();
        seen[0][0][k] = true;
        queue.add(new int[] {0, 0, k, 0}); // @start
        while (!queue.isEmpty()) {
            int[] at = queue.remove(); // @dequeue
            if (at[0] == rows - 1 && at[1] == cols - 1) // @goal
                return at[3]; // @route @done
            for (int[] way : ways) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols)
                    continue;
                int left = at[2] - grid[r][c];
                if (left < 0 || seen[r][c][left]) continue;
                seen[r][c][left] = true;
                queue.add(new int[] {r, c, left, at[3] + 1}); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
