import java.util.*;

class Search {
    // @begin
    record Entry(int r, int c, int g, int age) {}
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
        var heap = new PriorityQueue<>(Comparator
                .comparing(Entry::g).thenComparing(Entry::age));
        int age = best[start[0]][start[1]] = 0;
        heap.add(new Entry(start[0], start[1], 0, age++)); // @start
        while (!heap.isEmpty()) {
            Entry at = heap.remove(); // @pop
            if (at.g > best[at.r][at.c]) continue;
            if (at.r == goal[0] && at.c == goal[1]) // @goal
                return at.g; // @done
            for (int[] way : ways) {
                int r = at.r, c = at.c, g = at.g;
                for (; open(grid, r + way[0], c + way[1]); g++) {
                    r += way[0];
                    c += way[1];
                }
                if (g >= best[r][c]) continue;
                best[r][c] = g;
                heap.add(new Entry(r, c, g, age++)); // @push @cheaper
            }
        }
        return -1; // @no-path
    }
    // @end
}
