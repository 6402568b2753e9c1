package clew.web.player;

import clew.maze.Grid;
import clew.trace.Frame;
import java.util.List;

/**
 * The whole player at one step.
 *
 * @param runQuery names the run to the routes that serve any run
 * @param grid the whole board, of which the one shown may be a window
 * @param overviewKey what the colours of the whole maze's picture mean, where there is one
 */
public record PlayerView(
        String runQuery,
        Frame frame,
        Grid grid,
        BoardView board,
        TransportView transport,
        CodeView code,
        List<BoardView.Key> legend,
        String note,
        String overviewKey) {

    public boolean windowed() {
        return board.window().size() < grid.size();
    }
}
