package clew.web.player;

import clew.run.replay.Viewport;
import clew.shape.Graph;
import clew.shape.MaskedTiling;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.view.Board;
import clew.view.CellView;
import clew.view.EdgeLooks;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.View;
import clew.view.Window;
import clew.web.player.svg.GraphSvg;
import clew.web.player.svg.TilingSvg;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/**
 * A board on a page: a CSS grid for a square, and SVG for any other shape.
 *
 * @param classes its kind of wall, its walker and its theme, which its legend shares
 * @param marks CSS classes that the page adds to some cells
 */
public record BoardView(String id, Board board, String classes, Map<Integer, String> marks) {
    /**
     * An entry of the legend.
     *
     * @param farthest for the wave's scale, which has no sample, the distance at its far end; otherwise null
     */
    public record Key(
            CellView sample, String meaning, @Nullable String farthest) {
        public Key(CellView sample, String meaning) {
            this(sample, meaning, null);
        }
    }

    /** Where the current cell is on a square board, counting from 1, with its state and classes. */
    public record Locator(int row, int col, String on) {}

    public static BoardView of(String id, Board board, View view) {
        String walker = view.walker().name().toLowerCase(Locale.ROOT);
        String graph = board.shape() instanceof Graph ? " of-graph" : "";
        return of(id, board, (view.walls().id() + " walker-" + walker + graph + " " + view.theme()).strip());
    }

    public static BoardView of(String id, Board board, String classes) {
        return new BoardView(id, board, classes, Map.of());
    }

    /** The keys that are true of this run's board. */
    public static List<Key> legend(View view) {
        return LegendKeys.of(view);
    }

    /** The same board with a CSS class added to one of the shape's cells. */
    public BoardView marked(int cell, String mark) {
        Map<Integer, String> more = new HashMap<>(marks);
        more.put(cell, mark);
        return new BoardView(id, board, classes, more);
    }

    public Window window() {
        return board.window();
    }

    public boolean isSquare() {
        return board.shape().square().isPresent();
    }

    public boolean isGraph() {
        return board.shape() instanceof Graph;
    }

    /** How it is drawn, as CSS classes. */
    public String kind() {
        if (isSquare()) {
            return "square"
                    + (board.shape() instanceof MaskedTiling ? " masked" : "")
                    + (Painter.hasRoomForLabels(board.shape(), window()) ? "" : " dense");
        }
        return isGraph() ? "graph" : "tiles";
    }

    /** Its height in cells, from which the style sheet works out how large a cell is. */
    public int rows() {
        return isSquare() ? window().rows() : cellsIn(board.shape().height());
    }

    public int cols() {
        return isSquare() ? window().cols() : cellsIn(board.shape().width());
    }

    private static int cellsIn(double length) {
        return (int) Math.max(1, Math.min(Viewport.WHOLE_SIDE, Math.ceil(length)));
    }

    /** Its markup, in pieces that are made as they are sent. A template takes many times as long over every cell. */
    public Stream<String> html() {
        Shape shape = board.shape();
        if (shape instanceof Graph graph) {
            return new GraphSvg(graph, this::cell, EdgeLooks.of(board)).parts();
        }
        if (!isSquare()) {
            return new TilingSvg((Tiling) shape, this::cell).parts();
        }
        return Stream.concat(
                squareRows(), Stream.of(axis("across", window().left(), cols()), axis("down", window().top(), rows())));
    }

    /** Null at a step that is about no cell of the window. */
    public @Nullable Locator locator() {
        for (int slot = 0; slot < board.size(); slot++) {
            if (board.look(slot).has(Mark.CURRENT)) {
                CellView cell = cell(slot);
                return new Locator(slot / cols() + 1, slot % cols() + 1, cell.state() + " " + cell.classes());
            }
        }
        return null;
    }

    private static String axis(String way, int first, int count) {
        return IntStream.range(first, first + count)
                .mapToObj(number -> "<b>" + number + "</b>")
                .collect(Collectors.joining("", "<span class=\"axis " + way + "\" aria-hidden=\"true\">", "</span>"));
    }

    /** Rows are grids of their own, so that a step lays out only the rows that change. */
    private Stream<String> squareRows() {
        return IntStream.range(0, rows())
                .mapToObj(row -> IntStream.range(row * cols(), (row + 1) * cols())
                        .mapToObj(this::cell)
                        .map(cell ->
                                "<i" + cell.attributes() + ">" + HtmlUtils.htmlEscape(cell.label(), "UTF-8") + "</i>")
                        .collect(Collectors.joining("", "<div aria-hidden=\"true\">", "</div>")));
    }

    private CellView cell(int slot) {
        CellView cell = CellView.of(board.look(slot), board.shape());
        return marks.isEmpty() ? cell : cell.with(marks.getOrDefault(board.cell(slot), ""));
    }
}
