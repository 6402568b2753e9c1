import java.util.ArrayList;
import java.util.LinkedList;

class Cell {
    int x, y;
    boolean wall;
    boolean visited;
    Cell previous;

    Cell(int x, int y, boolean wall) {
        this.x = x;
        this.y = y;
        this.wall = wall;
    }
}

public class CellGrid {
    private Cell[][] cells;
    private Cell start;
    private Cell end;

    CellGrid(String layout) {
        String[] rows = layout.split("\n");
        cells = new Cell[rows.length][rows[0].length()];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char symbol = rows[y].charAt(x);
                cells[y][x] = new Cell(x, y, symbol == 'X');
                if (symbol == 'S') start = cells[y][x];
                if (symbol == 'E') end = cells[y][x];
            }
        }
    }

    ArrayList<Cell> neighbors(Cell cell) {
        ArrayList<Cell> result = new ArrayList<>();
        if (cell.y > 0) result.add(cells[cell.y - 1][cell.x]);
        if (cell.x < cells[0].length - 1) result.add(cells[cell.y][cell.x + 1]);
        if (cell.y < cells.length - 1) result.add(cells[cell.y + 1][cell.x]);
        if (cell.x > 0) result.add(cells[cell.y][cell.x - 1]);
        return result;
    }

    boolean search() {
        LinkedList<Cell> toVisit = new LinkedList<>();
        start.visited = true;
        toVisit.addLast(start);
        while (toVisit.size() > 0) {
            Cell current = toVisit.removeFirst();
            if (current == end) {
                return true;
            }
            for (Cell neighbor : neighbors(current)) {
                if (!neighbor.wall && !neighbor.visited) {
                    neighbor.visited = true;
                    neighbor.previous = current;
                    toVisit.addLast(neighbor);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) {
        CellGrid game = new CellGrid("""
                S..X.....
                .X.X.XX..
                .X....X.X
                ...XX...E
                """);
        if (game.search()) {
            int steps = 0;
            for (Cell c = game.end; c != game.start; c = c.previous) {
                steps++;
            }
            System.out.println("Solved in " + steps + " steps");
        } else {
            System.out.println("Stuck");
        }
    }
}
