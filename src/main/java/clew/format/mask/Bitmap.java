package clew.format.mask;

import clew.shape.mask.Mask;
import java.util.BitSet;

/** A black-and-white picture, row by row, with a set bit for each pixel of the figure. */
record Bitmap(int width, int height, BitSet bits) implements Mask.Region {
    /** It blends the four nearest pixels, so that a maze with more cells than there are pixels has smooth edges. */
    @Override
    public boolean covers(double x, double y) {
        double across = x * width - 0.5;
        double down = y * height - 0.5;
        int left = (int) Math.floor(across);
        int top = (int) Math.floor(down);
        double upper = blend(at(left, top), at(left + 1, top), across - left);
        double lower = blend(at(left, top + 1), at(left + 1, top + 1), across - left);
        return blend(upper, lower, down - top) >= 0.5;
    }

    private static double blend(double from, double to, double fraction) {
        return from + fraction * (to - from);
    }

    /** Past the edge, the nearest pixel. */
    private int at(int x, int y) {
        return bits.get(Math.max(0, Math.min(y, height - 1)) * width + Math.max(0, Math.min(x, width - 1))) ? 1 : 0;
    }
}
