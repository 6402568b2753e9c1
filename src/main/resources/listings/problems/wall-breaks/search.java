import java.util.*;

class Search {
    // @begin
    record State(int r, int c, int left, int moves) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int fewestMoves(int[][] grid, int k) {
        int rows = grid.length, cols = grid[0].length;
        if (grid[0][0] == 1 || grid[rows - 1][cols - 1] == 1)
            return -1; // @blocked
        var seen = new boolean[rows][cols][k + 1];
        var queue = new ArrayDeque<State>();
        seen[0][0][k] = true; // with k breaks left
        queue.add(new State(0, 0, k, 0)); // @start
        while (!queue.isEmpty()) {
            State at = queue.remove(); // @dequeue
            if (at.r == rows - 1 && at.c == cols - 1) // @goal
                return at.moves; // @done
            for (int[] way : ways) {
                int r = at.r + way[0], c = at.c + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols)
                    continue;
                int left = at.left - grid[r][c];
                if (left < 0 || seen[r][c][left]) continue;
                seen[r][c][left] = true;
                queue.add(new State(r, c, left, at.moves + 1)); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
