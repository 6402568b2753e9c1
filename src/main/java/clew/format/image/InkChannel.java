package clew.format.image;

import clew.Refusal;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Separates one colour of an area, the ink, from a second, the paper, and from all others. The ink's edges show the
 * grid, whatever else is drawn.
 */
final class InkChannel {
    /**
     * The level from which a pixel counts as ink. It is below a half, since a thin line that falls between two pixels
     * makes each half grey.
     */
    private static final double THRESHOLD = 0.4;

    /** An edge counts for more the longer it runs straight, up to this many pixels, so lettering counts for little. */
    private static final int LONG = 24;

    final Pixels pixels;
    final Rectangle area;
    final int colour;
    final int paper;

    /** Whether it has next to no blends with the paper, so that every pixel can be taken at its word. */
    final boolean crisp;

    final Edges across;
    final Edges down;
    final long edgeLength;
    private final float[] levels = new float[Pixels.CODES];

    /** The colours that may be the walls: the commonest, and the three that stand out most from it. */
    static List<InkChannel> candidates(Pixels pixels, Rectangle area) {
        int[] counts = pixels.counts(area);
        int[] into = new int[Pixels.CODES];
        List<Integer> colours = pixels.merge(counts.clone(), pixels.lossy ? Pixels.DISTINCT : 30, into);
        int ground = colours.get(0);
        // Colours are ranked by the length of their outline. By area, a route that fills its cells would outweigh the
        // thin walls beside it.
        int[] outlines = new int[Pixels.CODES];
        for (int y = area.y; y < area.y + area.height; y += 3) {
            for (int x = area.x; x < area.x + area.width; x++) {
                char code = pixels.at(x, y);
                outlines[into[code]] += into[code] != into[pixels.at(x - 2, y)]
                                || into[code] != into[pixels.at(x + 2, y)]
                                || into[code] != into[pixels.at(x, y + 2)]
                        ? 1
                        : 0;
            }
        }
        List<InkChannel> inks = new ArrayList<>();
        colours.stream()
                .filter(colour -> pixels.distance(colour, ground) > Pixels.DISTINCT)
                .sorted(Comparator.comparingDouble(
                        colour -> -outlines[colour] * Math.pow(pixels.distance(colour, ground), 2)))
                .limit(3)
                .forEach(colour -> inks.add(new InkChannel(pixels, area, counts, colour, ground)));
        if (!inks.isEmpty()) {
            inks.add(1, new InkChannel(pixels, area, counts, ground, inks.get(0).colour));
        }
        // A frame or a mark has few edges beside the walls', and would pass for a maze of a cell or two.
        long most = inks.stream().mapToLong(ink -> ink.edgeLength).max().orElse(0);
        inks.removeIf(ink -> ink.edgeLength < 0.2 * most);
        return inks;
    }

    private InkChannel(Pixels pixels, Rectangle area, int[] counts, int colour, int paper) {
        this.pixels = pixels;
        this.area = area;
        this.colour = colour;
        this.paper = paper;

        long blends = 0;
        for (int code = 0; code < levels.length; code++) {
            double level = counts[code] == 0 ? 0 : pixels.blend(paper, colour, code);
            levels[code] = level > 0 ? (float) level : 0;
            blends += Math.abs(levels[code] - 0.5) < 0.25 ? counts[code] : 0;
        }
        across = new Edges(area.x, area.width);
        down = new Edges(area.y, area.height);
        edgeLength = findEdges();
        crisp = blends * 50 <= edgeLength;
    }

    List<PixelGrid> lattices() {
        return Edges.lattices(across, down);
    }

    /** Returns their length in pixels. */
    private long findEdges() {
        long length = 0;
        boolean[] above = new boolean[area.width];
        int[] upright = new int[area.width]; // upright[x]: how far the edge to the left of x has run straight
        for (int y = 0; y < area.height; y++) {
            boolean before = false;
            for (int x = 0, level = 0; x < area.width; x++) {
                boolean inked = covers(area.x + x, area.y + y);
                upright[x] = x > 0 && inked != before ? Math.min(LONG, upright[x] + 1) : 0;
                level = y > 0 && inked != above[x] ? Math.min(LONG, level + 1) : 0;
                if (upright[x] + level > 0) {
                    across.add(x, inked, upright[x]);
                    down.add(y, inked, level);
                    length += Integer.signum(upright[x]) + Integer.signum(level);
                }
                before = inked;
                above[x] = inked;
            }
        }
        return length;
    }

    /** Anything drawn outside the maze may be a part of it that the lattice missed. */
    void checkMargin(Rectangle maze) {

        int ground = -1;
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                if (maze.contains(x, y)) {
                    x = maze.x + maze.width - 1;
                } else if (ground < 0) {
                    ground = pixels.at(x, y);
                } else if (pixels.distance(pixels.at(x, y), ground) > (pixels.lossy ? 130 : 40)) {
                    throw new Refusal("This image is no clean grid: something is drawn outside its whole cells, "
                            + pixels.place(x, y) + ". Crop away any caption, and no part of the maze.");
                }
            }
        }
    }

    boolean isFine() {
        return isFine(area, (x, y) -> covers(x, y) ? 1 : 0);
    }

    /** Whether walls and corridors are both often one step wide, as they never are in line art. */
    static boolean isFine(Rectangle box, IntBinaryOperator inked) {
        long[] runs = new long[4]; // of paper, of ink, and those of each that are one step long
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x + 1; x < box.x + box.width - 1; x++) {
                int here = inked.applyAsInt(x, y);
                if (here != inked.applyAsInt(x - 1, y)) {
                    runs[here]++;
                    runs[2 + here] += here ^ inked.applyAsInt(x + 1, y);
                }
            }
        }
        return 10 * runs[2] > runs[0] && 10 * runs[3] > runs[1];
    }

    /** From 0 for the paper or any third colour to 1 for the ink. */
    double level(int code) {
        return levels[code];
    }

    boolean covers(int code) {
        return levels[code] > THRESHOLD;
    }

    private boolean covers(int x, int y) {
        return covers(pixels.at(x, y));
    }
}
