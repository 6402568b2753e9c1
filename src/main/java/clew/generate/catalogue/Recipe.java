package clew.generate.catalogue;

import clew.Refusal;
import clew.generate.GrowthRule;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Program;

/**
 * Everything that decides a generated maze.
 *
 * @param rooms the size in rooms; as blocks, r×c rooms are (2r+1)×(2c+1) cells
 * @param loops the percentage of dead ends to open
 * @param terrain the percentage of the floor that costs more than 1
 * @param rule how the growing tree picks its cell
 * @param density the percentage of obstacles that scatter places
 */
public record Recipe(
        Generator generator, Grid rooms, long seed, Walls walls, int loops, int terrain, GrowthRule rule, int density) {
    public static final int DEFAULT_DENSITY = 25;

    public Recipe {
        requirePercentage("loops", loops);
        requirePercentage("terrain", terrain);
        requirePercentage("density", density);
    }

    private static void requirePercentage(String name, int value) {
        if (value < 0 || value > 100) {
            throw Refusal.ofParameter(name, "takes a percentage from 0 to 100, and this is " + value + ".");
        }
    }

    /** A perfect maze with no terrain. */
    public Recipe(Generator generator, Grid rooms, long seed, Walls walls) {
        this(generator, rooms, seed, walls, 0, 0, GrowthRule.DEFAULT, DEFAULT_DENSITY);
    }

    /** The size of the maze in cells. */
    public Grid cells() {
        return walls == Walls.THIN ? rooms : new Grid(2 * rooms.rows() + 1, 2 * rooms.cols() + 1);
    }

    /** Refuses a recipe that the generator cannot make, naming its limit. */
    public Program<Maze> program() {
        return generator.program(this);
    }

    public Maze make() {
        return program().run();
    }
}
