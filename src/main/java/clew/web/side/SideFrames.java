package clew.web.side;

import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.replay.Indexer;
import clew.run.replay.Replay;
import clew.space.States;
import clew.view.Cursor;
import clew.view.Layers;
import clew.view.View;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the side view on a page up with the frames of one step request. */
public final class SideFrames {

    /** A batch lasts about a second, and nobody reads a side view more often than this. */
    private static final int MOST_IN_A_BATCH = 12;

    /** A search may have a million layers, and pointing must be quick. */
    private static final int LAYERS_TRIED = 4096;

    /** A whole side view, or the parts that turn the one before into it. */
    public record Change(String tab, boolean whole, String html) {}

    private final Replay replay;
    private final Params request;
    private final @Nullable SideView<?> side;
    private @Nullable Sheet shown;

    /**
     * The request's {@code tab-shown} is the step at which the page last drew the side view, if it has drawn it. This
     * moves the cursor.
     */
    public SideFrames(Replay replay, Params request, Cursor cursor) {
        this.replay = replay;
        this.side = Tabs.wanted(request, cursor.view()).orElse(null);
        this.request = request;
        if (side != null && request.has("tab-shown")) {
            shown = Tabs.paint(side, replay, cursor.seek(request.step("tab-shown")))
                    .orElse(null);
        }
    }

    /**
     * The side view's change for one frame of a batch, counted from 0, or null if that frame has none. The cursor must
     * be at the frame's step. The last frame is never skipped.
     */
    public @Nullable Change next(Cursor cursor, int frame, int frames) {
        int every = (frames + MOST_IN_A_BATCH - 1) / MOST_IN_A_BATCH;
        if (side == null || (frames - 1 - frame) % every != 0) {
            return null;
        }
        Sheet sheet = paint(side, cursor).orElse(null);
        if (sheet == null) {
            return null;
        }
        Optional<String> parts = Optional.ofNullable(shown).flatMap(sheet::changesSince);
        shown = sheet;
        return new Change(side.id(), parts.isEmpty(), parts.orElseGet(sheet::html));
    }

    private <T extends Indexer.Index> Optional<Sheet> paint(SideView<T> view, Cursor cursor) {
        return request.has("point")
                ? replay.index(view.indexer()).map(index -> view.paintAround(index, cursor, pointedAt(cursor.view())))
                : Tabs.paint(view, replay, cursor);
    }

    /** The states at the cell {@code point}, or only the one that {@code point-state} names. */
    private IntStream pointedAt(View view) {
        int cell = Position.cell(view.shape(), "point", request.text("point").orElseThrow());
        States states = view.layers().map(Layers::states).orElse(null);
        if (states == null) {
            return IntStream.of(cell);
        }
        return request.has("point-state")
                ? IntStream.of(request.integer("point-state", 0, states.size() - 1, 0))
                : IntStream.range(0, Math.min(LAYERS_TRIED, states.layerCount()))
                        .map(layer -> states.find(layer, cell));
    }
}
