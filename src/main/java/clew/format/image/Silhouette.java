package clew.format.image;

import clew.Refusal;
import java.awt.Rectangle;
import java.util.BitSet;

/**
 * The figure in a black-and-white picture, cropped and shrunk. It is the dark part, unless the picture's edge is dark.
 *
 * @param bits row by row, set for a pixel of the figure
 */
public record Silhouette(int width, int height, BitSet bits) {
    private static final int LEAST_CONTRAST = 20;

    /** A dark figure that is cropped closely may take up much of the edge, but hardly this much. */
    private static final double DARK_EDGE = 0.85;

    /** Decodes an image file. The result has at most {@code maxSide} pixels each way. */
    public static Silhouette of(byte[] file, int maxSide) {
        String format = Decoder.format(file)
                .orElseThrow(() ->
                        new Refusal("A mask is made from a PNG, JPEG, GIF or BMP picture, and this file is none."));
        Pixels pixels = Decoder.decode(file, format);
        Silhouette whole = new Silhouette(pixels.width, pixels.height, figure(pixels));
        Rectangle area = whole.bounds();
        Silhouette rough = whole.shrunk(area, maxSide);
        double share = (double) whole.bits.cardinality() / area.width / area.height;
        if (rough.bits.cardinality() < share * rough.width * rough.height / 2) {
            throw new Refusal("The lines of this picture are too thin to hold a maze. Use one with a filled shape.");
        }
        // Specks of dust vanish in shrinking, and the figure is then cropped again without them.
        Rectangle kept = rough.bounds();
        int left = kept.x * area.width / rough.width;
        int top = kept.y * area.height / rough.height;
        int right = (kept.x + kept.width) * area.width / rough.width;
        int bottom = (kept.y + kept.height) * area.height / rough.height;
        return whole.shrunk(new Rectangle(area.x + left, area.y + top, right - left, bottom - top), maxSide);
    }

    private static BitSet figure(Pixels pixels) {
        int threshold = threshold(pixels);
        boolean[] isDark = new boolean[Pixels.CODES];
        for (int code = 0; code < Pixels.CODES; code++) {
            isDark[code] = pixels.light(code) <= threshold;
        }
        BitSet dark = new BitSet(pixels.width * pixels.height);
        int edge = 0;
        int darkEdge = 0;
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                dark.set(y * pixels.width + x, isDark[pixels.at(x, y)]);
                if (x == 0 || y == 0 || x == pixels.width - 1 || y == pixels.height - 1) {
                    edge++;
                    darkEdge += isDark[pixels.at(x, y)] ? 1 : 0;
                }
            }
        }
        if (darkEdge >= DARK_EDGE * edge) {
            dark.flip(0, pixels.width * pixels.height);
        }
        return dark;
    }

    /** Otsu's method: the lightness that best parts the pixels into two classes. */
    private static int threshold(Pixels pixels) {
        int[] counts = pixels.counts(new Rectangle(pixels.width, pixels.height));
        double[] histogram = new double[256];
        double lightSum = 0;
        for (int code = 0; code < Pixels.CODES; code++) {
            histogram[pixels.light(code)] += counts[code];
            lightSum += (double) pixels.light(code) * counts[code];
        }
        double light = (double) pixels.width * pixels.height;
        double dark = 0;
        double darkSum = 0;
        double bestVariance = 0;
        int best = -1;
        for (int level = 0; level < 255; level++) {
            dark += histogram[level];
            light -= histogram[level];
            darkSum += level * histogram[level];
            lightSum -= level * histogram[level];
            double contrast = dark == 0 || light == 0 ? 0 : lightSum / light - darkSum / dark;
            if (contrast >= LEAST_CONTRAST && dark * light * contrast * contrast > bestVariance) {
                bestVariance = dark * light * contrast * contrast;
                best = level;
            }
        }
        if (best < 0) {
            throw new Refusal("This picture is all one shade, or nearly, so it shows no shape.");
        }
        return best;
    }

    private Rectangle bounds() {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < height; y++) {
            BitSet row = bits.get(y * width, (y + 1) * width);
            if (!row.isEmpty()) {
                bounds.add(new Rectangle(row.nextSetBit(0), y, row.length() - row.nextSetBit(0), 1));
            }
        }
        return bounds;
    }

    /** A new pixel is set if at least half of those that it stands for are. */
    private Silhouette shrunk(Rectangle area, int maxSide) {
        double scale = Math.min(1, (double) maxSide / Math.max(area.width, area.height));
        int across = (int) Math.max(1, Math.round(area.width * scale));
        int down = (int) Math.max(1, Math.round(area.height * scale));
        int[] votes = new int[across * down];
        for (int y = 0; y < area.height; y++) {
            int row = y * down / area.height * across;
            for (int x = 0; x < area.width; x++) {
                votes[row + x * across / area.width] += bits.get((area.y + y) * width + area.x + x) ? 1 : -1;
            }
        }
        BitSet small = new BitSet(votes.length);
        for (int i = 0; i < votes.length; i++) {
            small.set(i, votes[i] >= 0);
        }
        return new Silhouette(across, down, small);
    }
}
