package clew.format.image;

import clew.Refusal;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Reads the lines of a lattice as thin walls. */
final class ThinWalls {
    private final TileSamples tiles;
    private final InkChannel ink;
    private final int cols; // of squares, which are tiles, sides and posts
    private final int usual; // a wall's width
    private int broken; // how many sides have a wall along only a part, or a label across them
    private final BitSet walls = new BitSet();
    private final Rectangle box = new Rectangle(-1, -1); // from the first post to the last

    /** Empty if the lines are rules between tiles, or enclose nothing. */
    static Optional<DrawnMaze> read(TileSamples tiles) {
        boolean filled =
                IntStream.range(0, tiles.colours.length).anyMatch(tile -> tiles.ink.level(tiles.colours[tile]) > 0.7);
        return filled ? Optional.empty() : new ThinWalls(tiles).board();
    }

    private ThinWalls(TileSamples tiles) {
        this.tiles = tiles;
        this.ink = tiles.ink;
        this.cols = 2 * tiles.cols + 1;
        // Both sizes are odd, so the sides are the odd squares. Each is measured in sixteenths of a pixel.
        char[] widths = new char[(2 * tiles.rows + 1) * cols / 2];
        long[] weights = new long[2048];
        for (int side = 0; side < widths.length; side++) {
            int row = (2 * side + 1) / cols;
            double[] found = tiles.side(row / 2, (2 * side + 1) % cols / 2, row % 2 == 1, this::width);
            widths[side] = (char) Math.min(weights.length - 1, 16 * found[1]);
            broken += found[1] < 0.2 * tiles.lattice.gap() && found[3] > 0.6 * tiles.lattice.gap() ? 1 : 0;
            weights[widths[side]] += widths[side];
        }
        Arrays.parallelPrefix(weights, Long::sum);
        usual = IntStream.range(0, weights.length)
                .filter(width -> 3 * weights[width] >= weights[weights.length - 1])
                .findFirst()
                .orElse(0);
        for (int square = 1; square < 2 * widths.length; square += 2) {
            if (widths[square / 2] > 0.42 * usual) {
                int along = square / cols % 2 == 1 ? cols : 1;
                for (int part = square - along; part <= square + along; part += along) {
                    walls.set(part);
                    box.add(part % cols, part / cols);
                }
            } else if (widths[square / 2] > 0.25 * usual) {
                int tile = Math.min(square / cols / 2, tiles.rows - 1) * tiles.cols
                        + Math.min(square % cols / 2, tiles.cols - 1);
                throw tiles.mismatch(tile, "has a line beside it that is too faint to tell from a wall");
            }
        }
    }

    /**
     * How much ink lies across a line, beyond what the floor on its two sides accounts for. Going by how far each pixel
     * lies towards the ink from there, a wall still counts where it blends with a coloured floor.
     */
    private double width(IntUnaryOperator across, int from, int to, int reach) {
        Pixels pixels = ink.pixels;
        int[] floors = {across.applyAsInt(from - reach), across.applyAsInt(to + reach - 1)};
        int blur = Math.min(reach, 1 + (to - from) / 3);
        double sum = 0;
        for (int at = from - blur; at < to + blur; at++) {
            int colour = across.applyAsInt(at);
            if (colour == ink.colour || colour == ink.paper) {
                sum += colour == ink.colour ? 1 : 0;
                continue;
            }
            double least = 1;
            boolean blended = false;
            for (int floor : floors) {
                boolean inked = pixels.distance(floor, ink.colour) < Pixels.DISTINCT;
                int under = inked ? ink.paper : floor;
                double contrast = pixels.light(ink.colour) - pixels.light(under);
                // JPEG smears hue across a line, but keeps its lightness.
                double share = pixels.lossy && Math.abs(contrast) > 50
                        ? (pixels.light(colour) - pixels.light(under)) / contrast
                        : pixels.blend(under, ink.colour, colour);
                least = Double.isNaN(share) ? least : Math.min(least, share);
                blended |= !Double.isNaN(share);
            }
            sum += blended && least > 0.15 ? least : 0;
        }
        return sum;
    }

