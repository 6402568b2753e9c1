package clew.generate.square;

import static clew.shape.Shape.NONE;

import clew.generate.Generation;
import clew.generate.GeneratorView;
import clew.generate.Rooms;
import clew.generate.Settings;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.trace.Run;

/** Builds a row at a time, knowing only which cells of that row are joined. Nearly O(cells) time, O(columns) memory of its own. */
public final class Eller extends Generation<Rooms> {
    private final Grid grid = Grid.of(shape);
    private final RowSets sets;

    public Eller(Run run, Settings settings) {
        super(run, settings, Rooms.closed(run, settings));
        sets = new RowSets(run, grid.cols());
    }

    @Override
    protected Maze execute() {
        // @begin
        step("start", NONE);
        for (int row = 0; row < grid.rows(); row++) { // @start @row
            boolean last = row == grid.rows() - 1;
            int first = grid.cell(row, 0);
            int end = first + grid.cols();
            step("row", first);
            for (int a = first, b = a + 1; b < end; a++, b++) {
                step("same", sets.same(a, b), b, a);
                if (sets.same(a, b)) continue; // @same
                boolean join = last || dice.heads(); // @apart
                step("apart", !join, b, a);
                if (join) {
                    maze.carve(a, b); // @join
                    sets.merge(a, b);
                    step("join", b, a);
                }
            }
            if (last) break;
            for (int cell = first; cell < end; cell++) {
                int below = cell + grid.cols();
                if (sets.isLastOfItsSet(cell) || dice.heads()) {
                    maze.carve(cell, below); // @down
                    sets.carryDown(cell);
                    step("down", below, cell);
                } else {
                    sets.startNewBelow(cell);
                    step("new-set", below, cell);
                }
            }
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    @Override
    protected void show(GeneratorView view) {
        view.rockUnless(sets::hasReached)
                .sets(sets::number, "A set of joined cells, and its number")
                .variable("sets-in-the-row", "Sets in the row", sets::count)
                .fact("set", () -> sets.number(view.current()))
                .fact(
                        "join",
                        () -> grid.row(view.current()) == grid.rows() - 1
                                ? "The last row must unite every set"
                                : "Heads")
                .fact(
                        "down",
                        () -> sets.isLastOfItsSet(view.current())
                                ? "This is its set's last chance of a way down"
                                : "Heads")
                .keyMoments("row");
    }
}
