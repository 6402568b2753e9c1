package clew.web.player;

import clew.shape.Shape;
import clew.view.Frame;
import clew.web.side.Tabs;
import java.util.List;

/**
 * The whole player at one step.
 *
 * @param runQuery names the run to the routes that serve any run
 * @param shape the whole board, of which the one shown may be a window
 * @param overviewKey what the colours of the whole maze's picture mean, where there is one
 */
public record PlayerView(
        String runQuery,
        Frame frame,
        Shape shape,
        BoardView board,
        TransportView transport,
        CodeView code,
        Tabs tabs,
        List<BoardView.Key> legend,
        String note,
        String overviewKey,
        RulesView rules) {

    /** What a screen reader calls the board. */
    public String name() {
        return (board.isGraph() ? "Graph of " : "Maze of ") + shape.words();
    }

    public boolean windowed() {
        return board.window().size() < shape.size();
    }
}
