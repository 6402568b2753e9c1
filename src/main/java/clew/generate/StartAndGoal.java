package clew.generate;

import clew.shape.Point;
import clew.shape.Tiling;

/** The first and last rooms. Under a mask those may be neighbours, so there they are the figure's two far ends. */
record StartAndGoal(int start, int goal) {
    static StartAndGoal of(Tiling shape) {
        if (shape.count() == shape.size()) {
            return new StartAndGoal(0, shape.size() - 1);
        }
        int one = farthestFrom(shape.cells().findFirst().orElseThrow(), shape);
        int other = farthestFrom(one, shape);
        Point a = shape.centre(one);
        Point b = shape.centre(other);
        return a.x() + a.y() < b.x() + b.y() ? new StartAndGoal(one, other) : new StartAndGoal(other, one);
    }

    /** As the crow flies. Of several, the first. */
    private static int farthestFrom(int cell, Tiling shape) {
        Point from = shape.centre(cell);
        int farthest = cell;
        double most = 0;
        for (int other = 0; other < shape.size(); other++) {
            if (shape.has(other)) {
                Point to = shape.centre(other);
                double squared = (to.x() - from.x()) * (to.x() - from.x()) + (to.y() - from.y()) * (to.y() - from.y());
                if (squared > most) {
                    most = squared;
                    farthest = other;
                }
            }
        }
        return farthest;
    }
}
