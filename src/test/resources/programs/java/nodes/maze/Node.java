package maze;

public class Node {
    final int row;
    final int col;
    final Node parent;

    public Node(int row, int col, Node parent) {
        this.row = row;
        this.col = col;
        this.parent = parent;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
