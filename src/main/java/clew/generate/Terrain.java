package clew.generate;

import clew.generate.catalogue.Recipe;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Numbers;
import java.util.Arrays;

/**
 * Patches of costly ground. Smooth random hills are laid over the maze, and the highest floor becomes terrain: 2 at the
 * edge of a patch, rising to 9. Only arithmetic that is the same on every machine is used, so a seed keeps its terrain.
 */
final class Terrain {
    private static final int LEVELS = 4096;
    private static final long SALT = 0x7e44a1L; // keeps the hills independent of the walls

    private Terrain() {}

    /** Lays the recipe's terrain on the builder's floor, and notes each cost that it sets. */
    static void lay(Recipe recipe, MazeBuilder builder, Numbers costs) {
        Grid grid = builder.grid();
        short[] heights = heights(recipe);
        int[] cellsAt = new int[LEVELS];
        for (int cell = 0; cell < grid.size(); cell++) {
            cellsAt[heights[cell]] += builder.isWall(cell) ? 0 : 1;
        }
        int[] costAt = costs(cellsAt, recipe.terrain());
        for (int cell = 0; cell < grid.size(); cell++) {
            int cost = costAt[heights[cell]];
            if (cost != 0 && !builder.isWall(cell)) {
                builder.terrain(cell, cost);
                costs.set(cell, cost);
            }
        }
    }

    /** The cost at each height, or 0: the highest cells are shared equally among the costs 9 down to 2. */
    private static int[] costs(int[] cellsAt, int percentage) {
        long wanted = (Arrays.stream(cellsAt).sum() * (long) percentage + 99) / 100;
        int[] costAt = new int[LEVELS];
        long higher = 0;
        for (int level = LEVELS - 1; level >= 0 && higher < wanted; level--) {
            costAt[level] = (int) (9 - 8 * higher / wanted);
            higher += cellsAt[level];
        }
        return costAt;
    }

    private static short[] heights(Recipe recipe) {
        Grid grid = recipe.cells();
        int roomsAcross = Math.max(recipe.rooms().rows(), recipe.rooms().cols());
        int width = Math.max(3, Math.min(48, 2 + roomsAcross / 6)) * (recipe.walls() == Walls.THIN ? 1 : 2);
        Dice dice = new Dice(recipe.seed() ^ SALT);
        Hills large = new Hills(grid, width, dice);
        Hills small = new Hills(grid, width * 0.43, dice);
        short[] heights = new short[grid.size()];
        for (int row = 0, cell = 0; row < grid.rows(); row++) {
            for (int col = 0; col < grid.cols(); col++, cell++) {
                heights[cell] = (short) ((0.72 * large.at(row, col) + 0.28 * small.at(row, col)) * (LEVELS - 1));
            }
        }
        return heights;
    }

    /** Value noise: random heights from 0 to 1 on a coarse lattice, eased into each other. */
    private static final class Hills {
        private final double width;
        private final int cols;
        private final float[] lattice;

        Hills(Grid grid, double width, Dice dice) {
            this.width = width;
            this.cols = (int) (grid.cols() / width) + 3;
            this.lattice = new float[((int) (grid.rows() / width) + 3) * cols];
            for (int i = 0; i < lattice.length; i++) {
                lattice[i] = dice.below(LEVELS) / (float) LEVELS;
            }
        }

        double at(int row, int col) {
            double y = row / width + 0.5;
            double x = col / width + 0.5;
            int corner = ((int) y) * cols + (int) x;
            double top = ease(lattice[corner], lattice[corner + 1], x - (int) x);
            double bottom = ease(lattice[corner + cols], lattice[corner + cols + 1], x - (int) x);
            return ease(top, bottom, y - (int) y);
        }

        private static double ease(double from, double to, double part) {
            return from + (to - from) * part * part * (3 - 2 * part);
        }
    }
}
