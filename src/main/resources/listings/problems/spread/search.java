import java.util.*;

class Search {
    // @begin
    record Cell(int r, int c) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int roundsToSpread(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var queue = new ArrayDeque<Cell>();
        int unreached = 0, round = 0;
        for (int[] row : grid)
            for (int x : row)
                if (x == 1) unreached++;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 2)
                    queue.add(new Cell(r, c)); // @start
        while (!queue.isEmpty()) {
            round++; // @round
            for (int n = queue.size(); n > 0; n--) {
                Cell at = queue.remove(); // @dequeue
                for (int[] way : ways) {
                    int r = at.r + way[0], c = at.c + way[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols
                            || grid[r][c] != 1) continue;
                    grid[r][c] = 2;
                    unreached--;
                    queue.add(new Cell(r, c)); // @enqueue
                }
            }
        }
        // The last round reaches nothing new.
        return unreached > 0 ? -1 : Math.max(0, round - 1); // @complete
    }
    // @end
}
