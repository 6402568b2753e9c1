package clew.format.image;

import clew.Refusal;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The colour of each tile of a lattice. Making one refuses a lattice that the pixels do not bear out. */
final class TileSamples {
    private static final int MARK_SAMPLES = 7;

    /**
     * A lattice with this few tiles fits almost any picture, so it is held to a stricter test: no other colour on a
     * tile's rim.
     */
    private static final int FEW = 24;

    final InkChannel ink;
    final PixelGrid lattice;
    final int rows;
    final int cols;
    final char[] colours;

    /** Tiles with anything drawn on them. */
    private final BitSet marked = new BitSet();

    /** centres[t]: the colour of a solid mark in the middle of a marked tile, or else the tile's own. */
    private final char[] centres;

    private final Pixels pixels;
    private int crossed; // how many tiles have ink on a part of their rim

    TileSamples(InkChannel ink, PixelGrid lattice) {
        this.ink = ink;
        this.lattice = lattice;
        this.pixels = ink.pixels;
        this.rows = lattice.y().size();
        this.cols = lattice.x().size();
        this.colours = new char[rows * cols];
        this.centres = lattice.pitch() < 5 ? colours : new char[rows * cols];
        Rectangle inside = new Rectangle();
        for (int tile = 0; tile < colours.length; tile++) {
            int left = lattice.x().from()[tile % cols];
            int top = lattice.y().from()[tile / cols];
            inside.setBounds(
                    left, top, lattice.x().to()[tile % cols] - left, lattice.y().to()[tile / cols] - top);
            inside.grow(-blur(inside.width), -blur(inside.height));
            colours[tile] = lattice.pitch() < 5 ? at(inside, 0.5, 0.5) : ground(tile, inside);
            if (inside.width > 1 || inside.height > 1) {
                checkRim(tile, inside);
            }
            if (lattice.pitch() >= 5) {
                findMark(tile, inside);
            }
        }
        if (lattice.pitch() > 1 && lattice.gap() == 0) {
            checkEdges();
        }
    }

    /**
     * Refuses the lattice if the picture has far more edges than its tiles account for, which means finer detail. Large
     * tiles are allowed more, since they have room for marks.
     */
    private void checkEdges() {
        double length = 0;
        for (int tile = 0; tile < colours.length; tile++) {
            boolean inked = ink.covers(colours[tile]);
            length += tile % cols > 0 && inked != ink.covers(colours[tile - 1])
                    ? lattice.y().pitch()
                    : 0;
            length += tile >= cols && inked != ink.covers(colours[tile - cols])
                    ? lattice.x().pitch()
                    : 0;
        }
        if (length < (lattice.pitch() < 5 ? 0.85 : 0.12) * ink.edgeLength) {
            throw new Refusal(
                    "This image is no clean grid: it has finer detail than the cells that its edges suggest.");
        }
    }

    /** How far into a tile its neighbours' colours may reach. */
    int blur(int width) {
        return Math.min(
                (width - 1) / 2, Math.max(pixels.lossy ? 2 : ink.crisp ? 0 : 1, (int) Math.round(0.12 * width - 0.2)));
    }

    private char at(Rectangle box, double across, double down) {
        return pixels.at(
                box.x + (int) Math.round(across * (box.width - 1)), box.y + (int) Math.round(down * (box.height - 1)));
    }

    private boolean alike(char one, char other) {
        return pixels.distance(one, other) <= (pixels.lossy ? 1.6 : 1) * Pixels.DISTINCT;
    }

    /** Two shades of floor may share a tile, but floor and wall may not. */
    private boolean matters(char one, char other) {
        return !alike(one, other)
                && (ink.covers(one) != ink.covers(other) || pixels.distance(one, other) > 2.5 * Pixels.DISTINCT);
    }

    /** A label or a mark stays in the middle of its tile, but a wall that the lattice misses must cross the rim. */
    private void checkRim(int tile, Rectangle box) {
        int length = 2 * (box.width + box.height);
        int inked = 0;
        int bare = 0;
        int foreign = 0;
        for (int i = 0; i < length; i++) {
            boolean level = i < 2 * box.width;
            char colour = pixels.at(
                    box.x + (level ? i / 2 : i % 2 * (box.width - 1)),
                    box.y + (level ? i % 2 * (box.height - 1) : i / 2 - box.width));
            inked += ink.covers(colour) ? 1 : 0;
            bare += !ink.covers(colour) && alike(colour, (char) ink.paper) ? 1 : 0;
            foreign += alike(colour, colours[tile]) ? 0 : 1;
        }
        double share = Math.min(inked, bare) / (double) length;
        boolean cornered = false;
        for (int corner = 0; corner < 4 && foreign > 0; corner++) {
            char colour = at(box, corner % 2, corner >> 1);
            cornered |= matters(colour, colours[tile]) && !alike(colour, at(box, 0.5, 0.5));
        }
        crossed += share > 0.02 || cornered ? 1 : 0;
        boolean few = colours.length <= FEW;
        if (share > (ink.crisp && lattice.pitch() < 8 ? 0.1 : 0.4)
                || crossed > (few ? 1 : 2) + 0.03 * colours.length
                || (few && foreign > 0.3 * length)) {
            throw mismatch(tile, "is partly one colour and partly another");
        }
    }

