package clew.shape;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Costs are longs, in small units. Sums of integers do not depend on their order, so two routes with the same parts tie
 * exactly, which doubles would leave to rounding.
 */
public final class Cost {
    /** A cost of 1. Decimals to nine places are whole units of it, and √2 is within 2 × 10⁻¹² of one. */
    public static final long STRAIGHT = 8_000_000_000L;

    public static final long DIAGONAL = Math.round(Math.sqrt(2) * STRAIGHT);

    /** A cost that a user wrote with up to this many decimals is shown as it is. */
    private static final int EXACT_DECIMALS = 5;

    private static final long EXACT_UNIT = STRAIGHT / 100_000;

    private Cost() {}

    /** The nearest cost. The number must be small enough to be one. */
    public static long of(double value) {
        return of(BigDecimal.valueOf(value));
    }

    public static long of(BigDecimal value) {
        return value.multiply(BigDecimal.valueOf(STRAIGHT))
                .setScale(0, RoundingMode.HALF_UP)
                .longValueExact();
    }

    /** Without any rounding, as files hold it. */
    public static BigDecimal exact(long cost) {
        return BigDecimal.valueOf(cost).divide(BigDecimal.valueOf(STRAIGHT));
    }

    public static double value(long cost) {
        return (double) cost / STRAIGHT;
    }

    /** Exactly if that is short, as "12" or "0.125", and otherwise to two decimals, as "3.41". */
    public static String text(long cost) {
        if (cost % EXACT_UNIT == 0) {
            return BigDecimal.valueOf(cost / EXACT_UNIT, EXACT_DECIMALS)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return text(cost, 2);
    }

    /** Whether {@link #text(long)} needs no rounding. */
    public static boolean isShort(long cost) {
        return cost % EXACT_UNIT == 0;
    }

    public static String text(long cost, int decimals) {
        if (cost % STRAIGHT == 0) {
            return Long.toString(cost / STRAIGHT);
        }
        return BigDecimal.valueOf(value(cost))
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }
}
