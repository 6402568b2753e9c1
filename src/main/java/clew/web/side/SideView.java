package clew.web.side;

import clew.run.replay.Indexer;
import clew.view.Cursor;
import clew.view.View;
import java.util.stream.IntStream;

/**
 * A view of a run in a tab beside its code. To add one, list it in {@link Tabs}.
 *
 * @param <T> what it needs to know of the whole run
 */
public interface SideView<T extends Indexer.Index> {

    /** The value of the parameter {@code tab}. */
    String id();

    String title();

    /** A short sentence beside the tabs. */
    String hint(View view);

    /** Whether a run has this view. Every page asks, so the answer must cost nothing. */
    boolean isOffered(View view);

    /** Whether a run opens on this view and not on its code. */
    default boolean opensFirst(View view) {
        return false;
    }

    Indexer<T> indexer();

    /** The view at the cursor's step, where the cursor must be left. Its cost may not grow with the run. */
    Sheet paint(T index, Cursor cursor);

    /** The same, for a view that shows a part of itself: the part with one of these states, which are pointed at. */
    default Sheet paintAround(T index, Cursor cursor, IntStream states) {
        return paint(index, cursor);
    }
}
