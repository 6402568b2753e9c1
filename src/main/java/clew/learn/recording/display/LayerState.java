package clew.learn.recording.display;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.layer.Contents;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A layer at one step.
 *
 * @param contents null while the variable is out of reach
 * @param twin the layer that draws the same object under another name
 * @param cover the layer whose numbers or arrows are drawn in place of its own
 * @param skipped whether it was not read, since the layers before it have all the entries that a step has room for
 */
record LayerState(
        DrawnLayer drawn,
        @Nullable Contents contents,
        boolean on,
        @Nullable DrawnLayer twin,
        @Nullable DrawnLayer cover,
        boolean skipped) {

    private static final int MAX_ENTRIES = 60_000;

    /** At the recording's step. */
    static List<LayerState> read(Analysis analysis, List<DrawnLayer> layers, Set<String> hidden) {
        List<LayerState> states = new ArrayList<>();
        int entries = 0;
        for (DrawnLayer layer : layers) {
            boolean skipped = entries > MAX_ENTRIES && !layer.isMarker();
            Contents contents = skipped ? null : analysis.read(layer.layer()).orElse(null);
            entries += contents == null ? 0 : contents.items().size();
            DrawnLayer twin = null;
            DrawnLayer cover = null;
            for (LayerState earlier : states) {
                if (earlier.isDrawn() && !layer.isMarker()) {
                    twin = earlier.holdsSame(contents) ? earlier.drawn : twin;
                    cover = layer.pen().isExclusive() && earlier.drawn.pen() == layer.pen() ? earlier.drawn : cover;
                }
            }
            states.add(new LayerState(layer, contents, !hidden.contains(layer.id()), twin, cover, skipped));
        }
        return states;
    }

    /** One grid of objects can be several layers, one for each field, so the cells must agree too. */
    private boolean holdsSame(@Nullable Contents other) {
        return contents != null
                && other != null
                && other.value() instanceof HeapObject
                && other.value().equals(contents.value())
                && other.items().equals(contents.items());
    }

    boolean isDrawn() {
        return on && twin == null && cover == null && !items().isEmpty();
    }

    boolean isOrdered() {
        return contents != null && contents.ordered() && drawn.pen().isFrontier();
    }

    List<Contents.Item> items() {
        return contents == null ? List.of() : contents.items();
    }
}
