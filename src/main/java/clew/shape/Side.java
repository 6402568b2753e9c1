package clew.shape;

/**
 * One side of a cell's outline, which runs anticlockwise as seen on screen.
 *
 * @param radius 0 for a straight side. An arc's is positive if it bulges out of the cell, and negative if into it
 */
public record Side(Point from, Point to, double radius) {
    public Side(Point from, Point to) {
        this(from, to, 0);
    }

    /** The point halfway along the side. */
    public Point middle() {
        Point chordMiddle = from.toward(to, 0.5);
        if (radius == 0) {
            return chordMiddle;
        }
        double chord = from.distance(to);
        double bulge = radius - Math.copySign(Math.sqrt(radius * radius - chord * chord / 4), radius);
        return new Point(
                chordMiddle.x() - bulge * (to.y() - from.y()) / chord,
                chordMiddle.y() + bulge * (to.x() - from.x()) / chord);
    }
}
