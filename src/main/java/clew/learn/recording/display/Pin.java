package clew.learn.recording.display;

import clew.learn.check.Spot;
import clew.learn.recording.CellNaming;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.Contents.Item;
import clew.learn.recording.search.Verdict;
import clew.shape.Grid;
import clew.view.Window;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something that lies over the board or beside it: a single cell's name, a cell outside the maze, or the first wrong step.
 *
 * @param row of the nearest cell in the window, from 1
 * @param classes what it is, and which margins it lies in
 * @param place the coordinates of a cell outside the maze; else empty
 * @param tag the words beside it; may be empty
 */
public record Pin(int row, int col, String classes, String place, String tag) {
    private static final int MOST_OUTSIDE = 24;
    private static final int TAG_LENGTH = 22;

    /** The fault is null at every step but the first wrong one. */
    static List<Pin> of(
            List<LayerState> layers, Verdict.@Nullable Fault fault, Grid grid, Window window, CellNaming naming) {
        Map<Spot, List<DrawnLayer>> named = new LinkedHashMap<>();
        for (LayerState layer : layers) {
            if (layer.isDrawn() && layer.drawn().isMarker()) {
                named.computeIfAbsent(layer.items().get(0).spot(), first -> new ArrayList<>())
                        .add(layer.drawn());
            }
        }
        Spot wrong = fault == null ? null : fault.spot();
        Placer placer = new Placer(grid, window, naming, new LinkedHashMap<>());
        if (wrong != null) {
            placer.add(
                    wrong,
                    "wrong",
                    naming.name(wrong) + (isOutside(wrong, grid) ? " is outside the maze" : " is wrong"));
        }
        if (fault != null) {
            List<Spot> legal = fault.legal().stream()
                    .limit(MOST_OUTSIDE)
                    .map(cell -> Spot.of(grid, cell))
                    .toList();
            List<Spot> tagged = new ArrayList<>();
            for (Spot spot : legal) {
                // The word is wider than a small cell, so cells that are close together share one.
                boolean hasTag = tagged.stream().noneMatch(other -> Cells.distance(spot, other) <= 2);
                if (hasTag) {
                    tagged.add(spot);
                }
                // The wrong cell's words stand above it, and reach over its row.
                boolean low = wrong != null && spot.row() >= wrong.row();
                placer.add(spot, low ? "legal low" : "legal", hasTag ? "legal" : "");
            }
        }
        named.forEach((spot, markers) -> placer.add(
                spot,
                "colour" + markers.get(0).colour() + (isNamedBelow(spot, named.keySet()) ? " low" : ""),
                ValueText.cut(markers.stream().map(DrawnLayer::name).collect(Collectors.joining(" · ")), TAG_LENGTH)));
        layers.stream()
                .filter(LayerState::isDrawn)
                .flatMap(layer -> layer.items().stream())
                .map(Item::spot)
                .filter(spot -> isOutside(spot, grid))
                .distinct()
                .limit(MOST_OUTSIDE)
                .forEach(spot -> placer.add(spot, "member", ""));
        return new ArrayList<>(placer.pins.values());
    }

    /** A name stands on the side away from the markers near it. Two in one row take a side each. */
    private static boolean isNamedBelow(Spot spot, Set<Spot> all) {
        int pull = all.stream()
                .filter(other -> Cells.distance(spot, other) <= 2)
                .mapToInt(other ->
                        2 * Integer.signum(spot.row() - other.row()) + Integer.signum(spot.col() - other.col()))
                .sum();
        return pull > 0;
    }

    static boolean isOutside(Spot spot, Grid grid) {
        return spot.row() < 0 || spot.col() < 0 || spot.row() >= grid.rows() || spot.col() >= grid.cols();
    }

    /** Of the pins for one place on the page, the first is kept, and the ring of a legal cell. */
    private record Placer(Grid grid, Window window, CellNaming naming, Map<List<Object>, Pin> pins) {
        void add(Spot spot, String kind, String tag) {
            // A cell far outside the maze is drawn in its margin.
            int row = Math.max(-1, Math.min(grid.rows(), spot.row()));
            int col = Math.max(-1, Math.min(grid.cols(), spot.col()));
            int nearRow = Math.max(0, Math.min(grid.rows() - 1, row)) - window.top();
            int nearCol = Math.max(0, Math.min(grid.cols() - 1, col)) - window.left();
            if (nearRow < 0 || nearCol < 0 || nearRow >= window.rows() || nearCol >= window.cols()) {
                return;
            }
            boolean outside = isOutside(spot, grid);
            String classes = kind
                    + (outside ? " outside" : "")
                    + (row < 0 ? " above" : row == grid.rows() ? " below" : "")
                    + (col < 0 ? " before" : col == grid.cols() ? " after" : "")
                    + (2 * nearCol >= window.cols() ? " far" : "");
            String place = outside ? naming.name(spot).replaceAll("[() ]", "") : "";
            pins.putIfAbsent(
                    List.of(row, col, kind.startsWith("legal")),
                    new Pin(nearRow + 1, nearCol + 1, classes, place, tag));
        }
    }
}
