package clew.learn.recording.display;

import clew.learn.check.Spot;
import clew.learn.recording.Analysis;
import clew.learn.recording.CellNaming;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.Contents.Item;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.shape.Grid;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A layer at one step, in words. Any part may be empty.
 *
 * @param number its place among the layers
 * @param outside the first of its cells that lie outside the maze
 * @param how what to look for on the board
 */
public record LayerLine(int number, String count, String entries, String outside, String how) {
    private static final int FIRST_OF_FRONTIER = 6;
    private static final int AT_EACH_END = 2;
    private static final int DETAIL_LENGTH = 8;
    /** Past so many cells a side, a laptop has no room for numbers in them. */
    private static final int NUMBERED_SIDE = 28;

    static LayerLine of(int number, LayerState layer, Analysis analysis) {
        Grid grid = analysis.found().maze().grid();
        CellNaming naming = analysis.naming();
        List<Item> items = layer.items();
        List<Spot> outside = items.stream()
                .map(Item::spot)
                .filter(spot -> Pin.isOutside(spot, grid))
                .toList();
        if (layer.drawn().isMarker()) {
            String name = items.isEmpty() ? "–" : naming.name(items.get(0).spot());
            return new LayerLine(number, "", outside.isEmpty() ? name : "", outside.isEmpty() ? "" : name, "");
        } else if (!analysis.span().contains(analysis.recording().step())) {
            return new LayerLine(number, "not shown", "", "", "this step is on another maze");
        } else if (layer.skipped()) {
            return new LayerLine(number, "not shown", "", "", "the layers above are too large");
        } else if (layer.contents() == null) {
            return new LayerLine(number, "not set", "", "", "");
        } else if (layer.twin() != null) {
            return new LayerLine(
                    number, count(layer), "", "", "the same as " + layer.twin().name());
        } else if (layer.cover() != null) {
            return new LayerLine(
                    number, count(layer), "", "", "switch off " + layer.cover().name() + " to see it");
        }
        // The cell that is named as outside need not be named just before that too.
        boolean endsOutside = outside.size() == 1
                && outside.get(0).equals(items.get(items.size() - 1).spot());
        List<Item> listed = endsOutside ? items.subList(0, items.size() - 1) : items;
        return new LayerLine(
                number,
                count(layer),
                entries(listed, layer, analysis),
                naming.in(outside(outside, analysis.found().known())),
                how(layer, Math.max(grid.rows(), grid.cols()) <= NUMBERED_SIDE));
    }

    private static String count(LayerState layer) {
        int size = layer.items().size();
        boolean frontier = layer.drawn().pen().isFrontier();
        return size == 0
                ? "empty"
                : size
                        + (size == LayerReader.MAX_ITEMS ? "+" : "")
                        + (size == 1 ? (frontier ? " entry" : " cell") : (frontier ? " entries" : " cells"));
    }

    private static String outside(List<Spot> spots, boolean ofMaze) {
        String more = spots.size() > 1 ? " +" + (spots.size() - 1) : "";
        return spots.isEmpty() ? "" : spots.get(0).name() + more + (ofMaze ? " outside" : " off the board");
    }

    /** A frontier's next entries matter most, and any other layer's newest are at its end. */
    private static String entries(List<Item> items, LayerState layer, Analysis analysis) {
        int first = layer.isOrdered() ? FIRST_OF_FRONTIER : layer.drawn().pen().isExclusive() ? 0 : AT_EACH_END;
        int last = layer.isOrdered() ? 0 : AT_EACH_END;
        if (items.size() <= first + last) {
            return list(items, layer, analysis);
        }
        String end = list(items.subList(items.size() - last, items.size()), layer, analysis);
        return (list(items.subList(0, first), layer, analysis) + " … " + end).strip();
    }

    private static String list(List<Item> items, LayerState layer, Analysis analysis) {
        return items.stream()
                .map(item -> analysis.naming().name(item.spot()) + detail(item, layer, analysis))
                .collect(Collectors.joining(" "));
    }

    private static String detail(Item item, LayerState layer, Analysis analysis) {
        Spot parent = item.parent();
        if (layer.drawn().pen() == Pen.LABELS) {
            return ":" + ValueText.of(item.detail(), analysis.recording().language(), DETAIL_LENGTH);
        }
        return parent == null ? "" : "→" + analysis.naming().name(parent);
    }

    private static String how(LayerState layer, boolean numbered) {
        LayerKind kind = layer.drawn().layer().kind();
        if (!layer.isOrdered()) {
            return layer.drawn().pen() == Pen.LABELS && !numbered
                    ? ""
                    : layer.drawn().pen().words();
        }
        String end = kind == LayerKind.QUEUE ? "front" : kind == LayerKind.STACK ? "top" : "least";
        return (numbered ? "numbered" : "listed") + " from the " + end;
    }
}
