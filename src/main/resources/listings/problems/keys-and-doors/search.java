import java.util.*;

class Search {
    // @begin
    record State(int r, int c, int keys, int moves) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int bit(char x, char first) {
        return x >= first && x < first + 6
                ? 1 << (x - first) : 0;
    }

    int fewestMoves(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var seen = new boolean[rows][cols][64];
        var queue = new ArrayDeque<State>();
        int every = 0; // a bit for each key
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                every |= bit(grid[r][c], 'a');
                if (grid[r][c] != '@') continue;
                seen[r][c][0] = true;
                queue.add(new State(r, c, 0, 0)); // @start
            }
        while (!queue.isEmpty()) {
            State at = queue.remove(); // @dequeue
            if (at.keys == every) // @goal
                return at.moves; // @done
            for (int[] way : ways) {
                int r = at.r + way[0], c = at.c + way[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == '#') continue;
                int keys = at.keys | bit(grid[r][c], 'a');
                int door = bit(grid[r][c], 'A');
                if ((keys & door) != door || seen[r][c][keys])
                    continue;
                seen[r][c][keys] = true;
                queue.add(new State(r, c, keys, at.moves + 1)); // @enqueue
            }
        }
        return -1; // @no-path
    }
    // @end
}
