package clew.web.side;

import clew.run.address.Params;
import clew.run.replay.Replay;
import clew.view.Cursor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps the side view on a page up with the frames of one step request. */
public final class SideFrames {

    /** A batch lasts about a second, and nobody reads a side view more often than this. */
    private static final int MOST_IN_A_BATCH = 12;

    /** A whole side view, or the parts that turn the one before into it. */
    public record Change(String tab, boolean whole, String html) {}

    private final Replay replay;
    private final @Nullable SideView<?> side;
    private @Nullable Sheet shown;

    /** The request's {@code tab-shown} is the step at which the page has the view, if it has. This moves the cursor. */
    public SideFrames(Replay replay, Params request, Cursor cursor) {
        this.replay = replay;
        this.side = Tabs.wanted(request).orElse(null);
        if (side != null && request.has("tab-shown")) {
            shown = Tabs.paint(side, replay, cursor.seek(request.step("tab-shown")))
                    .orElse(null);
        }
    }

    /** What goes with one of so many frames, counted from 0, at whose step the cursor is. The last always has its own. */
    public @Nullable Change next(Cursor cursor, int frame, int frames) {
        int every = (frames + MOST_IN_A_BATCH - 1) / MOST_IN_A_BATCH;
        if (side == null || (frames - 1 - frame) % every != 0) {
            return null;
        }
        Sheet sheet = Tabs.paint(side, replay, cursor).orElse(null);
        if (sheet == null) {
            return null;
        }
        Optional<String> parts = Optional.ofNullable(shown).flatMap(sheet::changesSince);
        shown = sheet;
        return new Change(side.id(), parts.isEmpty(), parts.orElseGet(sheet::html));
    }
}
