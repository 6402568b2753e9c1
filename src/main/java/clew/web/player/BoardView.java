package clew.web.player;

import clew.shape.Shape;
import clew.view.Board;
import clew.view.Look;
import clew.view.View;
import clew.view.Window;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.web.util.HtmlUtils;

/**
 * A board as a CSS grid.
 *
 * @param classes its kind of wall, its walker and its theme
 */
public record BoardView(String id, Window window, String classes, List<List<Cell>> rows) {
    public record Cell(String state, String classes, String label) {
        static Cell of(Look look, Shape shape) {
            return new Cell(look.state().id(), look.tokens(shape), look.label());
        }

        private String html() {
            return "<i data-state=\"" + state + (classes.isEmpty() ? "" : "\" class=\"" + classes) + "\">"
                    + HtmlUtils.htmlEscape(label, "UTF-8") + "</i>";
        }
    }

    /** An entry of the legend. */
    public record Key(Cell sample, String meaning) {}

    public static BoardView of(String id, Board board, View view) {
        return of(id, board, classes(view));
    }

    public static BoardView of(String id, Board board, String classes) {
        Window window = board.window();
        Map<Cell, Cell> alike = new HashMap<>(); // ten thousand cells have a few dozen looks
        List<List<Cell>> rows = IntStream.range(0, window.rows())
                .mapToObj(row -> IntStream.range(row * window.cols(), (row + 1) * window.cols())
                        .mapToObj(slot -> alike.computeIfAbsent(Cell.of(board.look(slot), board.shape()), cell -> cell))
                        .toList())
                .toList();
        return new BoardView(id, window, classes, rows);
    }

    /** The cells of each row as HTML. A template takes many times as long over ten thousand of them. */
    public List<String> rowsAsHtml() {
        Map<Cell, String> written = new HashMap<>();
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> written.computeIfAbsent(cell, Cell::html))
                        .collect(Collectors.joining()))
                .toList();
    }

    public static List<Key> legend(View view) {
        return view.legend().stream()
                .map(key -> new Key(Cell.of(key.look(), Look.SAMPLE_SHAPE), key.meaning()))
                .toList();
    }

    private static String classes(View view) {
        String walker = view.walker().name().toLowerCase(Locale.ROOT);
        return (view.walls().id() + " walker-" + walker + " " + view.theme()).strip();
    }
}
