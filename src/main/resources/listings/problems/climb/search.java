import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int height(char x) {
        return x == 'S' ? 'a' : x == 'E' ? 'z' : x;
    }

    int fewestMoves(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var seen = new boolean[rows][cols];
        var queue = new ArrayDeque<int[]>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 'S') {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, 0}); // @start
                }
        while (!queue.isEmpty()) {
            int[] at = queue.remove(); // @dequeue
            if (grid[at[0]][at[1]] == 'E') // @goal
                return at[2]; // @route @done
            int reach = height(grid[at[0]][at[1]]) + 1;
            for (int[] way : ways) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || seen[r][c] || height(grid[r][c]) > reach)
                    continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c, at[2] + 1}); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
