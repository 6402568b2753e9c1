import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int roundsToSpread(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var queue = new ArrayDeque<int[]>();
        int left = 0, rounds = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 2)
                    queue.add(new int[] {r, c}); // @start
                else if (grid[r][c] == 1)
                    left++;
        while (!queue.isEmpty()) {
            rounds++; // @round
            for (int n = queue.size(); n > 0; n--) {
                int[] at = queue.remove(); // @dequeue
                for (int[] way : ways) {
                    int r = at[0] + way[0], c = at[1] + way[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols
                            || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    left--;
                    queue.add(new int[] {r, c}); // @enqueue
                }
            }
        }
        // The last round reaches nothing new.
        return left > 0 ? -1 : Math.max(0, rounds - 1); // @complete
    }
    // @end
}
