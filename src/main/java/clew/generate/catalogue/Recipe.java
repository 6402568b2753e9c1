package clew.generate.catalogue;

import clew.Refusal;
import clew.generate.DirectLayout;
import clew.generate.GrowthRule;
import clew.generate.Lattice;
import clew.generate.RoomLayout;
import clew.generate.Settings;
import clew.generate.square.BlockLayout;
import clew.generate.square.SquareLattice;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Tiling;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;
import clew.trace.Program;
import org.jspecify.annotations.Nullable;

/**
 * Everything that decides a generated maze.
 *
 * @param rooms a connected tiling. As blocks, r×c square rooms are (2r+1)×(2c+1) cells; any other room is one cell
 * @param walls the kind that is asked for, unless the generator {@linkplain Generator#makesBlocks always makes blocks}
 * @param loops the percentage of dead ends to open
 * @param terrain the percentage of the floor that costs more than 1
 * @param rule how the growing tree picks its cell
 * @param density the percentage of obstacles that scatter places
 * @param mask what the rooms are cut to when the maze is made
 */
public record Recipe(
        Generator generator,
        Tiling rooms,
        long seed,
        Walls walls,
        int loops,
        int terrain,
        GrowthRule rule,
        int density,
        @Nullable Mask mask) {
    public static final int DEFAULT_DENSITY = 25;

    public Recipe {
        walls = generator.makesBlocks() ? Walls.BLOCK : walls;
        requirePercentage("loops", loops);
        requirePercentage("terrain", terrain);
        requirePercentage("density", density);
        if (mask != null) {
            Masks.requireLegible(rooms, mask);
        }
    }

    /** With no mask. */
    public Recipe(
            Generator generator,
            Tiling rooms,
            long seed,
            Walls walls,
            int loops,
            int terrain,
            GrowthRule rule,
            int density) {
        this(generator, rooms, seed, walls, loops, terrain, rule, density, null);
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

    public Recipe withSeed(long other) {
        return new Recipe(generator, rooms, other, walls, loops, terrain, rule, density, mask);
    }

    /** The shape of the finished maze, before the mask is applied. */
    public Tiling cells() {
        return layout(rooms).cells().shape();
    }

    private RoomLayout layout(Tiling rooms) {
        if (rooms.square().isEmpty()) {
            return new DirectLayout(new Lattice(rooms), walls);
        }
        return walls == Walls.THIN ? new DirectLayout(new SquareLattice(rooms), walls) : new BlockLayout(rooms);
    }

    /** Refuses a recipe that the generator cannot make, naming its limit. */
    public Program<Maze> program() {
        generator.requireFit(rooms, walls);
        Tiling kept = mask == null ? rooms : Masks.cut(rooms, mask);
        generator.requireFit(kept, walls);
        return generator.program(new Settings(layout(kept), seed, loops, terrain, rule, density));
    }

    public Maze make() {
        return program().run();
    }
}
