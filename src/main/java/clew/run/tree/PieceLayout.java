package clew.run.tree;

import static clew.shape.Shape.NONE;

import clew.Excerpts;
import clew.shape.Cost;
import clew.shape.Graph;
import clew.space.States;
import clew.view.Growth;
import clew.view.Layers;
import clew.view.Pointer;
import clew.view.View;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.abego.treelayout.NodeExtentProvider;
import org.abego.treelayout.TreeLayout;
import org.abego.treelayout.util.DefaultConfiguration;
import org.abego.treelayout.util.DefaultTreeForTreeLayout;

/** A piece as it will be at the end of the run. Every step shows some of these pills, so none of them ever moves. */
final class PieceLayout {

    private static final int GAP = 6;

    /** A narrow tree is spread toward this width, which a phone still shows whole. */
    private static final double ROOMY = 320;

    private static final double MOST_STRETCH = 1.7;
    private static final int PADDING = 10;
    private static final int NARROWEST = 20;
    private static final int LONGEST_LABEL = 16;
    private static final int LONGEST_DETAIL = 24;
    /** The room for a letter of a label, and for one of a detail and of a value as shares of that. */
    private static final double LETTER = 6.6;

    private static final double SMALL = 0.72;
    private static final double VALUE = 0.82;

    final List<TreeItem> items;
    final List<Pill> pills;
    /** The depth of the first row. */
    final int top;

    private final Nodes nodes;

    PieceLayout(Nodes nodes, List<TreeItem> items, View view) {
        this.nodes = nodes;
        this.items = items;
        top = items.get(0) instanceof TreeItem.Ancestors above ? nodes.depth(above.node()) - 1 : 0;
        List<Pill> unplaced = new ArrayList<>();
        Map<Integer, Integer> index = new HashMap<>();
        for (TreeItem item : items) {
            if (item instanceof TreeItem.Node shown) {
                int node = shown.node();
                boolean folded = top > 0 && nodes.depth(node) == top + 1;
                index.put(node, unplaced.size());
                unplaced.add(
                        node(node, folded ? unplaced.size() - 1 : index.getOrDefault(nodes.parent(node), NONE), view));
            } else if (item instanceof TreeItem.Fold fold) {
                int most = fold.end() - fold.first();
                unplaced.add(fold(index.getOrDefault(fold.parent(), NONE), fold.first(), 0, most));
            } else if (item instanceof TreeItem.Ancestors above) {
                unplaced.add(fold(NONE, above.node(), -1, top + 1));
            }
        }
        pills = place(unplaced);
    }

    private Pill fold(int parent, int first, int rowsBelow, int most) {
        int row = nodes.depth(first) - top + rowsBelow;
        int width = PADDING + (int) (LETTER * (Integer.toString(most).length() * 1.2 + 1));
        return new Pill(parent, 0, row, width, "", "", "", "", Pointer.NOWHERE, nodes.born(first));
    }

    private Pill node(int node, int parent, View view) {
        int state = nodes.state(node);
        int cell = view.cellOf(state);
        Growth.Choices choices = view.tree().choices().orElse(null);
        States states =
                view.layers().map(Layers::states).filter(States::isLayered).orElse(null);
        String whole = choices != null
                ? choices.label().apply(choicesTo(node))
                : cell == NONE
                        ? view.name(state)
                        : view.shape() instanceof Graph
                                ? view.shape().name(cell)
                                : view.shape().id(cell);
        String held = states == null || cell == NONE ? "" : states.layerName(states.layerOf(state));
        boolean crossed = choices != null && nodes.isRejected(node);
        String label = crossed ? "×" : Excerpts.within(whole, LONGEST_LABEL);
        String detail = Excerpts.within(held, LONGEST_DETAIL);
        String name = label.equals(whole) && detail.equals(held) ? "" : view.name(state);
        String value = view.tree()
                .value(nodes.parent(node) == NONE)
                .map(shown -> shown.name() + "=" + Cost.text(nodes.value(node)))
                .orElse("");
        double firstLine = room(label) + (value.isEmpty() ? 0 : VALUE * room(value) + 3);
        int width = crossed ? 14 : Math.max(NARROWEST, PADDING + (int) Math.max(firstLine, SMALL * room(detail)));
        int row = nodes.depth(node) - top;
        return new Pill(parent, 0, row, width, label, value, detail, name, Pointer.to(state, view), nodes.born(node));
    }

    private List<Integer> choicesTo(int node) {
        List<Integer> choices = new ArrayList<>();
        for (int at = node; nodes.parent(at) != NONE; at = nodes.parent(at)) {
            choices.add(0, nodes.state(at));
        }
        return choices;
    }

    /** The browser chooses the font, so this errs on the wide side. */
    private static double room(String text) {
        return LETTER
                * text.codePoints()
                        .mapToDouble(c -> c >= 0x2E80 || "mwMW".indexOf(c) >= 0
                                ? 1.7
                                : c == ',' ? 0.5 : Character.isUpperCase(c) ? 1.25 : 1)
                        .sum();
    }

    private static List<Pill> place(List<Pill> pills) {
        // The library compares nodes by identity, and two pills may be equal.
        final class Box {
            final int width;

            Box(int width) {
                this.width = width;
            }
        }
        Box forest = new Box(0);
        DefaultTreeForTreeLayout<Box> tree = new DefaultTreeForTreeLayout<>(forest);
        List<Box> boxes = pills.stream().map(pill -> new Box(pill.width())).toList();
        for (int i = 0; i < pills.size(); i++) {
            int parent = pills.get(i).parent();
            tree.addChild(parent == NONE ? forest : boxes.get(parent), boxes.get(i));
        }
        NodeExtentProvider<Box> extents = new NodeExtentProvider<>() {
            @Override
            public double getWidth(Box box) {
                return box.width;
            }

            @Override
            public double getHeight(Box box) {
                return 1;
            }
        };
        var bounds = new TreeLayout<>(tree, extents, new DefaultConfiguration<>(1, GAP), true).getNodeBounds();
        double right =
                bounds.values().stream().mapToDouble(box -> box.getMaxX()).max().orElse(0);
        double stretch = Math.max(1, Math.min(MOST_STRETCH, ROOMY / right));
        List<Pill> placed = new ArrayList<>();
        for (int i = 0; i < pills.size(); i++) {
            double middle = Objects.requireNonNull(bounds.get(boxes.get(i))).getCenterX();
            placed.add(pills.get(i).at((int) Math.round(stretch * middle)));
        }
        return List.copyOf(placed);
    }
}
