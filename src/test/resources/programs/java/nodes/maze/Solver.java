package maze;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;

public class Solver {
    private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private final Maze maze;
    private final Queue<Node> frontier = new ArrayDeque<>();
    private final boolean[][] discovered;

    public Solver(Maze maze) {
        this.maze = maze;
        this.discovered = new boolean[maze.getHeight()][maze.getWidth()];
    }

    public List<Node> solve() {
        Node start = maze.findStart();
        frontier.add(start);
        discovered[start.row][start.col] = true;
        while (!frontier.isEmpty()) {
            Node current = frontier.remove();
            if (maze.isGoal(current)) {
                return backtrack(current);
            }
            for (int[] move : MOVES) {
                int row = current.row + move[0];
                int col = current.col + move[1];
                if (maze.isOpen(row, col) && !discovered[row][col]) {
                    discovered[row][col] = true;
                    frontier.add(new Node(row, col, current));
                }
            }
        }
        return new ArrayList<>();
    }

    private List<Node> backtrack(Node goal) {
        List<Node> path = new ArrayList<>();
        for (Node node = goal; node != null; node = node.parent) {
            path.add(node);
        }
        Collections.reverse(path);
        return path;
    }
}
