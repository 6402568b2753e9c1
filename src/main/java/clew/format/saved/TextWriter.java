package clew.format.saved;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;
import static java.util.stream.Collectors.joining;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Tiling;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Writes a maze in characters. */
public final class TextWriter {
    private TextWriter() {}

    public static String text(Maze maze, List<Integer> route) {
        BitSet onRoute = new BitSet();
        route.forEach(onRoute::set);
        return maze.walls() == Walls.THIN
                ? lineDrawing(maze, onRoute)
                : lines(maze.grid(), cell -> symbol(maze, cell, onRoute.get(cell), '.'));
    }

    public static String matrix(Maze maze) {
        Maze blocks = maze.asBlocks();
        Grid grid = blocks.grid();
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> IntStream.range(0, grid.cols())
                        .mapToObj(col -> blocks.isWall(grid.cell(row, col)) ? "1" : "0")
                        .collect(joining(", ", "  [", "]")))
                .collect(joining(",\n", "[\n", "\n]\n"));
    }

    public static String map(Maze maze) {
        Maze blocks = maze.asBlocks();
        Grid grid = blocks.grid();
        return "type octile\nheight " + grid.rows() + "\nwidth " + grid.cols() + "\nmap\n"
                + lines(grid, cell -> blocks.isWall(cell) ? '@' : '.');
    }

    static String row(Tiling tiling, int row, IntUnaryOperator symbol) {
        char[] symbols = new char[tiling.length(row)];
        for (int col = 0; col < symbols.length; col++) {
            symbols[col] = (char) symbol.applyAsInt(tiling.cell(row, col));
        }
        return new String(symbols);
    }

    private static String lines(Grid grid, IntUnaryOperator symbol) {
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> row(grid, row, symbol))
                .collect(joining("\n", "", "\n"));
    }

    private static String lineDrawing(Maze maze, BitSet onRoute) {
        Grid grid = maze.grid();
        StringBuilder text = new StringBuilder("+" + "---+".repeat(grid.cols()) + "\n");
        for (int row = 0; row < grid.rows(); row++) {
            StringBuilder below = new StringBuilder("+");
            text.append('|');
            for (int cell = grid.cell(row, 0); cell < grid.cell(row + 1, 0); cell++) {
                text.append(' ').append(symbol(maze, cell, onRoute.get(cell), ' '));
                text.append(maze.isOpen(cell, RIGHT) ? "  " : " |");
                below.append(maze.isOpen(cell, DOWN) ? "   +" : "---+");
            }
            text.append('\n').append(below).append('\n');
        }
        return text.toString();
    }

    private static char symbol(Maze maze, int cell, boolean onRoute, char floor) {
        if (maze.isStart(cell)) {
            return 'S';
        }
        if (maze.isGoal(cell)) {
            return 'G';
        }
        if (onRoute && !maze.isWall(cell)) { // a wall that the route breaks is still a wall of the maze
            return '*';
        }
        return switch (maze.terrain(cell)) {
            case 0 -> maze.walls() == Walls.THIN ? floor : '#';
            case 1 -> floor;
            default -> Character.forDigit(maze.terrain(cell), 10);
        };
    }
}
