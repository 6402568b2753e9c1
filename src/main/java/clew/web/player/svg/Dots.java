package clew.web.player.svg;

import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Point;
import clew.shape.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The cells that a small copy of a maze has room for: all of a small maze, and an even sample of a large one. So a copy
 * takes no more time or bytes when the maze has millions of cells.
 *
 * @param scale SVG units to a unit of the shape
 * @param width of a dot, in SVG units
 */
record Dots(Shape shape, List<Dot> dots, double scale, int width, boolean isSample) {
    private static final int SQUARE_SIDE = 41;
    private static final int MOST_TILES = 500;

    record Dot(int cell, int x, int y) {}

    static Dots of(Maze maze) {
        return maze.shape().square().map(grid -> ofSquare(maze, grid)).orElseGet(() -> ofOther(maze.shape()));
    }

    /** A dot is 2 units wide, so that its centre and its corners are all whole numbers. */
    private static Dots ofSquare(Maze maze, Grid grid) {
        int stride = (Math.max(grid.rows(), grid.cols()) + SQUARE_SIDE - 1) / SQUARE_SIDE;
        List<Dot> dots = new ArrayList<>();
        for (int row = 0; row < grid.rows(); row += stride) {
            for (int col = 0; col < grid.cols(); col += stride) {
                // Among blocks the rooms are at odd places, and an even stride would meet nothing but posts.
                int cell = stride == 1
                        ? grid.cell(row, col)
                        : grid.cell(Math.min(row | 1, grid.rows() - 1), Math.min(col | 1, grid.cols() - 1));
                if (maze.shape().has(cell)) {
                    dots.add(new Dot(cell, 2 * col / stride + 1, 2 * row / stride + 1));
                }
            }
        }
        return new Dots(maze.shape(), dots, 2.0 / stride, 2, stride > 1);
    }

    private static Dots ofOther(Shape shape) {
        boolean sample = shape.count() > MOST_TILES;
        double spacing = sample ? Math.max(1, Math.sqrt(shape.width() * shape.height() / MOST_TILES)) : 1;
        double scale = 10 / spacing;
        Set<List<Integer>> filled = new HashSet<>();
        List<Dot> dots = new ArrayList<>();
        shape.cells().forEach(cell -> {
            Point centre = shape.centre(cell);
            if (!sample || filled.add(List.of((int) (centre.x() / spacing), (int) (centre.y() / spacing)))) {
                dots.add(new Dot(cell, (int) Math.round(centre.x() * scale), (int) Math.round(centre.y() * scale)));
            }
        });
        int node = (int) Math.max(14, 0.7 * Math.max(shape.width(), shape.height()));
        return new Dots(shape, dots, scale, shape instanceof Graph ? node : sample ? 15 : 10, sample);
    }

    IntStream cells() {
        return dots.stream().mapToInt(Dot::cell);
    }

    String place(Point point) {
        return Math.round(point.x() * scale) + " " + Math.round(point.y() * scale);
    }

    String viewBox() {
        int margin = width / 2;
        return -margin + " " + -margin + " " + ((int) Math.ceil(shape.width() * scale) + 2 * margin) + " "
                + ((int) Math.ceil(shape.height() * scale) + 2 * margin);
    }

    /** Path data for the dots of these cells. Square dots side by side are one line. */
    String where(IntPredicate wanted) {
        boolean merges = shape.square().isPresent();
        StringBuilder data = new StringBuilder();
        for (int i = 0; i < dots.size(); i++) {
            Dot first = dots.get(i);
            if (wanted.test(first.cell)) {
                while (merges && i + 1 < dots.size() && follows(i + 1) && wanted.test(dots.get(i + 1).cell)) {
                    i++;
                }
                data.append('M').append(first.x).append(' ').append(first.y);
                data.append('h').append(dots.get(i).x - first.x);
            }
        }
        return data.toString();
    }

    private boolean follows(int i) {
        return dots.get(i).y == dots.get(i - 1).y && dots.get(i).x == dots.get(i - 1).x + width;
    }
}
