import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    boolean open(int[][] grid, int r, int c) {
        return r >= 0 && r < grid.length && c >= 0
                && c < grid[0].length && grid[r][c] == 0;
    }

    int fewestCells(int[][] grid, int[] start, int[] goal) {
        if (!open(grid, start[0], start[1])
                || !open(grid, goal[0], goal[1]))
            return -1; // @blocked
        var best = new int[grid.length][grid[0].length];
        for (int[] row : best)
            Arrays.fill(row, Integer.MAX_VALUE);
        // {row, column, cost, age}: cheapest, then oldest
        var heap = new PriorityQueue<int[]>((a, b) ->
                a[2] != b[2] ? a[2] - b[2] : a[3] - b[3]);
        int age = best[start[0]][start[1]] = 0;
        heap.add(new int[] {start[0], start[1], 0, age++}); // @start
        while (!heap.isEmpty()) {
            int[] at = heap.remove(); // @pop
            if (at[2] > best[at[0]][at[1]]) continue;
            if (at[0] == goal[0] && at[1] == goal[1]) // @goal
                return at[2]; // @route @done
            for (int[] way : ways) {
                int r = at[0], c = at[1], g = at[2];
                for (; open(grid, r + way[0], c + way[1]); g++) {
                    r += way[0];
                    c += way[1];
                }
                if (g >= best[r][c]) continue;
                best[r][c] = g; // @cheaper
                heap.add(new int[] {r, c, g, age++}); // @push
            }
        }
        return -1; // @no-path
    }
    // @end
}
