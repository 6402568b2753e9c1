import java.util.*;

class Search {
    // @begin
    record Entry(int r, int c, int way, int g, int age) {}
    int[][] ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    int leastCost(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        var best = new int[rows][cols][4];
        var heap = new PriorityQueue<>(Comparator
                .comparing(Entry::g).thenComparing(Entry::age));
        int age = 0;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                Arrays.fill(best[r][c], Integer.MAX_VALUE);
                if (grid[r][c] != 'S') continue;
                best[r][c][1] = 0; // facing right
                heap.add(new Entry(r, c, 1, 0, age++)); // @start
            }
        while (!heap.isEmpty()) {
            Entry at = heap.remove(); // @pop
            if (at.g > best[at.r][at.c][at.way]) continue;
            if (grid[at.r][at.c] == 'E') // @goal
                return at.g; // @done
            for (int way = 0; way < 4; way++) {
                if (way == (at.way + 2) % 4) continue;
                boolean turn = way != at.way;
                int r = at.r + (turn ? 0 : ways[way][0]);
                int c = at.c + (turn ? 0 : ways[way][1]);
                int g = at.g + (turn ? 1000 : 1);
                if (r < 0 || r >= rows || c < 0 || c >= cols
                        || grid[r][c] == '#' || g >= best[r][c][way])
                    continue;
                best[r][c][way] = g;
                heap.add(new Entry(r, c, way, g, age++)); // @push @cheaper
            }
        }
        return -1; // @no-path
    }
    // @end
}
