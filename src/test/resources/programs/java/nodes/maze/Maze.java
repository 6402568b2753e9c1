package maze;

import java.io.File;
import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Maze {
    private final List<String> lines = new ArrayList<>();

    public Maze(String fileName) throws FileNotFoundException {
        try (Scanner in = new Scanner(new File(fileName))) {
            while (in.hasNextLine()) {
                lines.add(in.nextLine());
            }
        }
    }

    public int getHeight() {
        return lines.size();
    }

    public int getWidth() {
        return lines.get(0).length();
    }

    public Node findStart() {
        for (int row = 0; row < lines.size(); row++) {
            int col = lines.get(row).indexOf('S');
            if (col >= 0) {
                return new Node(row, col, null);
            }
        }
        throw new IllegalStateException("The maze has no start");
    }

    public boolean isOpen(int row, int col) {
        if (row < 0 || row >= lines.size() || col < 0 || col >= lines.get(row).length()) {
            return false;
        }
        return lines.get(row).charAt(col) != '#';
    }

    public boolean isGoal(Node node) {
        return lines.get(node.row).charAt(node.col) == 'G';
    }
}
