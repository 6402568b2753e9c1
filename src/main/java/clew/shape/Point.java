package clew.shape;

/** A place on a shape. The origin is at the top left, y runs down, and a cell holds a circle about 1 across. */
public record Point(double x, double y) {
    public double distance(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** The point that is this fraction of the way to another. */
    public Point toward(Point other, double fraction) {
        return new Point(x + fraction * (other.x - x), y + fraction * (other.y - y));
    }
}
