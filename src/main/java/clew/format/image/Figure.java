package clew.format.image;

import java.awt.Rectangle;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Finds the maze among a title, axes, a frame or the rest of a screenshot. */
final class Figure {
    /** The widest gap between tiles that is taken to lie within a figure. */
    private static final int GAP = 8;

    private final Pixels pixels;
    private final boolean[] drawn = new boolean[Pixels.CODES];
    private final Rectangle box;

    private Figure(Pixels pixels, Rectangle area) {
        this.pixels = pixels;
        this.box = new Rectangle(area);
        int ground = pixels.ground(area);
        IntStream.range(0, drawn.length)
                .forEach(code -> drawn[code] = pixels.distance(code, ground) > (pixels.lossy ? Pixels.DISTINCT : 12));
    }

    /**
     * The busiest thing that stands clear of the area's ground, if it has four straight sides.
     *
     * @param share how much of all that is drawn it must hold, not to be a mere piece of the maze
     */
    static Optional<Rectangle> within(Pixels pixels, Rectangle area, double share) {
        Figure figure = new Figure(pixels, area);
        Rectangle box = figure.box;
        long edges = figure.edges();
        // Twice each way, since a title above may bridge the gap to a key beside.
        IntStream.range(0, 4).forEach(cut -> figure.keepBusiest(cut % 2 == 0));
        double untrimmed = (double) box.width * box.height;
        figure.trim(true);
        double sides = figure.trim(false) + figure.trim(true);
        boolean framed = sides >= 3 && (double) box.width * box.height > Math.max(9, 0.7 * untrimmed);
        return framed && figure.edges() >= share * edges && !box.equals(area) ? Optional.of(box) : Optional.empty();
    }

    private long edges() {
        return Arrays.stream(profiles(true)[1]).asLongStream().sum();
    }

    /** For each column or row, how many pixels are drawn, and how many of those begin an edge. */
    private int[][] profiles(boolean columns) {
        int[][] profiles = new int[2][columns ? box.width : box.height];
        for (int y = box.y; y < box.y + box.height; y++) {
            for (int x = box.x; x < box.x + box.width; x++) {
                char colour = pixels.at(x, y);
                if (drawn[colour]) {
                    int line = columns ? x - box.x : y - box.y;
                    profiles[0][line]++;
                    profiles[1][line] += pixels.distance(colour, pixels.at(x - 1, y - 1)) > Pixels.DISTINCT ? 1 : 0;
                }
            }
        }
        return profiles;
    }

    /**
     * Splits the figure at blank rows or columns, and keeps the part with the most edges. A narrow gap between two full
     * lines is only the space between tiles, so it does not split there.
     */
    private void keepBusiest(boolean columns) {
        int[][] profiles = profiles(columns);
        int[] filled = profiles[0];
        double full = 0.6 * Arrays.stream(filled).max().orElse(0);
        int[] best = {0, filled.length};
        long most = 0;
        long edges = 0;
        for (int line = 0, first = 0, last = -GAP - 1; line < filled.length; line++) {
            if (filled[line] > 0) {
                if (last < line - 1
                        && (last < line - GAP
                                || Math.min(
                                                filled[Math.max(0, last - 1)],
                                                filled[Math.min(line + 1, filled.length - 1)])
                                        < full)) {
                    first = line;
                    edges = 0;
                }
                last = line;
                edges += profiles[1][line];
                best = edges >= most ? new int[] {first, line + 1} : best;
                most = Math.max(most, edges);
            }
        }
        keep(columns, best[0], best[1]);
    }

    /** Cuts off ticks and labels that stick out. Returns how full the two outermost lines then are, from 0 to 2. */
    private double trim(boolean columns) {
        int[] filled = profiles(columns)[0];
        int most = Arrays.stream(filled).max().orElse(0);
        int[] full = IntStream.range(0, filled.length)
                .filter(line -> filled[line] >= 0.45 * most)
                .toArray();
        // What reaches the picture's edge is tiles and not labels: the picture was cropped before their last ruled
        // line.
        int last = full[full.length - 1] + 1;
        int origin = columns ? box.x : box.y;
        IntPredicate tiles = line -> filled[line] >= 0.1 * most;
        boolean croppedBefore = origin == 0 && IntStream.range(0, full[0]).allMatch(tiles);
        boolean croppedAfter = origin + filled.length == (columns ? pixels.width : pixels.height)
                && IntStream.range(last, filled.length).allMatch(tiles);
        keep(columns, croppedBefore ? 0 : full[0], croppedAfter ? filled.length : last);
        return (filled[full[0]] + filled[full[full.length - 1]])
                / (double) Math.max(1, most)
                * (most > 0.7 * (columns ? box.height : box.width) ? 1 : 0);
    }

    private void keep(boolean columns, int from, int to) {
        if (columns) {
            box.setBounds(box.x + from, box.y, to - from, box.height);
        } else {
            box.setBounds(box.x, box.y + from, box.width, to - from);
        }
    }
}
