package clew.learn.testing;

/**
 * Keeps a test short when the program hangs or is slow. All times are in seconds.
 *
 * @param slowest the longest run that ended by itself, or 0 before there is one
 * @param lost the time of the runs that timed out
 * @param spent the time of all runs
 */
record Clock(double slowest, double lost, double spent) {
    static final Clock UNUSED = new Clock(0, 0, 0);

    /** A run's time is nearly all the program's start, which may take this many times longer when the machine is busy. */
    private static final int MARGIN = 4;

    /**
     * Time allowances, as multiples of the limit on one run. With the usual 10 seconds, a test ends within about six
     * minutes.
     */
    private static final int LOST_IN_SET = 3;

    private static final int LOST_IN_ALL = 7;
    private static final int SPENT_IN_ALL = 30;

    Clock {
        if (!(slowest >= 0 && lost >= 0 && spent >= 0)) {
            throw new IllegalArgumentException("No time");
        }
    }

    /** @param limit the one that it ran under */
    Clock after(ProgramRun run, int limit) {
        return run.ended() == ProgramRun.Ended.TIME
                ? new Clock(slowest, lost + limit, spent + limit)
                : new Clock(
                        run.ended() == ProgramRun.Ended.EXIT
                                ? Math.max(slowest, Math.max(run.seconds(), 0.001))
                                : slowest,
                        lost,
                        spent + run.seconds());
    }

    /** The whole limit until a run has timed out and another has been measured. */
    int limit(Plan plan) {
        return lost > 0 && slowest > 0
                ? (int) Math.min(plan.seconds(), Math.round(1 + MARGIN * slowest))
                : plan.seconds();
    }

    /**
     * A longer limit, for a run that is scored or that confirms the last maze, where stopping it wrongly would matter.
     */
    int generousLimit(Plan plan) {
        return Math.min(plan.seconds(), 3 * limit(plan));
    }

    boolean allowsMoreOfSet(Plan plan) {
        return lost < LOST_IN_SET * plan.seconds();
    }

    boolean allowsShrinking(Plan plan) {
        return lost < LOST_IN_ALL * Math.max(plan.seconds(), Plan.USUAL_SECONDS)
                && spent < SPENT_IN_ALL * Math.max(plan.seconds(), Plan.USUAL_SECONDS);
    }
}
