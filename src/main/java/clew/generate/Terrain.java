package clew.generate;

import clew.maze.MazeBuilder;
import clew.shape.Point;
import clew.shape.Shape;
import clew.trace.Numbers;
import java.util.Arrays;

/**
 * Patches of costly ground. Smooth random hills are laid over the maze, and the highest floor becomes terrain: 2 at the
 * edge of a patch, rising to 9. The hills use only arithmetic that is the same on every machine.
 */
final class Terrain {
    private static final int LEVELS = 4096;
    private static final long SALT = 0x7e44a1L; // keeps the hills independent of the walls

    private Terrain() {}

    /** Lays terrain on the builder's floor, and notes each cost that it sets. */
    static void lay(Settings settings, MazeBuilder builder, Numbers costs) {
        Shape shape = builder.shape();
        short[] heights = heights(settings);
        int[] cellsAt = new int[LEVELS];
        for (int cell = 0; cell < shape.size(); cell++) {
            cellsAt[heights[cell]] += builder.isWall(cell) ? 0 : 1;
        }
        int[] costAt = costs(cellsAt, settings.terrain());
        for (int cell = 0; cell < shape.size(); cell++) {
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

    private static short[] heights(Settings settings) {
        Shape shape = settings.layout().cells().shape();
        Shape rooms = settings.layout().rooms().shape();
        int roomsAcross = (int) Math.max(rooms.width(), rooms.height());
        int width = Math.max(3, Math.min(48, 2 + roomsAcross / 6)) * (shape.size() == rooms.size() ? 1 : 2);
        Dice dice = new Dice(settings.seed() ^ SALT);
        Hills large = new Hills(shape, width, dice);
        Hills small = new Hills(shape, width * 0.43, dice);
        short[] heights = new short[shape.size()];
        for (int cell = 0; cell < heights.length; cell++) {
            Point centre = shape.centre(cell);
            heights[cell] = (short) ((0.72 * large.at(centre) + 0.28 * small.at(centre)) * (LEVELS - 1));
        }
        return heights;
    }

    /** Value noise: random heights from 0 to 1 on a coarse mesh, eased into each other. */
    private static final class Hills {
        private final double width;
        private final int stride;
        private final float[] mesh;

        Hills(Shape shape, double width, Dice dice) {
            this.width = width;
            this.stride = (int) (shape.width() / width) + 3;
            this.mesh = new float[((int) (shape.height() / width) + 3) * stride];
            for (int i = 0; i < mesh.length; i++) {
                mesh[i] = dice.below(LEVELS) / (float) LEVELS;
            }
        }

        double at(Point point) {
            double y = (point.y() - 0.5) / width + 0.5;
            double x = (point.x() - 0.5) / width + 0.5;
            int corner = ((int) y) * stride + (int) x;
            double top = ease(mesh[corner], mesh[corner + 1], x - (int) x);
            double bottom = ease(mesh[corner + stride], mesh[corner + stride + 1], x - (int) x);
            return ease(top, bottom, y - (int) y);
        }

        private static double ease(double from, double to, double part) {
            return from + (to - from) * part * part * (3 - 2 * part);
        }
    }
}
