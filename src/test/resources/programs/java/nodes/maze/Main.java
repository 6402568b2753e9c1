package maze;

import java.io.FileNotFoundException;
import java.util.List;

public class Main {
    public static void main(String[] args) throws FileNotFoundException {
        if (args.length != 1) {
            System.err.println("Usage: java maze.Main FILE");
            System.exit(1);
        }
        Maze maze = new Maze(args[0]);
        List<Node> path = new Solver(maze).solve();
        if (path.isEmpty()) {
            System.out.println("No path");
        } else {
            System.out.println("Path of " + (path.size() - 1) + " moves: " + path);
        }
    }
}