    private Optional<DrawnMaze> board() {
        Rectangle rooms = new Rectangle(box.x / 2, box.y / 2, box.width / 2, box.height / 2);
        if (Math.min(rooms.width, rooms.height) < 2
                || broken > (tiles.lattice.isSquare() ? 2 : 0) + 0.01 * tiles.colours.length) {
            return Optional.empty();
        }
        Squares cells = tiles.squares(rooms);
        Squares squares = new Squares(box.height + 1, box.width + 1, (row, col) -> {
            if (walls.get((box.y + row) * cols + box.x + col)) {
                return ink.colour;
            }
            // A passage takes the commoner colour of the two cells that it joins, so that the start or goal stays one
            // square.
            int before = cells.at(Math.max(0, row - 1) / 2, Math.max(0, col - 1) / 2);
            int after = cells.at(Math.min(row / 2, cells.rows - 1), Math.min(col / 2, cells.cols - 1));
            boolean plain = row == 0 || col == 0 || row == box.height || col == box.width || row % 2 + col % 2 == 0;
            int commoner = cells.counts[before] > cells.counts[after] ? before : after;
            return cells.palette.get(
                    plain || (before != after && cells.counts[commoner] == 1) ? cells.commonest() : commoner);
        });
        int wall = squares.palette.indexOf(ink.colour);
        int[] ring = squares.ring(squares.all());
        long gaps = IntStream.of(ring).filter(symbol -> symbol != wall).count();
        // A program that draws on the very edge of its canvas loses that side.
        boolean clipped = !new Rectangle(ink.pixels.width, ink.pixels.height).contains(tiles.frame(rooms, 0));
        boolean closed = gaps <= Math.max(Math.min(6, ring.length / 4), ring.length / 16);
        boolean walled = closed || (clipped && gaps < 0.55 * ring.length);
        if (!walled || areRules(squares, wall, cells)) {
            return Optional.empty();
        }
        if (isHalved(squares, wall)) {
            throw new Refusal(
                    "This image is no clean grid: lines in the walls' own colour run through the middle of its cells. Draw the route in another colour, or leave it out.");
        }
        if (!closed) {
            squares.notes.add(
                    "The outer wall is missing along the image's edge. If the image was cropped, so is the maze.");
        }
        if (ink.pixels.lossy
                && usual < 16 * 2.6
                && cells.palette.stream()
                        .anyMatch(colour -> !colour.equals(cells.palette.get(cells.commonest()))
                                && usual * Math.abs(ink.pixels.light(colour) - ink.pixels.light(ink.colour))
                                        < 16 * 140)) {
            throw new Refusal(
                    "This image is no clean grid: JPEG has smeared its coloured cells over the thin walls beside them. Save the original as a PNG.");
        }
        ink.checkMargin(tiles.frame(rooms, 2 + (int) tiles.lattice.gap()));
        cells.marked.stream()
                .forEach(cell ->
                        squares.marked.set((cell / cells.cols * 2 + 1) * squares.cols + cell % cells.cols * 2 + 1));
        squares.notes.add("The image was read as thin walls" + ink.pixels.of(tiles.lattice.gap()) + " between cells"
                + ink.pixels.of(tiles.lattice.pitch()) + ".");
        return Optional.of(new DrawnMaze(squares, ink.colour, tiles.lattice.pitch()));
    }

    /**
     * Whether these are half cells, with a route through the true cells taken for walls. Walls and route then end or turn
     * only at the true corners and middles, which are every second post.
     */
    private static boolean isHalved(Squares squares, int wall) {
        int[] turns = new int[2];
        for (int row = 2; row < squares.rows - 1; row += 2) {
            for (int col = 2; col < squares.cols - 1; col += 2) {
                boolean straight = (squares.at(row - 1, col) == wall) == (squares.at(row + 1, col) == wall)
                        && (squares.at(row, col - 1) == wall) == (squares.at(row, col + 1) == wall);
                turns[(row + col) / 2 % 2] += straight ? 0 : 1;
            }
        }
        return turns[0] >= 10 && 15 * turns[1] < turns[0];
    }

    /** Between two cells of one colour, a rule is always there or never, and a wall only sometimes. */
    private static boolean areRules(Squares squares, int wall, Squares cells) {
        int[][] sides = new int[2][squares.palette.size()]; // by colour: how many are open, and how many stand
        for (int square = squares.cols; square < squares.size() - squares.cols; square += 2) {
            int across = square / squares.cols % 2 == 1 ? 1 : squares.cols;
            boolean inner = square % squares.cols > 0 && square % squares.cols < squares.cols - 1;
            if (inner && squares.at(square - across) == squares.at(square + across)) {
                sides[squares.at(square) == wall ? 1 : 0][squares.at(square + across)]++;
            }
        }
        int floor = squares.palette.indexOf(cells.palette.get(cells.commonest()));
        boolean plain = cells.counts[cells.commonest()] > 0.85 * cells.size();
        boolean ringed = cells.counts[cells.at(0)] < 0.8 * cells.size()
                && Squares.share(cells.ring(cells.all()), symbol -> symbol == cells.at(0)) > 0.9;
        return ringed
                || sides[0][floor] < 0.2 * sides[1][floor]
                || IntStream.range(0, squares.palette.size())
                        .noneMatch(colour -> Math.min(sides[0][colour], sides[1][colour])
                                > (plain ? 0 : 0.12) * (sides[0][colour] + sides[1][colour]));
    }
}
