package clew.learn.recording.display;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.search.Verdict;
import clew.maze.Maze;
import clew.view.Board;
import clew.view.Cursor;
import clew.view.Window;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * All that a step of a recording shows, but for its caption. Every part is bounded, whatever the recording holds.
 *
 * @param output the end of what was printed so far
 * @param entries how many entries of layers were read to make it, which is most of the work
 */
public record Snapshot(
        Board board,
        List<Pin> pins,
        List<LayerLine> layers,
        List<Variables.Scope> scopes,
        List<CallLine> calls,
        String output,
        int entries) {
    private static final int OUTPUT_LENGTH = 2000;

    /** At the cursor's step, without the layers whose ids are hidden. */
    public static Snapshot of(Cursor cursor, List<DrawnLayer> layers, Set<String> hidden, Window window) {
        Analysis analysis = (Analysis) cursor.trace().result();
        Recording recording = analysis.recording();
        recording.seek(cursor.step().number());
        Maze maze = analysis.found().maze();
        List<LayerState> states = LayerState.read(analysis, layers, hidden);
        Verdict verdict = analysis.verdict();
        Verdict.Fault fault = verdict == null ? null : verdict.fault();
        return new Snapshot(
                LayerPainter.paint(maze, window, states, cursor.step().cell()),
                Pin.of(
                        states,
                        fault != null && fault.step() == recording.step() ? fault : null,
                        maze.grid(),
                        window,
                        analysis.naming()),
                IntStream.range(0, states.size())
                        .mapToObj(i -> LayerLine.of(i, states.get(i), analysis))
                        .toList(),
                Variables.of(recording),
                CallLine.stack(recording),
                output(recording),
                states.stream().mapToInt(state -> state.items().size()).sum());
    }

    private static String output(Recording recording) {
        int end = recording.now().printed();
        int start = Math.max(0, end - OUTPUT_LENGTH);
        return (start > 0 ? "…" : "") + ValueText.printable(recording.output().substring(start, end));
    }
}
