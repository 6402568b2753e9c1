package clew.trace;

/** Abandons a run that was tried in the hope that it would be quick, or small. */
public final class TooMuchWork extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooMuchWork() {
        super(null, null, false, false);
    }
}
