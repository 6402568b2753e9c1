package clew.learn.puzzle;

import static clew.shape.Shape.NONE;

import clew.maze.Walls;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.View;
import clew.view.Viewable;
import java.util.Arrays;
import java.util.List;

/** Lists the subsets of n items by including and then excluding each. O(n · 2ⁿ) time, O(n) space besides the list. */
final class Subsets extends Algorithm<List<Integer>> implements Viewable {
    private final int n;
    private final ChoiceTree tree;
    private final CellStack chosen; // the indexes of the items included so far
    private final CellStack found; // the finished subsets

    Subsets(Run run, int n) {
        super(run);
        this.n = n;
        tree = new ChoiceTree(n);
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
            step("found", node(item));
            return;
        }
        chosen.push(item); // choose: include it
        expand("include", node(item + 1));
        decide(item + 1); // explore
        chosen.pop(); // undo
        step("undo", node(item));
        expand("exclude", node(item + 1));
        decide(item + 1); // explore without it @exclude
    }

    void listSubsets() {
        step("start", node(0));
        decide(0); // @start
        step("done", NONE);
    } // @done
    // @end

    private static int copyOf(CellStack items) {
        return items.first(items.size()).map(item -> 1 << item).sum();
    }

    private int node(int decided) {
        return tree.node(decided, copyOf(chosen));
    }

    @Override
    public void describe(View view) {
        view.board(tree.grid(), Walls.BLOCK)
                .theme("choices")
                .overlay((cell, look) -> look.state(tree.isOpen(cell) ? CellState.OPEN : CellState.WALL))
                .fill(this::leadsToFound, CellState.VISITED, "Explored")
                .fill(cell -> tree.leadsTo(cell, view.step().cell()), CellState.PATH, "Choices in force")
                .overlay((cell, look) -> thread(cell, view.step().cell(), look))
                .overlay((cell, look) -> {
                    if (isFound(cell)) {
                        look.state(CellState.ROUTE);
                    }
                })
                .label(cell -> tree.decided(cell) < n || isFound(cell), tree::label)
                .legend(new Look().state(CellState.ROUTE).label("ab"), "A subset found")
                .legend(new Look().label("+a"), "Include a")
                .legend(new Look().label("−a"), "Exclude a")
                .frontier(chosen::size)
                .variable("items", "Items", () -> braced((1 << n) - 1))
                .variable("deciding", "Deciding", () -> deciding(view))
                .variable("chosen", "Chosen", () -> braced(copyOf(chosen)))
                .variable("found", "Found", found::size)
                .fact("n", () -> n)
                .panel("Subsets found, latest first", found, Subsets::braced)
                .keyMoments("found", "done");
    }

    private boolean leadsToFound(int cell) {
        return found.first(found.size()).anyMatch(subset -> tree.leadsTo(cell, tree.node(n, subset)));
    }

    private boolean isFound(int cell) {
        return tree.decided(cell) == n && leadsToFound(cell);
    }

    /** The thread stops at a labelled cell's edge, so as not to strike the label out. */
    private void thread(int cell, int end, Look look) {
        for (int at = end; at != NONE && tree.above(at) != NONE; at = tree.above(at)) {
            int near = at == cell ? tree.above(at) : tree.above(at) == cell ? at : NONE;
            if (near != NONE && tree.label(cell).isEmpty()) {
                look.thread(tree.grid().direction(cell, near).bit());
            }
        }
    }

    private String deciding(View view) {
        if (view.at("found") || view.at("done")) {
            return "–";
        }
        int decided = tree.decided(view.step().cell());
        return ChoiceTree.item(view.step().expands() ? decided - 1 : decided);
    }

    private static String braced(int subset) {
        return "{" + ChoiceTree.spell(subset, ", ") + "}";
    }
}
