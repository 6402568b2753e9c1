package clew.web.learn;

import clew.learn.lesson.MazeGraph;
import clew.maze.Maze;
import clew.run.address.SearchOptions;
import clew.view.Board;
import clew.view.Changes;
import clew.view.Cursor;
import clew.view.Window;
import clew.web.player.BoardView;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A small maze's graph, shown beside it at the same step of the same search.
 *
 * @param moves for each step but the last, what turns the board into the next step's, and what turns it back
 */
public record GraphTwin(BoardView board, int step, List<Move> moves) {
    public record Move(Changes forward, Changes back) {}

    static GraphTwin of(Maze maze, SearchOptions search, int step) {
        Cursor cursor = MazeGraph.search(maze, search);
        List<Board> boards = IntStream.rangeClosed(1, cursor.trace().total())
                .mapToObj(number ->
                        cursor.seek(number).board(Window.whole(cursor.view().shape())))
                .toList();
        List<Move> moves = IntStream.range(1, boards.size())
                .mapToObj(i -> new Move(
                        Changes.between(boards.get(i - 1), boards.get(i)),
                        Changes.between(boards.get(i), boards.get(i - 1))))
                .toList();
        return new GraphTwin(BoardView.of("twin", boards.get(step - 1), cursor.view()), step, moves);
    }
}
