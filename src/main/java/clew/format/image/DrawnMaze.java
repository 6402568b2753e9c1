package clew.format.image;

import clew.Refusal;
import java.awt.Rectangle;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The maze that some tiles show, without its margin.
 *
 * @param thinWall the colour of its thin walls, or {@link #BLOCKS}
 */
record DrawnMaze(Squares squares, int thinWall, double pitch) {
    static final int BLOCKS = -1;

    boolean thin() {
        return thinWall != BLOCKS;
    }

    /** Whether a clear lane runs all round inside an unbroken outer wall, which may then be a plot's frame. */
    boolean mayBeFramed() {
        int wall = squares.at(0);
        return Math.min(squares.rows, squares.cols) > 4
                && Squares.share(squares.ring(squares.all()), symbol -> symbol == wall) == 1
                && Squares.share(
                                squares.ring(new Rectangle(1, 1, squares.cols - 2, squares.rows - 2)),
                                symbol -> symbol == wall)
                        == 0;
    }

    /**
     * Whether it is a small two-colour picture, or has corridors one square wide. A reading with tiny squares is
     * accepted only then.
     */
    boolean isFine(Pixels pixels) {
        int darkest = IntStream.range(0, squares.palette.size())
                .filter(symbol -> squares.counts[symbol] > 0.05 * squares.size())
                .boxed()
                .min(Comparator.comparingInt(symbol -> pixels.light(squares.palette.get(symbol))))
                .orElse(0);
        return (Math.max(squares.rows, squares.cols) < 14 && squares.palette.size() == 2)
                || IntStream.of(darkest, squares.commonest())
                        .distinct()
                        .allMatch(symbol ->
                                InkChannel.isFine(squares.all(), (x, y) -> squares.at(y, x) == symbol ? 1 : 0));
    }

    /** Reads the tiles of a lattice. Its lines may be thin walls, ruled lines between tiles, or tiles themselves. */
    static DrawnMaze read(InkChannel ink, PixelGrid lattice) {
        Rectangle area = ink.area;
        if (lattice.gap() > 0) {
            Optional<DrawnMaze> thin =
                    lattice.hasThinLines() ? ThinWalls.read(new TileSamples(ink, lattice)) : Optional.empty();
            boolean many = Math.min(lattice.x().size(), lattice.y().size()) > 3;
            if (thin.isPresent()) {
                return thin.get();
            } else if (lattice.gap() < (many ? 0.33 : 0.2) * lattice.pitch()) {
                return blocks(new TileSamples(ink, lattice));
            }
            DrawnMaze board = blocks(new TileSamples(
                    ink,
                    new PixelGrid(
                            lattice.x().withLines(area.x, area.x + area.width),
                            lattice.y().withLines(area.y, area.y + area.height))));
            int[] ring = board.squares.ring(board.squares.all());
            boolean even = lattice.x().isEven() && lattice.y().isEven();
            if (many
                    && (even
                            || (lattice.x().gap() * lattice.y().gap() > 0
                                    && Squares.share(ring, symbol -> symbol == ring[0]) > 0.9))) {
                return board;
            }
            throw new Refusal(
                    "This image is no clean grid: its rows and columns are of two widths, with no outer wall.");
        }
        return blocks(new TileSamples(ink, lattice));
    }

    private static DrawnMaze blocks(TileSamples tiles) {
        tiles.checkRules();
        Squares all = tiles.squares(new Rectangle(tiles.cols, tiles.rows));
        if (all.palette.size() < 2) {
            throw new Refusal("This image is no clean grid: the cells that its edges suggest are all of one colour.");
        }
        Pixels pixels = tiles.ink.pixels;
        int ground = pixels.ground(tiles.ink.area);
        Rectangle box = all.around(all.like(ground, pixels).negate());
        String note = "";
        if (!box.equals(all.all())) {
            // The ground around the drawn tiles is a margin, or floor, or the outer wall itself.
            Squares core = tiles.squares(box);
            Rectangle ringed =
                    new Rectangle(box.x - 1, box.y - 1, box.width + 2, box.height + 2).intersection(all.all());
            int[] ring = core.ring(core.all());
            int edge = IntStream.range(0, core.palette.size())
                    .boxed()
                    .max(Comparator.comparingDouble(symbol -> Squares.share(ring, symbol::equals)))
                    .orElseThrow();
            long gaps = IntStream.of(ring).filter(symbol -> symbol != edge).count();
            boolean dark = pixels.light(ground) < pixels.light(core.palette.get(edge));
            boolean flush = tiles.frame(all.all(), 1 + (int) (tiles.lattice.pitch() / 8))
                    .contains(tiles.ink.area);
            boolean roomy = core.counts[edge] < 0.8 * core.size();
            boolean floorInside = roomy && core.wholeness(symbol -> symbol != edge) > 0.9;
            IntPredicate grounded = core.like(ground, pixels);
            // If the corridors are connected and the background cuts into them from every side, the walls have the
            // background's colour, and the outer wall has merged with it.
            boolean wallsInside = core.of(grounded).count() > 0.25 * core.size()
                    && !floorInside
                    && gaps > (dark ? 0 : 2)
                    && core.wholeness(grounded.negate()) > 0.95;
            // Ground that is just one square wide may be the outer wall itself, around a nearly unbroken corridor.
            boolean narrow = flush && ringed.equals(all.all());
            boolean shut = (gaps == 0 && !dark) || (floorInside && (gaps == 0 || gaps == 2));
            boolean apart = floorInside || !dark || core.of(grounded).findAny().isEmpty();
            boolean closed = narrow ? shut : (apart && gaps <= 0.25 * ring.length);
            boolean walled = closed && Math.min(box.width, box.height) > 2 && !wallsInside && !grounded.test(edge);
            if (walled) {
                note = " The plain border around the outer wall was left out.";
            } else if (flush && (dark || !wallsInside)) {
                box = all.all();
            } else if (dark || wallsInside) {
                box = ringed;
                note = box.equals(all.all()) ? "" : " The ground around it was read as an outer wall.";
            } else {
                note = " The maze has no outer wall, and the border around it was read as a margin.";
            }
        }
        tiles.ink.checkMargin(tiles.frame(box, 1 + tiles.blur((int) tiles.lattice.pitch())));
        if (Math.min(box.width, box.height) < 3 && tiles.lattice.pitch() > 1) {
            throw new Refusal("This image is no clean grid: its edges suggest too few cells to be sure of.");
        }
        Squares squares = box.equals(all.all()) ? all : tiles.squares(box);
        double pitch = tiles.lattice.pitch();
        // A plot's grid lines may run through the middle of every cell, and cut it in four.
        if (pitch > 1 && squares.isDoubled()) {
            Squares fine = squares;
            squares = new Squares(
                    fine.rows / 2, fine.cols / 2, (row, col) -> fine.palette.get(fine.at(2 * row, 2 * col)));
            pitch *= 2;
        }
        squares.notes.add("The image was read as squares" + pixels.of(pitch) + "." + note);
        return new DrawnMaze(squares, BLOCKS, pitch);
    }
}
