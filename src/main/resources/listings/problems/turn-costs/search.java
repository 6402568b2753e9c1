import java.util.*;

class Search {
    // @begin
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int leastCost(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var best = new int[rows][cols][4];
        // {row, column, way faced, cost, age}
        var heap = new PriorityQueue<int[]>((a, b) ->
                a[3] != b[3] ? a[3] - b[3] : a[4] - b[4]);
        int age = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                Arrays.fill(best[r][c], Integer.MAX_VALUE);
                if (grid[r][c] != 'S') continue;
                best[r][c][1] = 0; // facing right
                heap.add(new int[] {r, c, 1, 0, age++}); // @start
            }
        while (!heap.isEmpty()) {
            int[] at = heap.remove(); // @pop
            if (at[3] > best[at[0]][at[1]][at[2]]) continue;
            if (grid[at[0]][at[1]] == 'E') // @goal
                return at[3]; // @route @done
            for (int way = 0; way < 4; way++) {
                if (way == (at[2] + 2) % 4) continue;
                boolean turn = way != at[2];
                int r = at[0] + (turn ? 0 : ways[way][0]);
                int c = at[1] + (turn ? 0 : ways[way][1]);
                int g = at[3] + (turn ? 1000 : 1);
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == '#' || g >= best[r][c][way])
                    continue;
                best[r][c][way] = g; // @cheaper
                heap.add(new int[] {r, c, way, g, age++}); // @push
            }
        }
        return -1; // @no-path
    }
    // @end
}
