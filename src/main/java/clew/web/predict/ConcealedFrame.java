package clew.web.predict;

import clew.learn.predict.Question;
import clew.learn.predict.Quiz;
import clew.shape.CellNames;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Changes;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Panel;
import clew.view.View;
import clew.web.player.BoardView;
import clew.web.player.CodeView;
import clew.web.player.PlayerView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The player's parts, with whatever would tell an answer taken out.
 *
 * @param leadIn what first turns the board back to the last question, and then brings it here step by step
 */
public record ConcealedFrame(
        Frame frame, BoardView board, CodeView code, List<BoardView.Key> legend, List<Changes> leadIn) {
    private static final int LEAD_IN_FRAMES = 16;

    static ConcealedFrame of(Quiz quiz, RoundState turn, PlayerView player, Cursor cursor) {
        Frame frame = player.frame();
        boolean runEnded = frame.step().number() == frame.total();
        if (!runEnded) {
            Board board = quiz.concealedBoard(
                    cursor.seek(frame.step().number()), frame.board().window());
            List<Panel> panels = quiz.frontierTells() ? List.of(waiting(board)) : frame.panels();
            String caption = CellNames.unbroken(caption(turn));
            frame = new Frame(frame.step(), frame.total(), caption, quiz.concealedVariables(cursor), panels, board);
        }
        BoardView board = BoardView.of("maze", frame.board(), player.board().classes());
        return new ConcealedFrame(
                frame,
                turn instanceof RoundState.Correcting correcting
                        ? board.marked(correcting.mistake().question().right(), "taken")
                                .marked(correcting.mistake().cell(), "chosen")
                        : board,
                withoutJumps(player.code()),
                player.legend(),
                turn instanceof RoundState.Asking asking ? leadIn(quiz, asking, frame.board(), cursor) : List.of());
    }

    private static String caption(RoundState turn) {
        if (turn instanceof RoundState.Asking asking) {
            return asking.question().prompt();
        }
        return turn instanceof RoundState.Correcting correcting
                ? correcting.mistake().explanation()
                : "The round stopped here.";
    }

    /**
     * The waiting cells, in an order that gives nothing away. The real panel lists them in the order in which they will
     * leave.
     */
    private static Panel waiting(Board board) {
        Shape shape = board.shape();
        List<Panel.Entry> cells = IntStream.range(0, board.size())
                .filter(slot -> board.look(slot).state() == CellState.FRONTIER)
                .mapToObj(slot -> new Panel.Entry(shape.name(board.cell(slot))))
                .toList();
        String title = (board.size() < shape.size() ? "Waiting in view" : "Waiting")
                + (shape instanceof Graph ? ", in the order of the table" : ", in reading order");
        return new Panel(title, Panel.Form.LIST, cells, 0).cutTo(View.PANEL_ITEMS);
    }

    /**
     * The listing with no links on its lines. In the player, choosing a line runs to it, which here would show the
     * answer.
     */
    private static CodeView withoutJumps(CodeView code) {
        return new CodeView(
                "",
                code.languages(),
                code.lines().stream()
                        .map(line ->
                                new CodeView.Line(line.number(), line.tokens(), "", "", line.current(), line.changed()))
                        .toList());
    }

    private static List<Changes> leadIn(Quiz quiz, RoundState.Asking asking, Board now, Cursor cursor) {
        Question question = asking.question();
        long steps = (long) question.step() - asking.since();
        int frames = (int) Math.min(steps, LEAD_IN_FRAMES);
        List<Changes> changes = new ArrayList<>();
        Board before = now;
        for (int frame = 1; frames > 1 && frame <= frames; frame++) {
            // The first frame is always the step that was predicted, and the others are spread evenly up to the present
            // step.
            int step = asking.since() + 1 + (int) ((steps - 1) * (frame - 1) / (frames - 1));
            Board after = quiz.concealedBoard(cursor.seek(step), now.window());
            changes.add(Changes.between(before, after));
            before = after;
        }
        return changes;
    }

    public boolean windowed() {
        return board.window().size() < shape().size();
    }

    public Shape shape() {
        return frame.board().shape();
    }
}
