package clew.run.tree;

import static clew.shape.Shape.NONE;

import clew.run.replay.Indexer;
import clew.run.replay.Replay;
import clew.run.tree.Scene.Kind;
import clew.run.tree.Scene.Shown;
import clew.view.Cursor;
import clew.view.Growth;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/**
 * A run's search tree, ready to be shown at any step. A step looks at one piece of bounded size, and asks only
 * questions of logarithmic cost about it. It is read by whoever has the run's cursor.
 */
public final class SearchTree implements Indexer.Index {

    public static final Indexer<SearchTree> INDEXER = new Indexer<>() {
        @Override
        public long workingBytes(Replay replay) {
            View view = replay.read(Cursor::view);
            long valued = view.tree().value(true).isPresent() ? 2 * Long.BYTES : 0;
            return (NODE_BYTES + valued) * Births.count(replay.trace(), view.tree())
                    + MARK_BYTES * Births.marks(replay.trace(), view.tree())
                    + 8L * states(view)
                    + LAYOUTS * Pieces.WHOLE * PILL_BYTES;
        }

        @Override
        public SearchTree build(Replay replay) {
            View view = replay.read(Cursor::view); // only what it declares is read, which no step changes
            int states = states(view);
            Births births = new Births(replay.trace(), view.tree(), states);
            return new SearchTree(
                    new Nodes(replay.read(births::withValues), states),
                    replay.trace().total());
        }
    };

    /** So many pieces stay laid out, for a class that is at different steps. */
    private static final int LAYOUTS = 4;

    private static final long PILL_BYTES = 400;
    // At the height of building: the arrays of a node, and the boxed entries of one that is found or on a route.
    private static final long NODE_BYTES = 44;
    private static final long MARK_BYTES = 160;

    /**
     * How many steps to look back for one that is about a node. The longest gap is the steps for the cells of one jump.
     */
    private static final int LOOK_BACK = 4096;

    private final Nodes nodes;
    private final Pieces pieces;
    private final NodeCounter census;
    private final Map<Integer, PieceLayout> layouts = new LinkedHashMap<>(); // the one made first comes first

    private SearchTree(Nodes nodes, int steps) {
        this.nodes = nodes;
        pieces = new Pieces(nodes);
        census = new NodeCounter(nodes, steps);
    }

    private static int states(View view) {
        return view.layers()
                .map(layers -> layers.states().size())
                .orElse(view.shape().size());
    }

    public Nodes nodes() {
        return nodes;
    }

    /** The piece in which the search is at work. */
    public Scene at(Cursor cursor) {
        int step = cursor.step().number();
        int node = current(cursor);
        if (node == NONE) {
            node = cursor.behind()
                    .limit(LOOK_BACK)
                    .mapToInt(earlier -> nodes.of(earlier.cell(), step))
                    .filter(found -> found != NONE)
                    .findFirst()
                    .orElse(0);
        }
        return nodes.size() == 0
                ? new Scene(0, List.of(), List.of(), 0, 0, NONE)
                : scene(cursor, pieces.around(node, nodes.born(node) == step));
    }

    /** The piece that has a state's node, if it has one by now. */
    public Scene around(Cursor cursor, int state) {
        int node = nodes.of(state, cursor.step().number());
        return node == NONE ? at(cursor) : scene(cursor, pieces.around(node, true));
    }

    private int current(Cursor cursor) {
        return nodes.of(
                cursor.view().tree().current(cursor.step()), cursor.step().number());
    }

    private Scene scene(Cursor cursor, int piece) {
        View view = cursor.view();
        int step = cursor.step().number();
        int current = current(cursor);
        PieceLayout layout = layout(piece, view);
        IntFunction<Look> looks = view.looks();
        List<Shown> shown = new ArrayList<>();
        int here = 0;
        for (int i = 0; i < layout.items.size(); i++) {
            TreeItem item = layout.items.get(i);
            if (layout.pills.get(i).step() > step) {
                shown.add(Shown.UNBORN);
            } else if (item instanceof TreeItem.Node node) {
                shown.add(shown(node.node(), current, step, view.tree(), looks));
                here++;
            } else if (item instanceof TreeItem.Fold fold) {
                int count = census.bornBy(step, fold.first(), fold.end());
                shown.add(new Shown(Kind.FOLD, count, 0, 0, false, false));
                here += count;
            } else {
                shown.add(new Shown(Kind.ANCESTORS, layout.top + 1, 0, 0, false, false));
            }
        }
        int all = census.bornBy(step, 0, nodes.size());
        // With several starts the root is a made-up state. The starts are at depth 0, since no move leads to them.
        boolean madeUp = view.layers().isPresent() && view.cellOf(nodes.state(0)) == NONE;
        return new Scene(
                piece, layout.pills, shown, layout.top - (madeUp ? 1 : 0), all, pieces.isWhole() ? NONE : all - here);
    }

    private PieceLayout layout(int piece, View view) {
        if (!layouts.containsKey(piece) && layouts.size() == LAYOUTS) {
            layouts.remove(layouts.keySet().iterator().next());
        }
        return layouts.computeIfAbsent(piece, absent -> new PieceLayout(nodes, pieces.items(piece), view));
    }

    /** A node takes its colour from the board's own overlays, so the two cannot disagree. */
    private Shown shown(int node, int current, int step, Growth growth, IntFunction<Look> looks) {
        int state = nodes.state(node);
        Look look = state == NONE ? new Look() : looks.apply(state);
        boolean leadsToCurrent = node <= current && current < nodes.end(node);
        Kind kind = switch (look.state()) {
            case FRONTIER -> Kind.FRONTIER;
            case PATH -> Kind.PATH;
            case ROUTE -> Kind.ROUTE;
            default -> state == NONE ? Kind.PATH : Kind.VISITED;
        };
        if (nodes.isRejected(node)) {
            kind = Kind.REJECTED;
        } else if (nodes.isReplaced(node, step)) {
            kind = Kind.REPLACED;
        } else if (growth.repeats() && nodes.of(state, step) != node && !leadsToCurrent) {
            kind = Kind.VISITED;
        }
        boolean second = look.has(Mark.SECOND) && node >= nodes.end(0);
        // A puzzle's tints are its board's squares, and say nothing of the search.
        int tint = kind == Kind.VISITED && growth.choices().isEmpty() ? look.tint() : 0;
        int shade = kind == Kind.VISITED ? look.shade() : 0;
        return new Shown(nodes.isFound(node, step) ? Kind.ROUTE : kind, 0, tint, shade, second, node == current);
    }

    @Override
    public long bytes() {
        long laidOut = pieces.isWhole() ? nodes.size() : LAYOUTS * Pieces.WHOLE;
        return nodes.bytes() + pieces.bytes() + census.bytes() + laidOut * PILL_BYTES + 1024;
    }
}
