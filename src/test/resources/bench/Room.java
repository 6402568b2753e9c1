import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Searches an open room breadth first, in one of several styles. Usage: Room.java STYLE ROWS COLUMNS */
public class Room {
    static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    static int[][] maze;
    static int rows;
    static int cols;

    record Cell(int row, int col) {}

    static class Node {
        final int row;
        final int col;
        final Node parent;

        Node(int row, int col, Node parent) {
            this.row = row;
            this.col = col;
            this.parent = parent;
        }
    }

    public static void main(String[] args) {
        rows = Integer.parseInt(args[1]);
        cols = Integer.parseInt(args[2]);
        maze = new int[rows][cols];
        int reached = switch (args[0]) {
            case "set" -> withSet();
            case "map" -> withMap();
            case "grid" -> withGrid();
            default -> withNodes();
        };
        System.out.println(reached + " cells");
    }

    static int withSet() {
        Queue<Cell> queue = new ArrayDeque<>(Set.of(new Cell(0, 0)));
        Set<Cell> seen = new HashSet<>(queue);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int[] move : MOVES) {
                int r = cell.row() + move[0], c = cell.col() + move[1];
                if (r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0 && seen.add(new Cell(r, c))) {
                    queue.add(new Cell(r, c));
                }
            }
        }
        return seen.size();
    }

    static int withMap() {
        Queue<Cell> queue = new ArrayDeque<>(Set.of(new Cell(0, 0)));
        Map<Cell, Cell> parent = new HashMap<>();
        parent.put(queue.peek(), null);
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (int[] move : MOVES) {
                int r = cell.row() + move[0], c = cell.col() + move[1];
                Cell next = new Cell(r, c);
                if (r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0 && !parent.containsKey(next)) {
                    parent.put(next, cell);
                    queue.add(next);
                }
            }
        }
        return parent.size();
    }

    static int withGrid() {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        boolean[][] seen = new boolean[rows][cols];
        seen[0][0] = true;
        int reached = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            reached++;
            for (int[] move : MOVES) {
                int r = cell[0] + move[0], c = cell[1] + move[1];
                if (r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0 && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return reached;
    }

    static int withNodes() {
        Node[][] nodes = new Node[rows][cols];
        nodes[0][0] = new Node(0, 0, null);
        Queue<Node> queue = new ArrayDeque<>(Set.of(nodes[0][0]));
        int reached = 0;
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            reached++;
            for (int[] move : MOVES) {
                int r = node.row + move[0], c = node.col + move[1];
                if (r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0 && nodes[r][c] == null) {
                    nodes[r][c] = new Node(r, c, node);
                    queue.add(nodes[r][c]);
                }
            }
        }
        return reached;
    }
}
