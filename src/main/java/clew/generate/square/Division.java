package clew.generate.square;

import static clew.shape.Shape.NONE;

import clew.generate.Generation;
import clew.generate.GeneratorView;
import clew.generate.Rooms;
import clew.generate.Settings;
import clew.maze.Maze;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.trace.Run;

/** Cuts an open floor in two by a wall with one door, and then each part likewise. O(cells) time. */
public final class Division extends Generation<Rooms> {
    private final Grid grid = Grid.of(shape);
    private final Chambers chambers; // those still to be divided

    public Division(Run run, Settings settings) {
        super(run, settings, Rooms.open(run, settings));
        chambers = new Chambers(run, grid);
    }

    @Override
    protected Maze execute() {
        // @begin
        chambers.pushUnlessCorridor(wholeFloor());
        step("start", NONE);
        while (!chambers.isEmpty()) {
            Chamber chamber = chambers.pop();
            step("chamber", NONE);
            Direction way = chamber.longerWay(dice);
            int cut = 1 + dice.below(chamber.length(way) - 1);
            Chamber first = chamber.before(cut, way);
            int[] edge = first.farEdge(way, grid);
            for (int cell : edge) {
                maze.build(cell, grid.beside(cell, way));
            }
            step("wall", NONE);
            int door = edge[dice.below(edge.length)];
            maze.carve(door, grid.beside(door, way)); // @door
            chambers.pushUnlessCorridor(chamber.after(cut, way));
            chambers.pushUnlessCorridor(first);
            step("door", grid.beside(door, way), door);
        }
        return finish(); // adds any loops and terrain @loop @terrain @done
        // @end
    }

    private Chamber wholeFloor() {
        return new Chamber(0, 0, grid.rows(), grid.cols());
    }

    private static String shape(Chamber chamber) {
        if (chamber.rows() == chamber.cols()) {
            return "square, so a coin decides which way the wall runs";
        }
        return chamber.rows() > chamber.cols()
                ? "taller than wide, so the wall will run from side to side"
                : "wider than tall, so the wall will run from top to bottom";
    }

    @Override
    protected void show(GeneratorView view) {
        view.area(chambers::inCurrent, "The chamber being divided")
                .variable("chamber", "Chamber", () -> chambers.currentName(view::name))
                .variable("waiting", "Waiting", chambers::size)
                .fact("shape", () -> shape(chambers.current()))
                .keyMoments("chamber");
        chambers.showIn(view);
    }
}
