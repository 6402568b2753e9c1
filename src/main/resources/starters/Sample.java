import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Breadth-first search. It reads a maze on standard input, and prints each cell that it visits. */
public class Sample {
    static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    record Cell(int row, int col) {}

    static Cell find(List<String> maze, char mark) {
        int row = 0;
        while (maze.get(row).indexOf(mark) < 0) {
            row++;
        }
        return new Cell(row, maze.get(row).indexOf(mark));
    }

    static void search(List<String> maze) {
        int rows = maze.size();
        int cols = maze.get(0).length();
        Cell start = find(maze, 'S');
        Queue<Cell> queue = new ArrayDeque<>(List.of(start));
        boolean[][] seen = new boolean[rows][cols];
        seen[start.row][start.col] = true;
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            System.out.println("(" + cell.row + ", " + cell.col + ")");
            if (maze.get(cell.row).charAt(cell.col) == 'G') {
                return;
            }
            for (int[] move : MOVES) {
                int r = cell.row + move[0];
                int c = cell.col + move[1];
                boolean inside = 0 <= r && r < rows && 0 <= c && c < cols;
                if (inside && maze.get(r).charAt(c) != '#' && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new Cell(r, c));
                }
            }
        }
        System.out.println("No path");
    }

    public static void main(String[] args) {
        search(new BufferedReader(new InputStreamReader(System.in)).lines().toList());
    }
}
