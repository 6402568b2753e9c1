package clew.web.code;

import static java.util.Objects.requireNonNull;

import clew.learn.check.Spot;
import clew.learn.gallery.RecordedExample;
import clew.learn.recording.heap.Recording;
import clew.shape.CellNames;
import clew.view.Window;
import clew.web.player.BoardView;
import clew.web.player.Syntax;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The recorded example at its first wrong step, drawn from the recording itself.
 *
 * @param outside the cell that it takes, which lies above the maze
 */
public record ExamplePicture(String headline, int step, List<Line> lines, BoardView board, Spot outside) {
    private static final int LINES_BEFORE = 9;

    public record Line(int number, List<Syntax.Token> tokens, boolean current) {}

    static ExamplePicture draw() {
        RecordedExample example = RecordedExample.read();
        return new ExamplePicture(
                CellNames.unbroken(example.verdict().headline()),
                example.fault().step(),
                lines(example.recording(), example.lines(LINES_BEFORE)),
                BoardView.of(
                        "example-board",
                        example.painter().paint(Window.whole(example.maze().shape())),
                        "block walker-mouse"),
                requireNonNull(example.fault().spot()));
    }

    private static List<Line> lines(Recording recording, List<String> shown) {
        int current = recording.now().line();
        int first = current - LINES_BEFORE;
        return IntStream.range(0, shown.size())
                .mapToObj(i ->
                        new Line(first + i, Syntax.colour(shown.get(i), recording.language()), first + i == current))
                .toList();
    }
}
