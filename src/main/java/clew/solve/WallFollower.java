package clew.solve;

import static clew.shape.Shape.NONE;

import clew.space.Problem;
import clew.trace.Run;
import clew.view.View;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * The wall follower: keeps its left hand on one wall. O(cells) time, and the walker itself remembers nothing but where
 * it first touched the wall. A wall's outline is a closed curve, so a walk that misses the goal comes back to that spot.
 */
public final class WallFollower extends Walker {
    private record Pose(int cell, int facing) {}

    private final Heading heading;

    public WallFollower(Run run, Problem problem) {
        super(run, problem);
        heading = new Heading(run, problem);
    }

    @Override
    protected Solution execute() {
        // @begin
        enterMaze();
        expand("start", here);
        while (!maze.isGoal(here) && !besideWall()) {
            walk(straightOn());
            expand("seek", here, previous);
        }
        Pose first = putLeftHandOnWall(); // @touch
        while (!maze.isGoal(here)) {
            if (maze.isOpen(here, left())) {
                walk(left());
                expand("turn-left", here, previous);
            } else if (maze.isOpen(here, ahead())) {
                walk(ahead());
                expand("move", here, previous);
            } else {
                turnRight();
                step("turn-right", here);
            }
            if (pose().equals(first)) {
                return giveUp(); // it would circle forever @gave-up
            }
        }
        return arrive(); // @goal @route @done
        // @end
    }

    private int left() {
        return heading.left(here);
    }

    private int ahead() {
        return heading.ahead();
    }

    private void turnRight() {
        heading.face(heading.right(here));
    }

    private void walk(int port) {
        go(port);
        heading.enter(here, previous);
    }

    /** Only a square has a side straight ahead. Elsewhere the walker heads down the page, and so must meet a wall. */
    private int straightOn() {
        return maze.isSquare()
                ? ahead()
                : problem.ports(here)
                        .boxed()
                        .max(Comparator.comparingDouble(
                                port -> shape.centre(shape.across(here, port)).y()))
                        .orElseThrow();
    }

    private boolean besideWall() {
        return space.degree(here) < shape.ports(here);
    }

    private Pose putLeftHandOnWall() {
        if (!maze.isGoal(here)) {
            while (maze.isOpen(here, left())) {
                turnRight();
            }
            step("touch", here);
        }
        return pose();
    }

    private Pose pose() {
        return new Pose(here, heading.ahead());
    }

    private Solution giveUp() {
        return fail(Outcome.GAVE_UP, "gave-up", here);
    }

    @Override
    void showWalker(View view) {
        heading.show(view);
        view.panel("As the walker sees it", () -> walking(view) ? 3 : 0, () -> sides(view))
                .keyMoments("touch");
    }

    private static boolean walking(View view) {
        return view.step().cell() != NONE && !view.at("route");
    }

    private Stream<String> sides(View view) {
        int cell = view.step().cell();
        return walking(view)
                ? Stream.of(
                        "left hand: " + side(cell, heading.left(cell)),
                        "ahead: " + side(cell, heading.ahead()),
                        "right hand: " + side(cell, heading.right(cell)))
                : Stream.empty();
    }

    private String side(int cell, int port) {
        return maze.isOpen(cell, port) ? "open" : "wall";
    }
}
