package clew.run;

/** The request is sound but cannot be served now. Asking again in a moment may succeed. */
public final class Busy extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Busy() {
        this("Clew is busy with other large mazes.");
    }

    public Busy(String message) {
        super(message, null, false, false);
    }
}