    /**
     * The tile's background: the colour of most of its corners, which marks leave free. It refuses a corner that holds
     * a smaller tile of another colour.
     */
    private char ground(int tile, Rectangle box) {
        char[] corners = {at(box, 0, 0), at(box, 1, 0), at(box, 0, 1), at(box, 1, 1)};
        char ground = corners[0];
        double least = Double.MAX_VALUE;
        for (char corner : corners) {
            double sum = 0.5 * Math.min(pixels.distance(corner, ink.paper), pixels.distance(corner, ink.colour));
            for (char other : corners) {
                sum += pixels.distance(corner, other);
            }
            ground = sum < least ? corner : ground;
            least = Math.min(least, sum);
        }
        for (int corner = 0; corner < 4 && box.width > 4; corner++) {
            int x = corner % 2;
            int y = corner / 2;
            boolean filled = matters(corners[corner], ground)
                    && !alike(at(box, Math.abs(x - 0.6), Math.abs(y - 0.6)), corners[corner]);
            for (int i = 1; i < 9 && filled; i++) {
                filled = alike(
                        at(box, Math.abs(x - i % 3 * 0.12), Math.abs(y - Math.floorDiv(i, 3) * 0.12)), corners[corner]);
            }
            if (filled) {
                throw mismatch(tile, "is partly one colour and partly another");
            }
        }
        return ground;
    }

    private void findMark(int tile, Rectangle box) {
        char centre = at(box, 0.5, 0.5);
        int foreign = 0;
        int solid = 0;
        int filled = 0;
        for (int i = 0; i < MARK_SAMPLES * MARK_SAMPLES; i++) {
            int x = i % MARK_SAMPLES - MARK_SAMPLES / 2;
            int y = i / MARK_SAMPLES - MARK_SAMPLES / 2;
            char colour = at(box, 0.5 + 0.12 * x, 0.5 + 0.12 * y);
            foreign += alike(colour, colours[tile]) ? 0 : 1;
            filled += alike(colour, centre) ? 1 : 0;
            solid += Math.abs(x) < 2 && Math.abs(y) < 2 && alike(colour, centre) ? 1 : 0;
        }
        // The middle is furthest from a frame, and from the colour that JPEG smears over from a neighbour.
        if (filled > 44 && (pixels.lossy || !alike(centre, colours[tile]))) {
            colours[tile] = centre;
            foreign = 0;
        }
        marked.set(tile, foreign > 1);
        // A line passes through two sides, which an end's mark does not.
        long sides = IntStream.of(at(box, 0, 0.5), at(box, 1, 0.5), at(box, 0.5, 0), at(box, 0.5, 1))
                .filter(side -> alike((char) side, centre))
                .count();
        centres[tile] = solid == 9 && sides != 2 && !alike(centre, colours[tile]) ? centre : colours[tile];
    }

    /** Measures something across the line before a tile, at a place along it. */
    interface Probe {
        /**
         * Looks over the line, whose own steps run from one up to the other.
         *
         * @param across the colour at each step over the line
         * @param reach how many steps on each side of the line bring it clear into the tiles
         */
        double measure(IntUnaryOperator across, int from, int to, int reach);
    }

    /**
     * What a probe finds at five places along the left or top side of a tile, in rising order. The tile may be one past
     * the last.
     */
    double[] side(int row, int col, boolean upright, Probe probe) {
        Axis cut = upright ? lattice.x() : lattice.y();
        Axis followed = upright ? lattice.y() : lattice.x();
        int line = upright ? col : row;
        int from = followed.from()[upright ? row : col];
        int length = followed.to()[upright ? row : col] - from;
        int reach = blur((int) (cut.pitch() - cut.gap())) + 1;
        double[] found = new double[5];
        for (int i = 0; i < found.length; i++) {
            int along = from + (int) (length * (0.18 + 0.16 * i));
            IntUnaryOperator across = at -> {
                int x = upright ? at : along;
                int y = upright ? along : at;
                return ink.area.contains(x, y) ? pixels.at(x, y) : ink.paper;
            };
            found[i] = probe.measure(across, cut.lineFrom(line), cut.lineTo(line), reach);
        }
        Arrays.sort(found);
        return found;
    }

