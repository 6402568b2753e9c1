package clew.shape.mask;

/**
 * A figure to cut a maze to. It is part of what a seed means, so it must cover the same points on every machine and in
 * every release: use plain arithmetic or {@code StrictMath}, and no font or rasteriser of the platform.
 */
public interface Mask {
    /** The points of a figure. Its bounding box runs from 0 to 1 both ways, with y downward. */
    interface Region {
        boolean covers(double x, double y);
    }

    /** A width and a height, in cells. */
    record Size(double width, double height) {}

    /** As it follows "cut to": "a heart", "the word CLEW". */
    String words();

    /** Its width divided by its height. */
    double aspect();

    /** This may take some work, which is why it is left until the maze is made. */
    Region region();

    /** The largest factor by which the figure may be made narrower than its true proportions. */
    default double maxSqueeze() {
        return 1;
    }

    /** The size below which it cannot be made out. */
    default Size leastSize() {
        return new Size(0, 0);
    }

    /**
     * The figure's size when the user asks for none. It is no wider than {@code width}, unless it would then be
     * illegible.
     */
    default Size usualSize(double width) {
        double side = Math.min(width, 48);
        return new Size(side * Math.min(1, aspect()), side / Math.max(1, aspect()));
    }
}
