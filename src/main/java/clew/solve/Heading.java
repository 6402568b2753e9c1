package clew.solve;

import clew.shape.Direction;
import clew.space.Problem;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.Look;
import clew.view.PortMark;
import clew.view.View;

/** The way that a walker faces: at first, the first direction of the problem's order. */
final class Heading {
    private final Counter way;

    Heading(Run run, Problem problem) {
        way = run.counter(
                Direction.STRAIGHT.indexOf(problem.order().directions().get(0)));
    }

    Direction ahead() {
        return Direction.STRAIGHT.get(way.get());
    }

    Direction left() {
        return ahead().turnLeft();
    }

    Direction right() {
        return ahead().turnRight();
    }

    void face(Direction next) {
        way.set(Direction.STRAIGHT.indexOf(next));
    }

    /** Drawn on the current cell, until the walk is over and the route is being traced. */
    void show(View view) {
        view.layer((cell, look) -> look.mark(
                        PortMark.HEADING, ahead().port(), cell == view.step().cell() && !view.at("route")))
                .legend(Look.sample(PortMark.HEADING), "Heading")
                .variable("Heading", () -> ahead().word());
    }
}
