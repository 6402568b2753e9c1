import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int bit(char x, char first) {
        return x >= first && x < first + 6
                ? 1 << (x - first) : 0;
    }

    int fewestMoves(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var seen = new boolean[rows][cols][64];
        // {row, column, a bit for each key, moves}
        var queue = new ArrayDeque<int[]>();
        int every = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                every |= bit(grid[r][c], 'a');
                if (grid[r][c] != '@') continue;
                seen[r][c][0] = true;
                queue.add(new int[] {r, c, 0, 0}); // @start
            }
        while (!queue.isEmpty()) {
            int[] at = queue.remove(); // @dequeue
            if (at[2] == every) // @goal
                return at[3]; // @route @done
            for (int[] way : ways) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == '#') continue;
                int keys = at[2] | bit(grid[r][c], 'a');
                int door = bit(grid[r][c], 'A');
                if ((keys & door) != door || seen[r][c][keys])
                    continue;
                seen[r][c][keys] = true;
                queue.add(new int[] {r, c, keys, at[3] + 1}); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
