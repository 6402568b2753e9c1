package clew.learn.recording.display;

import clew.learn.check.Spot;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.Contents.Item;
import clew.learn.recording.layer.LayerKind;
import clew.shape.Grid;
import clew.trace.listing.Language;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    static LayerLine of(int number, LayerState layer, Grid grid, Language language) {
        List<Item> items = layer.items();
        if (layer.drawn().isMarker()) {
            String name = items.isEmpty() ? "–" : items.get(0).spot().name();
            boolean outside = !items.isEmpty() && Pin.isOutside(items.get(0).spot(), grid);
            return new LayerLine(number, "", outside ? "" : name, outside ? name : "", "");
        } else if (layer.contents() == null) {
            return new LayerLine(number, "not set", "", "", "");
        } else if (layer.twin() != null) {
            return new LayerLine(number, count(layer), "", "", "the same as " + layer.twin().name());
        }
        List<Spot> outside = items.stream()
                .map(Item::spot)
                .filter(spot -> Pin.isOutside(spot, grid))
                .toList();
        return new LayerLine(
                number,
                count(layer),
                entries(layer, language),
                outside.isEmpty() ? "" : outside.get(0).name() + (outside.size() > 1 ? " +" + (outside.size() - 1) : ""),
                how(layer));
    }

    private static String count(LayerState layer) {
        int size = layer.items().size();
        boolean frontier = layer.drawn().pen().isFrontier();
        return size == 0
                ? "empty"
                : size + (size == 1 ? (frontier ? " entry" : " cell") : (frontier ? " entries" : " cells"));
    }

    /** A frontier's next entries matter most, and any other layer's newest are at its end. */
    private static String entries(LayerState layer, Language language) {
        List<Item> items = layer.items();
        int first = layer.isOrdered() ? FIRST_OF_FRONTIER : layer.drawn().pen().isExclusive() ? 1 : AT_EACH_END;
        int last = layer.isOrdered() ? 0 : AT_EACH_END;
        return items.size() <= first + last
                ? list(items.stream(), layer, language)
                : (list(items.stream().limit(first), layer, language) + " … "
                                + list(items.subList(items.size() - last, items.size()).stream(), layer, language))
                        .strip();
    }

    private static String list(Stream<Item> items, LayerState layer, Language language) {
        return items.map(item -> item.spot().name()
                        + (layer.drawn().pen() == Pen.LABELS
                                ? ":" + ValueText.of(item.detail(), language, DETAIL_LENGTH)
                                : item.parent() == null ? "" : "→" + item.parent().name()))
                .collect(Collectors.joining(" "));
    }

    private static String how(LayerState layer) {
        LayerKind kind = layer.drawn().layer().kind();
        if (layer.cover() != null) {
            return "hidden by " + layer.cover().name();
        } else if (!layer.isOrdered()) {
            return layer.drawn().pen().words();
        }
        return "numbered from the " + (kind == LayerKind.QUEUE ? "front" : kind == LayerKind.STACK ? "top" : "least");
    }
}
