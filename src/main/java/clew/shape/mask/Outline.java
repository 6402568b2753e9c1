package clew.shape.mask;

import static java.lang.Math.abs;

import java.util.Locale;

/** The built-in masks. Each is a test of a point, with x and y from -1 to 1 and y upward. */
@SuppressWarnings("ImmutableEnumChecker") // the tests hold no state
public enum Outline implements Mask {
    HEART(1.1, Outline::inHeart),
    STAR(1.05, Outline::inStar),
    CIRCLE(1, (x, y) -> x * x + y * y <= 1),
    RING(1, (x, y) -> x * x + y * y <= 1 && x * x + y * y >= 0.2),
    DIAMOND(1, (x, y) -> abs(x) + abs(y) <= 1.001),
    CROSS(1, (x, y) -> Math.min(abs(x), abs(y)) <= 0.38);

    private final double aspect;
    private final Region test;

    Outline(double aspect, Region test) {
        this.aspect = aspect;
        this.test = test;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String words() {
        return "a " + id();
    }

    @Override
    public double aspect() {
        return aspect;
    }

    @Override
    public Region region() {
        return (x, y) -> test.covers(2 * x - 1, 1 - 2 * y);
    }

    /** Two round lobes, and the lines that touch them from the tip. */
    private static boolean inHeart(double x, double y) {
        double across = abs(x) - 0.47;
        double up = (y - 0.42) / 1.1;
        return across * across + up * up <= 0.53 * 0.53 || (y < 0.42 && abs(x) <= Math.min(0.87, 0.835 * (y + 1.02)));
    }

    /** Five points, fuller than a pentagram's so that each has room for corridors. */
    private static boolean inStar(double x, double y) {
        double across = 0.951 * x;
        double up = 0.9045 * y + 0.0955;
        double fromPoint = abs(Math.IEEEremainder(StrictMath.atan2(across, up), 0.4 * Math.PI));
        double radius = Math.sqrt(across * across + up * up);
        return radius * (StrictMath.cos(fromPoint) + 1.9 * StrictMath.sin(fromPoint)) <= 1.03;
    }
}
