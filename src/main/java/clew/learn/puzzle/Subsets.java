package clew.learn.puzzle;

import static clew.shape.Shape.NONE;

import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Growth;
import clew.view.Look;
import clew.view.View;
import clew.view.Viewable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** Lists the subsets of n items by including and then excluding each. O(n · 2ⁿ) time, O(n) space besides the list. */
final class Subsets extends Algorithm<List<Integer>> implements Viewable {
    private final int n;
    private final Grid board;
    private final CellStack chosen; // the indexes of the items included so far
    private final CellStack found; // the finished subsets

    Subsets(Run run, int n) {
        super(run);
        this.n = n;
        board = new Grid(n, 2);
        chosen = run.stack(n);
        found = run.stack(1 << n);
    }

    @Override
    protected List<Integer> execute() {
        listSubsets();
        return Arrays.stream(found.toArray()).boxed().toList();
    }

    // @begin
    void decide(int item) {
        if (item == n) { // every item is decided
            found.push(copyOf(chosen));
            step("found", choice(n - 1));
            return;
        }
        chosen.push(item); // choose: include it
        expand("include", choice(item));
        decide(item + 1); // explore
        chosen.pop(); // undo
        step("undo", board.cell(item, 0));
        expand("exclude", choice(item));
        decide(item + 1); // explore without it @exclude
    }

    void listSubsets() {
        step("start", NONE);
        decide(0); // @start
        step("done", NONE);
    } // @done
    // @end

    private static int copyOf(CellStack items) {
        return items.first(items.size()).map(item -> 1 << item).sum();
    }

    /** The board has a row for each item, with the choice to include it on the left. */
    private int choice(int item) {
        return board.cell(item, (copyOf(chosen) >> item & 1) == 1 ? 0 : 1);
    }

    @Override
    public void describe(View view) {
        view.board(board, Walls.BLOCK)
                .withoutWalls()
                .theme("choices")
                .overlay((cell, look) -> look.state(isInForce(cell, view) ? CellState.PATH : CellState.OPEN))
                .legend(new Look().state(CellState.PATH), "Choices in force")
                .label(cell -> true, cell -> (board.col(cell) == 0 ? "+" : "−") + item(board.row(cell)))
                .legend(new Look().label("+a"), "Include a")
                .legend(new Look().label("−a"), "Exclude a")
                .legend(new Look().state(CellState.ROUTE).label("ab"), "A subset found")
                .frontier(chosen::size)
                .variable("items", "Items", () -> braced((1 << n) - 1))
                .variable("deciding", "Deciding", () -> deciding(view))
                .variable("chosen", "Chosen", () -> braced(copyOf(chosen)))
                .variable("found", "Found", found::size)
                .fact("n", () -> n)
                .panel(
                        "Subsets found, latest first",
                        found::size,
                        () -> found.first(found.size()).mapToObj(Subsets::braced))
                .keyMoments("found", "done");
        view.tree()
                .by("start", "include", "exclude")
                .finding("found")
                .of(new Growth.Choices(
                        cell -> board.row(cell) + 1,
                        () -> decided(view) == 0 ? NONE : choice(decided(view) - 1),
                        this::included));
    }

    private boolean isInForce(int cell, View view) {
        return board.row(cell) < decided(view) && cell == choice(board.row(cell));
    }

    /** For how many items a choice is in force. */
    private int decided(View view) {
        int cell = view.step().cell();
        return cell == NONE ? 0 : board.row(cell) + (view.at("undo") ? 0 : 1);
    }

    private String deciding(View view) {
        if (view.at("found") || view.at("done")) {
            return "–";
        }
        return item(view.at("start") ? 0 : board.row(view.step().cell()));
    }

    private String included(List<Integer> choices) {
        String items = choices.stream()
                .filter(cell -> board.col(cell) == 0)
                .map(cell -> item(board.row(cell)))
                .collect(Collectors.joining());
        return items.isEmpty() ? "∅" : items;
    }

    private static String item(int index) {
        return Character.toString('a' + index);
    }

    /** A subset is an int with bit i for item i. */
    private static String braced(int subset) {
        return BitSet.valueOf(new long[] {subset}).stream()
                .mapToObj(Subsets::item)
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
