package clew.solve;

import static clew.shape.Shape.NONE;

import clew.shape.Direction;
import clew.space.Problem;
import clew.trace.Run;
import clew.view.View;
import java.util.stream.Stream;

/**
 * The wall follower: keeps its left hand on one wall. O(cells) time, and the walker itself remembers nothing but where
 * it first touched the wall. A wall's outline is a closed curve, so a walk that misses the goal comes back to that spot.
 */
public final class WallFollower extends Walk {
    private record Pose(int cell, Direction facing) {}

    private final Heading heading;

    public WallFollower(Run run, Problem problem) {
        super(run, problem);
        heading = new Heading(run, problem);
    }

    @Override
    // @begin
    protected Solution execute() {
        enterMaze();
        expand("start", here);
        while (!maze.isGoal(here) && !besideWall()) {
            go(heading.ahead());
            expand("seek", here, previous);
        }
        Pose first = putLeftHandOnWall(); // @touch
        while (!maze.isGoal(here)) {
            if (maze.isOpen(here, heading.left())) {
                heading.face(heading.left());
                go(heading.ahead());
                expand("turn-left", here, previous);
            } else if (maze.isOpen(here, heading.ahead())) {
                go(heading.ahead());
                expand("move", here, previous);
            } else {
                heading.face(heading.right());
                step("turn-right", here);
            }
            if (pose().equals(first)) {
                return giveUp(); // it would circle forever @gave-up
            }
        }
        return arrive(); // @goal @route @done
    }
    // @end

    private boolean besideWall() {
        return Integer.bitCount(maze.exits(here)) < 4;
    }

    private Pose putLeftHandOnWall() {
        if (!maze.isGoal(here)) {
            while (maze.isOpen(here, heading.left())) {
                heading.face(heading.right());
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
                        "left hand: " + side(cell, heading.left()),
                        "ahead: " + side(cell, heading.ahead()),
                        "right hand: " + side(cell, heading.right()))
                : Stream.empty();
    }

    private String side(int cell, Direction way) {
        return maze.isOpen(cell, way) ? "open" : "wall";
    }
}
