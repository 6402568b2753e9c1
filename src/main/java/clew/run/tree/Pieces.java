package clew.run.tree;

import static clew.shape.Shape.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a large tree into pieces of bounded size, of which one is shown at a time.
 *
 * <p>It is cut across into slabs of a few levels, and each slab from left to right. So a depth-first search stays in a
 * piece while it goes down, and a breadth-first one while it goes along. A slab's last level is also the next one's
 * first, so that a node is seen with its parent when it is born, and with its children when it is expanded.
 */
final class Pieces {

    /** A tree of no more nodes than this is one piece. */
    static final int WHOLE = 500;

    static final int LEVELS = 16;
    static final int NODES = 150;

    private final Nodes nodes;
    private final int levels;
    private final int[] slabStart; // slabStart[s]: where slab s begins in members
    private final int[] members; // the nodes of each slab in turn, in preorder
    private final int[] start; // start[p]: where piece p begins in members

    Pieces(Nodes nodes) {
        this.nodes = nodes;
        boolean whole = nodes.size() <= WHOLE;
        levels = whole ? WHOLE : LEVELS;
        int slabs = IntStream.range(0, nodes.size()).map(nodes::depth).max().orElse(0) / levels + 1;
        slabStart = new int[slabs + 1];
        for (int node = 0; node < nodes.size(); node++) {
            for (int slab = slab(node, true); slab <= slab(node, false); slab++) {
                slabStart[slab + 1]++;
            }
        }
        for (int slab = 0; slab < slabs; slab++) {
            slabStart[slab + 1] += slabStart[slab];
        }
        members = new int[slabStart[slabs]];
        int[] next = slabStart.clone();
        for (int node = 0; node < nodes.size(); node++) {
            for (int slab = slab(node, true); slab <= slab(node, false); slab++) {
                members[next[slab]++] = node;
            }
        }
        IntStream.Builder starts = IntStream.builder();
        for (int slab = 0; slab < slabs; slab++) {
            int end = slabStart[slab + 1];
            for (int at = slabStart[slab]; at < end; at = whole || end - at <= NODES ? end : cut(at)) {
                starts.add(at);
            }
        }
        start = starts.add(members.length).build().toArray();
    }

    private int slab(int node, boolean withParent) {
        return Math.max(0, nodes.depth(node) - (withParent ? 1 : 0)) / levels;
    }

    /**
     * Where the piece that begins at {@code from} ends: before the shallowest node that leaves it at least half full,
     * since a cut there separates the fewest nodes from their parents.
     */
    private int cut(int from) {
        int best = from + NODES;
        for (int at = best; at >= from + NODES / 2; at--) {
            best = nodes.depth(members[at]) < nodes.depth(members[best]) ? at : best;
        }
        return best;
    }

    boolean isWhole() {
        return start.length <= 2;
    }

    /** The piece that has a node, with its parent or else with its children. */
    int around(int node, boolean withParent) {
        int slab = slab(node, withParent);
        int place = Arrays.binarySearch(members, slabStart[slab], slabStart[slab + 1], node);
        int piece = Arrays.binarySearch(start, place);
        return piece >= 0 ? piece : -piece - 2;
    }

    /** What a piece shows, each item after its parent and its elder siblings. */
    List<TreeItem> items(int piece) {
        int slab = Arrays.binarySearch(slabStart, start[piece]);
        int top = (slab >= 0 ? slab : -slab - 2) * levels;
        List<TreeItem> items = new ArrayList<>();
        addAncestors(members[start[piece]], top, items);
        for (int at = start[piece]; at < start[piece + 1]; at++) {
            int node = members[at];
            add(node, top, items);
            if (nodes.depth(node) == top + levels || at == start[piece + 1] - 1) {
                fold(node, node + 1, nodes.end(node), items);
            }
        }
        for (int node = members[start[piece + 1] - 1]; nodes.depth(node) > top; node = nodes.parent(node)) {
            fold(nodes.parent(node), nodes.end(node), nodes.end(nodes.parent(node)), items);
        }
        return items;
    }

    private void addAncestors(int node, int top, List<TreeItem> items) {
        if (nodes.depth(node) > top) {
            int parent = nodes.parent(node);
            addAncestors(parent, top, items);
            add(parent, top, items);
            fold(parent, parent + 1, node, items);
        }
    }

    private void add(int node, int top, List<TreeItem> items) {
        if (nodes.depth(node) == top && nodes.parent(node) != NONE) {
            items.add(new TreeItem.Ancestors(node));
        }
        items.add(new TreeItem.Node(node));
    }

    private static void fold(int parent, int first, int end, List<TreeItem> items) {
        if (first < end) {
            items.add(new TreeItem.Fold(parent, first, end));
        }
    }

    long bytes() {
        return 4L * (slabStart.length + members.length + start.length);
    }
}
