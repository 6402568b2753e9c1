package clew.web.side;

import clew.run.replay.Indexer;
import clew.view.Cursor;
import clew.view.View;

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

    Indexer<T> indexer();

    /** The view at the cursor's step, where the cursor must be left. Its cost may not grow with the run. */
    Sheet paint(T index, Cursor cursor);
}
