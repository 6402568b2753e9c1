package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Shape;
import clew.space.Problem;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.Look;
import clew.view.PortMark;
import clew.view.View;

/** The side of its cell that a walker faces, as a port. At first it is the one that the problem tries first. */
final class Heading {
    private final Shape shape;
    private final Counter port;

    Heading(Run run, Problem problem) {
        shape = problem.maze().shape();
        port = run.counter(problem.ports(problem.maze().start()).findFirst().orElseThrow());
    }

    int ahead() {
        return port.get();
    }

    // Ports run anticlockwise, so the next one is to the left.
    int left(int cell) {
        return (ahead() + 1) % shape.ports(cell);
    }

    int right(int cell) {
        return Math.floorMod(ahead() - 1, shape.ports(cell));
    }

    void face(int next) {
        port.set(next);
    }

    /**
     * Turns the walker on entering a cell, so that its left hand is on the first side to the left of the way in. On a
     * square it then faces straight on.
     */
    void enter(int cell, int from) {
        face(Math.floorMod(shape.port(cell, from) - 2, shape.ports(cell)));
    }

    /** Drawn on the current cell, until the walk is over and the route is being traced. */
    void show(View view) {
        view.overlay((cell, look) ->
                        look.mark(PortMark.HEADING, ahead(), cell == view.step().cell() && !view.at("route")))
                .legend(Look.sample(PortMark.HEADING), "Heading")
                .variable(
                        "heading",
                        "Heading",
                        () -> view.step().cell() == NONE || view.at("route")
                                ? "–"
                                : Views.side(shape, view.step().cell(), ahead()));
    }
}
