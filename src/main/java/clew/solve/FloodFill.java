package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Walls;
import clew.space.Problem;
import clew.trace.CellSet;
import clew.trace.Counter;
import clew.trace.Numbers;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.PortMark;
import clew.view.View;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A micromouse's flood fill. The mouse knows where the goal is, but sees a wall only from beside it. It drives downhill
 * on a map of distances, and refloods the map when walls leave no way down. O(cells²) time at worst and O(cells) space.
 */
public final class FloodFill extends Walker {
    private final Heading heading;
    private final Numbers distance; // distance[c]: the moves from c to a goal, as of the last flood
    private final CellSet sensed; // cells whose walls the mouse has looked at
    private final Counter news; // how many walls the latest look found, or how many distances the latest flood changed
    private final Flood flood;

    public FloodFill(Run run, Problem problem) {
        super(run, problem);
        heading = new Heading(run, problem);
        distance = run.numbers(maze.size(), 0);
        sensed = run.set(maze.size());
        news = run.counter(0);
        flood = new Flood(maze, distance);
    }

    @Override
    protected Solution execute() {
        // @begin
        enterMaze();
        flood.floodEmptyMaze(); // as if there were no walls
        expand("start", here);
        while (!maze.isGoal(here)) {
            mapWallsInSight(); // @sense
            if (!hasWayDownhill()) {
                reflood(); // round the walls known so far
                step("reflood", here);
            }
            if (distance.get(here) == Flood.DRY) {
                return noWay(); // @no-path @gave-up
            }
            // To a lower number; straight on if it can.
            drive(wayDownhill());
            expand("move", here, previous);
        }
        return arrive(); // @goal @route @done
        // @end
    }

    private void drive(int port) {
        go(port);
        heading.enter(here, previous);
    }

    private void mapWallsInSight() {
        sensed.add(here);
        int walls = flood.sense(here);
        if (walls > 0) {
            news.set(walls);
            step("sense", here);
        }
    }

    private void reflood() {
        news.set(flood.reflood());
        run.touch(news.get());
    }

    private boolean hasWayDownhill() {
        return waysDownhill().findAny().isPresent();
    }

    private int wayDownhill() {
        return waysDownhill().findFirst().orElseThrow();
    }

    private IntStream waysDownhill() {
        return IntStream.concat(IntStream.of(heading.ahead()), problem.ports(here))
                .filter(port -> maze.isOpen(here, port) && distance.get(shape.across(here, port)) < distance.get(here));
    }

    @Override
    void showWalker(View view) {
        heading.show(view);
        boolean thin = maze.walls() == Walls.THIN;
        Look unseen = thin
                ? Look.sample(PortMark.UNSEEN_WALL)
                : new Look().state(CellState.WALL).mark(Mark.UNSEEN);
        view.overlay((cell, look) -> {
                    look.mark(Mark.UNSEEN, maze.isWall(cell) && !isKnownBlock(cell));
                    for (int port = 0; thin && port < shape.ports(cell); port++) {
                        look.mark(
                                PortMark.UNSEEN_WALL, port, look.has(PortMark.WALL, port) && !isKnownWall(cell, port));
                    }
                })
                .legend(unseen, "Wall not yet seen")
                .variable("distance", "Distance", Views.ofCurrent(view, this::distanceText))
                .fact("news", news::get)
                .panel("The map beside the mouse", () -> beside(view).size(), () -> beside(view).stream())
                .keyMoments("reflood");
        Views.labels(view, cell -> !isKnownBlock(cell), this::distanceLabel, "Moves to the goal, on the mouse's map");
    }

    private boolean isKnownBlock(int cell) {
        return maze.isWall(cell)
                && problem.ports(cell)
                        .map(port -> shape.across(cell, port))
                        .anyMatch(near -> near != NONE && sensed.contains(near));
    }

    private boolean isKnownWall(int cell, int port) {
        int beyond = shape.across(cell, port);
        return !maze.isOpen(cell, port)
                && (beyond == NONE || sensed.contains(cell) || sensed.contains(beyond) || isKnownBlock(beyond));
    }

    private List<String> beside(View view) {
        int cell = view.step().cell();
        return cell == NONE || view.at("route")
                ? List.of()
                : problem.ports(cell)
                        .mapToObj(port -> Views.side(shape, cell, port) + ": "
                                + (isKnownWall(cell, port) ? "wall" : distanceText(shape.across(cell, port))))
                        .toList();
    }

    private String distanceText(int cell) {
        return distance.get(cell) == Flood.DRY ? "∞" : Integer.toString(distance.get(cell));
    }

    private String distanceLabel(int cell) {
        return distance.get(cell) == Flood.DRY ? "∞" : Labels.count(distance.get(cell));
    }
}
