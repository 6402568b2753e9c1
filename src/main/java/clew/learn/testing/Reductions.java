package clew.learn.testing;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import clew.learn.check.Spot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to make a maze a little smaller or plainer. Each keeps a start and a goal. */
final class Reductions {
    /** Fewer cells first, then less terrain, nearer ends and fewer walls. */
    static final Comparator<Sketch> SIMPLER = comparingInt(Sketch::size)
            .thenComparingInt(Sketch::terrain)
            .thenComparingInt(maze -> maze.apart(maze.start(), maze.goal()))
            .thenComparingInt(Sketch::walls);

    private Reductions() {}

    /** The smallest first. */
    static Stream<Sketch> cuts(Sketch maze) {
        Spot start = maze.spot(maze.start());
        Spot goal = maze.spot(maze.goal());
        List<Integer> rows = range(0, maze.rows());
        List<Integer> cols = range(0, maze.cols());
        List<Optional<Sketch>> cuts = new ArrayList<>();
        cuts.add(keeping(maze, between(start.row(), goal.row()), between(start.col(), goal.col())));
        cuts.add(keeping(maze, range(1, maze.rows() - 1), range(1, maze.cols() - 1)));
        parts(maze.rows()).forEach(part -> cuts.add(keeping(maze, part, cols)));
        parts(maze.cols()).forEach(part -> cuts.add(keeping(maze, rows, part)));
        return cuts.stream().flatMap(Optional::stream).sorted(SIMPLER);
    }

    /**
     * The sets of rows, or of columns, that a cut may keep: each half, and everything except one or two adjacent ones.
     * Two are removed together because a room and its wall take two.
     */
    private static List<List<Integer>> parts(int count) {
        List<List<Integer>> parts = new ArrayList<>(List.of(range(0, (count + 1) / 2), range(count / 2, count)));
        for (int width = 2; width > 0; width--) {
            for (int first = 0; first + width <= count; first += width) {
                List<Integer> rest = new ArrayList<>(range(0, count));
                rest.subList(first, first + width).clear();
                parts.add(rest);
            }
        }
        return parts;
    }

    private static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }

    private static List<Integer> between(int one, int other) {
        return range(Math.min(one, other), Math.max(one, other) + 1);
    }

    /** An end that is cut off moves to the nearest open cell that is left. */
    private static Optional<Sketch> keeping(Sketch maze, List<Integer> rows, List<Integer> cols) {
        List<Integer> kept = rows.stream()
                .flatMap(row -> cols.stream().map(col -> row * maze.cols() + col))
                .toList();
        char[] cells = maze.cells().toCharArray();
        for (int end : List.of(maze.start(), maze.goal())) {
            Optional<Integer> place = kept.stream()
                    .filter(cell -> cell == end || cells[cell] == Sketch.FLOOR || Character.isDigit(cells[cell]))
                    .min(comparingInt(cell -> maze.apart(cell, end)));
            if (place.isEmpty()) {
                return Optional.empty();
            }
            cells[place.get()] = maze.at(end);
        }
        return Optional.of(new Sketch(
                cols.size(),
                kept.stream().map(cell -> String.valueOf(cells[cell])).collect(joining())));
    }

    /** With no terrain, with no walls, with an end moved by one cell, or with one cell cleared. */
    static Stream<Sketch> clearings(Sketch maze) {
        List<String> changed = new ArrayList<>();
        changed.add(maze.cells().replaceAll("\\d", "."));
        changed.add(maze.cells().replace(Sketch.WALL, Sketch.FLOOR));
        for (int end : List.of(maze.start(), maze.goal())) {
            for (int near : maze.neighbours(end)) {
                if (near != maze.start() && near != maze.goal()) {
                    changed.add(with(with(maze.cells(), end, Sketch.FLOOR), near, maze.at(end)));
                }
            }
        }
        IntStream.range(0, maze.size())
                .filter(cell -> maze.at(cell) == Sketch.WALL || maze.cost(cell) > 1)
                .forEach(cell -> changed.add(with(maze.cells(), cell, Sketch.FLOOR)));
        return changed.stream().map(cells -> new Sketch(maze.cols(), cells));
    }

    private static String with(String cells, int cell, char sign) {
        return cells.substring(0, cell) + sign + cells.substring(cell + 1);
    }
}
