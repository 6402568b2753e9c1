package clew.learn.check.output;

import static clew.shape.Shape.NONE;

import clew.learn.check.Spot;
import clew.learn.check.output.Sequence.Kind;
import clew.learn.check.output.Sequence.Source;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parts the cells of one form where they are several things, such as the visits and then the path. */
final class Splitter {
    private static final int MAX_PARTS = 4;
    private static final int TITLE_CELLS = 3;

    private final StateSpace moves;
    private final Maze maze;
    private final Shape shape;

    Splitter(StateSpace moves) {
        this.moves = moves;
        maze = moves.maze();
        shape = maze.shape();
    }

    List<Sequence> split(Sequence form) {
        if (form.size() > 2 && IntStream.rangeClosed(0, form.size()).allMatch(i -> form.opensList(i) == (i % 2 == 0))) {
            return List.of(
                    form.select(i -> i % 2 == 0, new Source(form.kind(), "the first cell")),
                    form.select(i -> i % 2 == 1, new Source(form.kind(), "the second cell")));
        }
        if (isSnapshots(form)) {
            int path = trailingPath(form);
            return path == 0 || path != lastList(form)
                    ? samples(form)
                    : Stream.concat(samples(form.slice(0, path)).stream(), Stream.of(form.slice(path, form.size())))
                            .toList();
        }
        List<Sequence> parts = new ArrayList<>();
        Sequence rest = form;
        for (int at = cut(rest); at > 0 && parts.size() < MAX_PARTS; at = cut(rest)) {
            parts.add(rest.slice(0, at));
            rest = rest.slice(at, rest.size());
        }
        parts.add(rest);
        return parts;
    }

    private static List<Sequence> samples(Sequence lists) {
        int last = lastList(lists);
        return List.of(
                lists.select(i -> lists.opensList(i + 1), new Source(Kind.SAMPLED, "the last cell of each")),
                lists.select(lists::opensList, new Source(Kind.SAMPLED, "the first cell of each")),
                lists.select(i -> i >= last, new Source(lists.kind(), "this line alone")));
    }

    private static int lastList(Sequence form) {
        int at = form.size() - 1;
        while (!form.opensList(at)) {
            at--;
        }
        return at;
    }

    /** Lists that mostly repeat each other, as when a queue is printed at every step. */
    private boolean isSnapshots(Sequence form) {
        int lists = form.lists();
        long longer = IntStream.range(0, form.size())
                .filter(i -> form.opensList(i) && !form.opensList(i + 1))
                .count();
        return lists > 2
                && longer > 1
                && 3 * longer >= lists
                && 4 * cells(form, 0, form.size()).cardinality() < 3 * form.size();
    }

    /** Where the second thing begins, or 0. */
    private int cut(Sequence form) {
        int[] starts = IntStream.range(1, form.size())
                .filter(i -> form.opensList(i) && cell(form, i) == maze.start())
                .limit(MAX_PARTS)
                .toArray();
        for (int at : starts) {
            if (isTitle(form, at)) {
                return at;
            }
        }
        if (starts.length > 0 && starts.length < MAX_PARTS && startsAnew(form, starts[0])) {
            return starts[0];
        }
        if (starts.length == 1
                && maze.isGoal(cell(form, form.size() - 1))
                && cameBefore(form, starts[0], cells(form, 0, starts[0]))) {
            return starts[0]; // a path, though perhaps a wrong one
        }
        return Math.max(trailingPath(form), trailingPathBackwards(form));
    }

    /**
     * Whether the first cells are only a title: the maze's ends or its size, printed in the same form as the visits.
     */
    private boolean isTitle(Sequence form, int end) {
        Spot size = shape instanceof Tiling tiling ? new Spot(tiling.rows(), tiling.cols()) : null;
        return end <= TITLE_CELLS
                && cell(form, end - 1) != maze.start()
                && form.subList(0, end).stream()
                        .allMatch(spot ->
                                spot.equals(size) || maze.isGoal(spot.cell(shape)) || spot.cell(shape) == maze.start());
    }

    /**
     * Whether the start, where it occurs again, begins a second sequence. It does so after a goal, as the first cell of
     * a list, or under a heading between two blocks.
     */
    private boolean startsAnew(Sequence form, int at) {
        boolean afterGoal = maze.isGoal(cell(form, at - 1)) || (form.lists() == 2 && form.size() > 3);
        boolean block = at > 1 && form.line(at - 1) - form.line(0) < at;
        return afterGoal || !form.opensList(at + 1) || (block && form.line(at) > form.line(at - 1) + 1);
    }

    /** A route to a goal at the end, from the start or beside it, through cells that all came before. */
    private int trailingPath(Sequence form) {
        int at = routeAtEnd(form, true);
        boolean fromStart = cell(form, at) == maze.start();
        while (!fromStart && at < form.size() - 1 && !moves.joins(maze.start(), cell(form, at))) {
            at++;
        }
        BitSet before = cells(form, 0, at);
        int end = cell(form, form.size() - 1);
        if (!maze.isGoal(end) || at == form.size() - 1 || !form.opensList(at)) {
            return 0;
        }
        // After a run that is wrong or cut short, the path has cells that did not come before.
        boolean plainlyPath = fromStart && at > 1 && form.size() - at > TITLE_CELLS;
        boolean oneBlock = form.lastLine() - form.line(at) < form.size() - at;
        boolean afterVisits = oneBlock && (before.get(end) || (before.cardinality() == at && form.size() - at > 2));
        return plainlyPath || (cameBefore(form, at, before) && (fromStart || afterVisits)) ? at : 0;
    }

    /** The same from a goal back to the start, as a recursion prints it while it unwinds. */
    private int trailingPathBackwards(Sequence form) {
        int at = routeAtEnd(form, false);
        boolean whole = maze.isGoal(cell(form, at)) && cell(form, form.size() - 1) == maze.start();
        return whole && form.opensList(at) && cameBefore(form, at, cells(form, 0, at)) ? at : 0;
    }

    /** Where the longest route that ends the form begins. It stops at the start, or else at a goal. */
    private int routeAtEnd(Sequence form, boolean backToStart) {
        int at = form.size() - 1;
        BitSet passed = new BitSet();
        while (at > 0 && cell(form, at) != NONE) {
            int cell = cell(form, at);
            int earlier = cell(form, at - 1);
            passed.set(cell);
            if ((backToStart ? cell == maze.start() : maze.isGoal(cell))
                    || earlier == NONE
                    || !(backToStart ? moves.joins(earlier, cell) : moves.joins(cell, earlier))
                    || passed.get(earlier)) {
                break;
            }
            at--;
        }
        return at;
    }

    private boolean cameBefore(Sequence form, int at, BitSet before) {
        return IntStream.range(at, form.size())
                .map(i -> cell(form, i))
                .allMatch(cell -> cell != NONE && (before.get(cell) || maze.isGoal(cell)));
    }

    private int cell(Sequence form, int index) {
        return form.get(index).cell(shape);
    }

    private BitSet cells(Sequence form, int from, int to) {
        BitSet cells = new BitSet();
        IntStream.range(from, to)
                .map(i -> cell(form, i))
                .filter(cell -> cell != NONE)
                .forEach(cells::set);
        return cells;
    }
}
