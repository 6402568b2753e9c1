package clew.trace;

/**
 * What a run may use.
 *
 * @param steps past these it gives up
 * @param traceBytes past these it goes on, but is no longer recorded
 * @param work past this it is abandoned with {@link TooMuchWork}. A step counts one, and so does each further cell that
 *     the algorithm touches within a step
 */
public record Budget(int steps, long traceBytes, long work) {
    public static final Budget DEFAULT = new Budget(40_000_000, 96L << 20);

    public Budget(int steps, long traceBytes) {
        this(steps, traceBytes, Long.MAX_VALUE);
    }

    public Budget withTraceBytes(long bytes) {
        return new Budget(steps, bytes, work);
    }
}
