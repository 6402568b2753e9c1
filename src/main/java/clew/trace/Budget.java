package clew.trace;

import clew.space.StateLimit;

/**
 * What a run may use.
 *
 * @param steps past these it gives up
 * @param traceBytes past these it goes on, but is no longer recorded
 * @param work past this it is abandoned with {@link TooMuchWork}. A step counts one, and so does each further cell that
 *     the algorithm touches within a step
 * @param states room for a search that numbers its states as it meets them. One that needs more is abandoned in the same
 *     way, unless this is the {@link StateLimit} itself
 */
public record Budget(int steps, long traceBytes, long work, int states) {
    public static final Budget DEFAULT = new Budget(40_000_000, 96L << 20);

    public Budget(int steps, long traceBytes) {
        this(steps, traceBytes, Long.MAX_VALUE);
    }

    public Budget(int steps, long traceBytes, long work) {
        this(steps, traceBytes, work, StateLimit.MAX);
    }

    public Budget withStates(int room) {
        return new Budget(steps, traceBytes, work, room);
    }

    public Budget withTraceBytes(long bytes) {
        return new Budget(steps, bytes, work, states);
    }
}
