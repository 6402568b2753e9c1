package clew.format.image;

import java.util.stream.Stream;

/** A grid that a picture may be drawn on. */
record PixelGrid(Axis x, Axis y) {

    double pitch() {
        return Math.min(x.pitch(), y.pitch());
    }

    double gap() {
        return Math.max(x.gap(), y.gap());
    }

    double strays() {
        return Math.max(x.strays(), y.strays());
    }

    boolean isSquare() {
        return Math.abs(x.pitch() - y.pitch()) < 0.05 * pitch();
    }

    /** Scaling blocks by 2.5 makes walls of 2 pixels and corridors of 3, which is not yet thin. */
    boolean hasThinLines() {
        return Math.min(x.gap(), y.gap()) > 0 && gap() < 0.41 * pitch() && pitch() - 2 * gap() > 1.5;
    }

    /** Whether so few of its lines are in use that it may only be fine enough to fit anything. */
    boolean isSparse() {
        double least = pitch() >= 8 && Math.max(x.size(), y.size()) <= 40 ? 0.2 : 0.55;

        return x.used() + y.used() < 2 * least
                || Stream.of(x, y).anyMatch(axis -> axis.used() < 0.15 && (axis.size() > 12 || !isSquare()));
    }
}
