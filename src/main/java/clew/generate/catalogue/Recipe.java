package clew.generate.catalogue;

import clew.Refusal;
import clew.generate.DirectLayout;
import clew.generate.GrowthRule;
import clew.generate.Lattice;
import clew.generate.Layout;
import clew.generate.Settings;
import clew.generate.square.BlockLayout;
import clew.generate.square.SquareLattice;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Tiling;
import clew.trace.Program;

/**
 * Everything that decides a generated maze.
 *
 * @param rooms a connected tiling. As blocks, r×c square rooms are (2r+1)×(2c+1) cells; any other room is one cell
 * @param walls the kind that is asked for, unless the generator {@linkplain Generator#makesBlocks always makes blocks}
 * @param loops the percentage of dead ends to open
 * @param terrain the percentage of the floor that costs more than 1
 * @param rule how the growing tree picks its cell
 * @param density the percentage of obstacles that scatter places
 */
public record Recipe(
        Generator generator,
        Tiling rooms,
        long seed,
        Walls walls,
        int loops,
        int terrain,
        GrowthRule rule,
        int density) {
    public static final int DEFAULT_DENSITY = 25;

    public Recipe {
        walls = generator.makesBlocks() ? Walls.BLOCK : walls;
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
    public Recipe(Generator generator, Tiling rooms, long seed, Walls walls) {
        this(generator, rooms, seed, walls, 0, 0, GrowthRule.DEFAULT, DEFAULT_DENSITY);
    }

    /** The shape of the finished maze. */
    public Tiling cells() {
        return layout().cells().shape();
    }

    private Layout layout() {
        if (rooms.square().isEmpty()) {
            return new DirectLayout(new Lattice(rooms), walls);
        }
        return walls == Walls.THIN ? new DirectLayout(new SquareLattice(rooms), walls) : new BlockLayout(rooms);
    }

    /** Refuses a recipe that the generator cannot make, naming its limit. */
    public Program<Maze> program() {
        generator.requireFit(rooms, walls);
        return generator.program(new Settings(layout(), seed, loops, terrain, rule, density));
    }

    public Maze make() {
        return program().run();
    }
}
