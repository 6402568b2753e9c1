package clew.space;

/** Unwinds a search that has met the {@link StateLimit}. */
public final class TooManyStates extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooManyStates() {
        super(null, null, false, false);
    }
}
