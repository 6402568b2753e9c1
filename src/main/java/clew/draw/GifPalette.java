package clew.draw;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The colours of one frame of a GIF. Fills keep their exact colour, so that patches from different frames match. The
 * shades of smoothed edges are merged with their like, which makes the file smaller. Nothing is dithered.
 */
final class GifPalette {
    static final byte CLEAR = 0;

    private static final int SIZE = 256;
    /** An edge's shade may be this far from its true colour, as a squared distance in red, green and blue. */
    private static final int ALIKE = 3 * 12 * 12;

    private static final class Shade {
        final int colour;
        int pixels;
        boolean fills;
        byte index;

        Shade(int colour) {
            this.colour = colour;
        }
    }

    private final Map<Integer, Shade> shades = new HashMap<>();
    private final int[] colours = new int[SIZE];
    private int used;
    private Shade last = new Shade(0x01000000); // neighbouring pixels are mostly alike

    void count(int colour, boolean inFill) {
        Shade shade = shade(colour);
        shade.pixels++;
        shade.fills |= inFill;
    }

    /** To be called between counting and asking. Fills come first, and then the commonest shades. */
    void choose() {
        List<Shade> ranked = shades.values().stream()
                .sorted(Comparator.<Shade, Boolean>comparing(shade -> !shade.fills)
                        .thenComparingInt(shade -> -shade.pixels)
                        .thenComparingInt(shade -> shade.colour))
                .toList();
        // With too many colours the edges give way first, and the fills only once those are far out.
        int alike = ALIKE;
        while (!fits(ranked, alike, alike < 4 * ALIKE ? 0 : alike / 16)) {
            alike += alike / 2;
        }
    }

    byte indexOf(int colour) {
        return shade(colour).index;
    }

    BufferedImage image(byte[] indices, int width, int height) {
        IndexColorModel model = new IndexColorModel(8, Math.max(2, used), colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        DataBuffer pixels = new DataBufferByte(indices, width * height);
        return new BufferedImage(
                model,
                Raster.createInterleavedRaster(pixels, width, height, width, 1, new int[] {0}, null),
                false,
                null);
    }

    private Shade shade(int colour) {
        if (last.colour != colour) {
            last = shades.computeIfAbsent(colour, Shade::new);
        }
        return last;
    }

    /** Gives each shade the nearest colour so far if that is near enough, and otherwise its own. */
    private boolean fits(List<Shade> ranked, int edgesAlike, int fillsAlike) {
        used = CLEAR + 1;
        for (Shade shade : ranked) {
            int least = Integer.MAX_VALUE;
            for (int index = CLEAR + 1; index < used; index++) {
                int distance = distance(colours[index], shade.colour);
                if (distance < least) {
                    least = distance;
                    shade.index = (byte) index;
                }
            }
            if (least > (shade.fills ? fillsAlike : edgesAlike)) {
                if (used == SIZE) {
                    return false;
                }
                shade.index = (byte) used;
                colours[used++] = shade.colour;
            }
        }
        return true;
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }
}
