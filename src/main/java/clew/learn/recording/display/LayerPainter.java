package clew.learn.recording.display;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.Contents.Item;
import clew.learn.recording.layer.LayerKind;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.PortMark;
import clew.view.Window;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Draws layers on the cells of a window. The time is linear in the window and the layers' entries. */
final class LayerPainter {
    /** A mark of the program's that may be a label. It has none of the separators of {@code Changes}. */
    private static final Pattern SYMBOL = Pattern.compile("[\\p{L}\\p{N}*+#@<>^~!?=-]{1,2}");

    /** A cell and its neighbours, in which a way has a port even if it leads out of the maze. */
    private static final Grid AROUND = new Grid(3, 3);

    private final Maze maze;
    private final Grid grid;
    private final Window window;
    private final boolean labelled;
    private final Look[] looks;
    private final Painter bare;

    /** Beside distances, a place in a frontier is written as #1, so that it is not taken for one. */
    private final String placePrefix;

    private LayerPainter(Maze maze, Window window, boolean hasNumbers) {
        placePrefix = hasNumbers ? "#" : "";
        this.maze = maze;
        this.grid = maze.grid();
        this.window = window;
        labelled = Painter.hasRoomForLabels(maze.shape(), window);
        looks = new Look[window.size()];
        bare = Painter.of(maze);
    }

    /** The current cell is the one that the search visited last, or none. */
    static Board paint(Maze maze, Window window, List<LayerState> layers, int current) {
        boolean hasNumbers = layers.stream()
                .anyMatch(layer -> layer.isDrawn() && layer.drawn().pen() == Pen.LABELS);
        LayerPainter painter = new LayerPainter(maze, window, hasNumbers);
        // The first layer is drawn last, so that its label is the one that stays.
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (layers.get(i).isDrawn() && !layers.get(i).drawn().isMarker()) {
                painter.draw(layers.get(i));
            }
        }
        return painter.bare
                .with((cell, look) -> {
                    Look drawn = painter.looks[painter.slot(Spot.of(painter.grid, cell))];
                    (drawn == null ? look : look.copy(drawn)).mark(Mark.CURRENT, cell == current);
                })
                .paint(window);
    }

    private void draw(LayerState layer) {
        Pen pen = layer.drawn().pen();
        List<Item> items = layer.items();
        // Backwards, so that a cell that is in a frontier twice shows its earlier place.
        for (int i = items.size() - 1; i >= 0; i--) {
            Item item = items.get(i);
            Look look = lookAt(item.spot());
            if (look == null) {
                continue;
            }
            pen.draw(layer.drawn().fills() ? Pen.FILL.draw(look) : look);
            if (pen.isThread()) {
                point(
                        look,
                        PortMark.THREAD,
                        item.spot(),
                        i > 0 ? items.get(i - 1).spot() : null);
                point(
                        look,
                        PortMark.THREAD,
                        item.spot(),
                        i + 1 < items.size() ? items.get(i + 1).spot() : null);
            } else if (pen == Pen.ARROWS) {
                point(look, PortMark.ARROW, item.spot(), item.parent());
            } else if (labelled) {
                label(look, layer, i);
            }
        }
    }

    private void label(Look look, LayerState layer, int index) {
        Value detail = layer.items().get(index).detail();
        if (layer.isOrdered()) {
            look.label(placePrefix + number(index + 1));
        } else if (layer.drawn().pen() == Pen.LABELS) {
            look.label(detail instanceof Value.Num number ? number(number.value()) : "");
        } else if (layer.drawn().layer().kind() == LayerKind.GRID
                && look.label().isEmpty()) {
            if (detail instanceof Value.Text text
                    && SYMBOL.matcher(text.value()).matches()) {
                look.label(text.value());
            } else if (detail instanceof Value.Num number && number.value() != 1) {
                look.label(number(number.value()));
            }
        }
    }

    /** Four characters at most, or else a sign that there is a number too long to show. */
    private static String number(double value) {
        String text =
                value == Math.rint(value) ? Long.toString((long) value) : String.format(Locale.ROOT, "%.1f", value);
        return text.length() <= 4 ? text : "…";
    }

    /** Nothing is drawn towards a cell that is not next to this one. */
    private static void point(Look look, PortMark mark, Spot from, @Nullable Spot to) {
        if (to != null && Cells.distance(from, to) == 1) {
            int toward = AROUND.cell(1 + to.row() - from.row(), 1 + to.col() - from.col());
            look.mark(mark, AROUND.port(AROUND.cell(1, 1), toward));
        }
    }

    /** Null outside the window. A wall shows through whatever is drawn on it. */
    private @Nullable Look lookAt(Spot spot) {
        int cell = spot.cell(maze.shape());
        int slot = cell == Shape.NONE ? -1 : slot(spot);
        if (slot < 0) {
            return null;
        }
        if (looks[slot] == null) {
            Look look = bare.look(cell);
            looks[slot] =
                    look.state() == CellState.WALL ? look.state(CellState.OPEN).mark(Mark.BROKEN) : look;
        }
        return looks[slot];
    }

    private int slot(Spot spot) {
        int row = spot.row() - window.top();
        int col = spot.col() - window.left();
        return row < 0 || col < 0 || row >= window.rows() || col >= window.cols() ? -1 : row * window.cols() + col;
    }
}
