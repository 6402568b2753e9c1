package clew.web.side;

import static clew.shape.Shape.NONE;

import clew.run.replay.Indexer;
import clew.run.tree.Scene;
import clew.run.tree.SearchTree;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.View;
import java.util.stream.IntStream;
import org.springframework.web.util.HtmlUtils;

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

    /** A puzzle opens on its tree, because its board shows only one branch and its lesson is about all of them. */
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
        return sheet(tree, tree.at(cursor), cursor.view());
    }

    @Override
    public Sheet paintAround(SearchTree tree, Cursor cursor, IntStream states) {
        int step = cursor.step().number();
        return states.filter(state -> state != NONE && tree.nodes().of(state, step) != NONE)
                .mapToObj(state -> sheet(tree, tree.around(cursor, state), cursor.view()))
                .findFirst()
                .orElseGet(() -> paint(tree, cursor));
    }

    /** With a key to the nodes that look like no cell of the board, and to the route. It is the same at every step. */
    private static Sheet sheet(SearchTree tree, Scene scene, View view) {
        StringBuilder key = new StringBuilder("<ul aria-label=\"Key to the tree\">");
        view.legend().stream()
                .filter(entry -> entry.look().state() == CellState.ROUTE)
                .findFirst()
                .ifPresent(entry -> key.append(entry("route", "", entry.meaning())));
        if (tree.nodes().anyReplaced()) {
            key.append(entry("replaced", "ab", "Cheaper way found"));
        }
        if (tree.nodes().anyRejected()) {
            key.append(
                    view.tree().choices().isPresent()
                            ? entry("rejected", "×", "Turned down")
                            : entry("rejected", "", "Over the bound"));
        }
        if (scene.elsewhere() != NONE) {
            key.append(entry("fold", "+9", "Folded"));
        }
        return new TreeSvg(scene).sheet(key + "</ul>");
    }

    private static String entry(String kind, String sample, String meaning) {
        return "<li><i class=\"" + kind + "\" aria-hidden=\"true\">" + sample + "</i>"
                + HtmlUtils.htmlEscape(meaning, "UTF-8") + "</li>";
    }
}
