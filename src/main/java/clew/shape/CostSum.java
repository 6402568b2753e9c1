package clew.shape;

import java.math.BigDecimal;

/**
 * A sum of two costs, g + h = f, rounded so that it adds up as it is written.
 *
 * <p>Rounded one by one, 21.071 + 3.414 = 24.485 would read "21.07 + 3.41 = 24.49". So g and f are rounded, since they
 * are also shown alone and equal ones must look equal, and h is written as their difference. That moves its last digit
 * by one at most.
 */
public record CostSum(String g, String h, String f) {
    public static CostSum of(long g, long h) {
        return Cost.isShort(g) && Cost.isShort(h)
                ? new CostSum(Cost.text(g), Cost.text(h), Cost.text(g + h))
                : of(g, h, 2);
    }

    public static CostSum of(long g, long h, int decimals) {
        String first = Cost.text(g, decimals);
        String total = Cost.text(g + h, decimals);
        String second = h % Cost.STRAIGHT == 0
                ? Cost.text(h)
                : new BigDecimal(total).subtract(new BigDecimal(first)).toPlainString();
        return new CostSum(first, second, total);
    }

    /** "3 + 1.41 = 4.41". */
    public String text() {
        return g + " + " + h + " = " + f;
    }
}
