package clew.web.recording;

import clew.learn.recording.Analysis;
import clew.learn.recording.display.CallLine;
import clew.learn.recording.display.DrawnLayer;
import clew.learn.recording.display.LayerLine;
import clew.learn.recording.display.Pin;
import clew.learn.recording.display.Snapshot;
import clew.learn.recording.display.Variables;
import clew.run.address.Params;
import clew.run.replay.Jump;
import clew.run.replay.Viewport;
import clew.shape.CellNames;
import clew.trace.Step;
import clew.view.Changes;
import clew.view.Cursor;
import clew.web.player.Batch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What turns a recording's page at one step into the page at another. A part that is null stays as it is.
 *
 * @param hide the layers that are switched off, as the request named them
 */
public record RecordedStep(
        int from,
        Step step,
        int total,
        String note,
        String hide,
        String corner,
        Changes changes,
        String caption,
        List<LayerLine> layers,
        @Nullable List<Pin> pins,
        @Nullable List<Variables.Scope> scopes,
        @Nullable List<CallLine> calls,
        @Nullable String output) {
    static final String HIDE = "hide";

    // A batch ends early past either of these, and the page asks for the rest.
    private static final int MOST_CHARACTERS = 256 << 10;
    private static final int MOST_ENTRIES = 200_000;

    static List<RecordedStep> batch(Cursor cursor, Params params) {
        List<DrawnLayer> layers = DrawnLayer.of((Analysis) cursor.trace().result());
        int from = cursor.seek(params.step("shown")).step().number();
        Snapshot before =
                Snapshot.of(cursor, layers, hidden(params, "shown-hide"), Viewport.of(cursor, params, "shown-window"));
        String note = Jump.follow(params, cursor);
        Set<String> hidden = hidden(params, HIDE);
        String hide =
                layers.stream().map(DrawnLayer::id).filter(hidden::contains).collect(Collectors.joining(","));
        // Playing shows only some frames' text, so each of its frames must have all of it.
        boolean whole = params.has("count");
        List<RecordedStep> steps = new ArrayList<>();
        int characters = 0;
        int entries = 0;
        for (int number :
                Batch.parse(params).steps(cursor.step().number(), cursor.trace().total())) {
            Snapshot after = Snapshot.of(cursor.seek(number), layers, hidden, Viewport.of(cursor, params, "window"));
            Snapshot kept = whole ? null : before;
            RecordedStep step = new RecordedStep(
                    from,
                    cursor.step(),
                    cursor.trace().total(),
                    note,
                    hide,
                    after.board().window().top() + "," + after.board().window().left(),
                    Changes.between(before.board(), after.board()),
                    CellNames.unbroken(cursor.caption()),
                    after.layers().stream()
                            .filter(line -> kept == null || !kept.layers().contains(line))
                            .toList(),
                    changed(kept, after, Snapshot::pins),
                    changed(kept, after, Snapshot::scopes),
                    changed(kept, after, Snapshot::calls),
                    changed(kept, after, Snapshot::output));
            steps.add(step);
            characters += step.toString().length(); // a record's text is about as long as its markup
            entries += after.entries();
            if (characters > MOST_CHARACTERS || entries > MOST_ENTRIES) {
                break;
            }
            from = number;
            before = after;
        }
        return steps;
    }

    /** The ids of layers, with commas between them. */
    static Set<String> hidden(Params params, String name) {
        return Arrays.stream(params.text(name).orElse("").split(",", -1)).collect(Collectors.toSet());
    }

    private static <T> @Nullable T changed(@Nullable Snapshot kept, Snapshot after, Function<Snapshot, T> part) {
        return kept != null && part.apply(kept).equals(part.apply(after)) ? null : part.apply(after);
    }
}
