import java.util.*;

public class Records {
    record Cell(int row, int col) {
        List<Cell> neighbours() {
            return List.of(
                    new Cell(row - 1, col), new Cell(row, col + 1), new Cell(row + 1, col), new Cell(row, col - 1));
        }
    }

    static final String[] MAZE = {
        "##########", //
        "#S.....#.#",
        "#.##.#.#.#",
        "#.#..#...#",
        "#.#.###.##",
        "#...#...G#",
        "##########",
    };

    public static void main(String[] args) {
        Cell start = new Cell(1, 1);
        Cell goal = new Cell(5, 8);
        Set<Cell> visited = new HashSet<>();
        Map<Cell, Cell> cameFrom = new HashMap<>();
        Deque<Cell> stack = new ArrayDeque<>();
        stack.push(start);

        while (!stack.isEmpty()) {
            Cell cell = stack.pop();
            if (!visited.add(cell)) {
                continue;
            }
            if (cell.equals(goal)) {
                break;
            }
            for (Cell next : cell.neighbours()) {
                if (MAZE[next.row()].charAt(next.col()) != '#' && !visited.contains(next)) {
                    cameFrom.put(next, cell);
                    stack.push(next);
                }
            }
        }

        LinkedList<Cell> path = new LinkedList<>();
        for (Cell at = goal; at != null; at = cameFrom.get(at)) {
            path.addFirst(at);
        }
        System.out.println(path.size() + " cells on the path, " + visited.size() + " visited");
    }
}
