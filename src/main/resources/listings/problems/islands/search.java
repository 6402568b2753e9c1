import java.util.*;

class Search {
    // @begin
    record Cell(int r, int c) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int countIslands(int[][] grid) {
        int islands = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (grid[r][c] == 1) {
                    islands++; // @region
                    sink(grid, r, c);
                }
        return islands; // @complete
    }

    void sink(int[][] grid, int row, int col) {
        var queue = new ArrayDeque<Cell>();
        grid[row][col] = 0;
        queue.add(new Cell(row, col));
        while (!queue.isEmpty()) {
            Cell at = queue.remove(); // @dequeue
            for (int[] way : ways) {
                int r = at.r + way[0], c = at.c + way[1];
                if (r < 0 || r >= grid.length || c < 0
                        || c >= grid[0].length || grid[r][c] == 0)
                    continue;
                grid[r][c] = 0;
                queue.add(new Cell(r, c)); // @enqueue
            }
        }
    }
    // @end
}
