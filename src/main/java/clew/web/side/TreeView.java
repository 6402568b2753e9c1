package clew.web.side;

import static clew.shape.Shape.NONE;

import clew.run.replay.Indexer;
import clew.run.tree.SearchTree;
import clew.view.Cursor;
import clew.view.View;
import java.util.stream.IntStream;

/** The search tree, as a tab. */
final class TreeView implements SideView<SearchTree> {

    @Override
    public String id() {
        return "tree";
    }

    @Override
    public String title() {
        return "Tree";
    }

    @Override
    public String hint(View view) {
        return view.tree().choices().isPresent()
                ? "Each choice hangs from the one before."
                : view.worded("Each cell hangs from the cell that found it.");
    }

    @Override
    public boolean isOffered(View view) {
        return view.hasTree();
    }

    /** A puzzle's board shows one branch only, and its lesson is about them all. */
    @Override
    public boolean opensFirst(View view) {
        return view.hasTree() && view.tree().choices().isPresent();
    }

    @Override
    public Indexer<SearchTree> indexer() {
        return SearchTree.INDEXER;
    }

    @Override
    public Sheet paint(SearchTree tree, Cursor cursor) {
        return new TreeSvg(tree.at(cursor)).sheet();
    }

    @Override
    public Sheet paintAround(SearchTree tree, Cursor cursor, IntStream states) {
        int step = cursor.step().number();
        return states.filter(state -> state != NONE && tree.nodes().of(state, step) != NONE)
                .mapToObj(state -> new TreeSvg(tree.around(cursor, state)).sheet())
                .findFirst()
                .orElseGet(() -> paint(tree, cursor));
    }
}