    /**
     * Refuses the lattice if a line separates some tiles of one colour and not others. A ruled line runs all the way,
     * so that is a thin wall, which reading tiles would lose.
     */
    void checkRules() {
        for (int line = 1; line < rows + cols && lattice.pitch() >= 5; line++) {
            boolean upright = line < cols;
            double[] faintest = new double[2];
            double[] boldest = new double[2];
            Arrays.fill(faintest, Double.MAX_VALUE);
            for (int i = 0; i < (upright ? rows : cols) && line != cols; i++) {
                int tile = upright ? i * cols + line : (line - cols) * cols + i;
                char colour = colours[tile];
                int kind = alike(colour, (char) ink.paper) ? 0 : alike(colour, (char) ink.colour) ? 1 : -1;
                if (kind >= 0 && alike(colour, colours[tile - (upright ? 1 : cols)])) {
                    double contrast = side(tile / cols, tile % cols, upright, (across, from, to, reach) -> {
                        double most = 0;
                        for (int at = from - reach; at < to + reach; at++) {
                            most = Math.max(most, pixels.distance(colour, across.applyAsInt(at)));
                        }
                        return most;
                    })[0];
                    faintest[kind] = Math.min(faintest[kind], contrast);
                    boldest[kind] = Math.max(boldest[kind], contrast);
                    if (boldest[kind] > (pixels.lossy ? 100 : Pixels.DISTINCT) + 1.6 * faintest[kind]) {
                        throw mismatch(
                                tile,
                                "has a line beside it that is neither an even rule nor a wall of a maze with an outer wall");
                    }
                }
            }
        }
    }

    /** Some tiles with near colours merged. A solid mark stands for its tile if its colour is rare, as an end's is. */
    Squares squares(Rectangle box) {
        IntUnaryOperator tile = square -> (box.y + square / box.width) * cols + box.x + square % box.width;
        int[] counts = new int[Pixels.CODES];
        int[] marks = new int[Pixels.CODES];
        IntStream.range(0, box.width * box.height).map(tile).forEach(at -> {
            counts[centres[at]] += centres[at] == colours[at] ? 0 : 1;
            marks[centres[at]] += centres[at] == colours[at] ? 0 : 1;
            counts[colours[at]]++;
        });
        boolean blurred = lattice.pitch() - lattice.gap() < 7 && (pixels.lossy || !ink.crisp);
        int[] into = new int[Pixels.CODES];
        int[] kinds = new int[Pixels.CODES];
        pixels.merge(counts, !pixels.lossy ? 24 : blurred ? 0.35 * pixels.distance(ink.colour, ink.paper) : 50, into);
        // A small tile takes on some of its neighbours' colour.
        for (int code = 0; code < into.length && blurred && !pixels.lossy; code++) {
            double level = counts[code] == 0 ? Double.NaN : pixels.blend(ink.paper, ink.colour, code);
            into[code] = level < 0.35 ? ink.paper : level > 0.65 ? ink.colour : into[code];
        }
        pixels.merge(marks, 2 * Pixels.DISTINCT, kinds);
        BitSet ignored = new BitSet();
        Squares squares = new Squares(box.height, box.width, (row, col) -> {
            int at = tile.applyAsInt(row * box.width + col);
            char centre = centres[at];
            boolean end = centre != colours[at]
                    && Math.max(marks[kinds[centre]], counts[into[centre]]) <= ColourRoles.RARE
                    && !alike(centre, (char) ink.colour);
            if (marked.get(at) && !end) {
                ignored.set(row * box.width + col);
            }
            return into[end ? centre : colours[at]];
        });
        squares.marked.or(ignored);
        return squares;
    }

    /** The pixels of some tiles, with the lines around them and a border. */
    Rectangle frame(Rectangle box, int border) {
        Rectangle frame = new Rectangle(lattice.x().lineFrom(box.x), lattice.y().lineFrom(box.y), 0, 0);
        frame.add(lattice.x().lineTo(box.x + box.width), lattice.y().lineTo(box.y + box.height));
        frame.grow(border, border);
        return frame;
    }

    Refusal mismatch(int tile, String fault) {
        return new Refusal("This image is no clean grid: where its edges suggest a cell, "
                + pixels.place(lattice.x().from()[tile % cols], lattice.y().from()[tile / cols]) + ", that cell "
                + fault + ".");
    }
}
