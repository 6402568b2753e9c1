import java.util.*;

class Search {
    // @begin
    record Cell(int r, int c, int moves) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int height(char x) {
        return x == 'S' ? 'a' : x == 'E' ? 'z' : x;
    }

    int fewestMoves(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var seen = new boolean[rows][cols];
        var queue = new ArrayDeque<Cell>();
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++)
                if (grid[r][c] == 'S') {
                    seen[r][c] = true;
                    queue.add(new Cell(r, c, 0)); // @start
                }
        while (!queue.isEmpty()) {
            Cell at = queue.remove(); // @dequeue
            if (grid[at.r][at.c] == 'E') // @goal
                return at.moves; // @done
            int reach = height(grid[at.r][at.c]) + 1;
            for (int[] way : ways) {
                int r = at.r + way[0], c = at.c + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || seen[r][c] || height(grid[r][c]) > reach)
                    continue;
                seen[r][c] = true;
                queue.add(new Cell(r, c, at.moves + 1)); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
