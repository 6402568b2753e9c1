import java.util.*;

class Search {
    // @begin
    String letters = "DLRU";
    int[][] ways = {{1, 0}, {0, -1}, {0, 1}, {-1, 0}};
    List<String> routes = new ArrayList<>();
    int rows, cols;

    List<String> allRoutes(int[][] grid) {
        rows = grid.length;
        cols = grid[0].length;
        if (grid[0][0] == 0 || grid[rows - 1][cols - 1] == 0)
            return routes; // @blocked
        walk(grid, 0, 0, ""); // @start
        return routes; // @done @no-path
    }

    void walk(int[][] grid, int r, int c, String route) {
        grid[r][c] = 0;
        if (r == rows - 1 && c == cols - 1)
            routes.add(route); // @goal
        else
            for (int i = 0; i < 4; i++) {
                int y = r + ways[i][0], x = c + ways[i][1];
                if (y >= 0 && y < rows && x >= 0 && x < cols
                        && grid[y][x] == 1)
                    walk(grid, y, x, route + letters.charAt(i)); // @move
            }
        grid[r][c] = 1; // @backtrack
    }
    // @end
}
