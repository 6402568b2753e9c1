package clew.format.image;

import clew.Refusal;
import clew.format.reading.Role;
import java.awt.Rectangle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries each ink's lattices on a picture, and then on the figure within it, until the pixels bear one out. */
final class GridSearch {
    // These two bound the work on an image that nearly fits many grids.
    private static final int MAX_DEPTH = 6;
    private static final int MAX_LATTICES = 5;

    private final Pixels pixels;
    private @Nullable Refusal cause;

    GridSearch(Pixels pixels) {
        this.pixels = pixels;
    }

    /** Why the likeliest grid was wrong. */
    Optional<String> cause() {
        return Optional.ofNullable(cause).map(Refusal::getMessage);
    }

    /** @param deep whether to look within a frame or a page too */
    Optional<DrawnMaze> find(List<InkChannel> inks, boolean deep) {
        return deep ? find(inks, inks.get(0).area, 0) : best(inks, 0);
    }

    private Optional<DrawnMaze> find(List<InkChannel> inks, Rectangle around, int depth) {
        if (inks.isEmpty()) {
            return Optional.empty();
        }
        Rectangle area = inks.get(0).area;
        Optional<DrawnMaze> best = best(inks, depth).filter(board -> !isPiece(board, area, around));
        if (best.filter(board -> !board.mayBeFramed()).isPresent() || depth == MAX_DEPTH) {
            return best;
        }
        Optional<DrawnMaze> inner = Figure.within(pixels, area, depth == 0 ? 0.2 : 0.7)
                .flatMap(figure -> find(InkChannel.candidates(pixels, figure), area, depth + 1)
                        .filter(board -> depth == 0 || !isPiece(board, figure, area)))
                .filter(board -> best.isEmpty() || board.thin());
        if (depth == 0) {
            inner.ifPresent(board -> board.squares()
                    .notes
                    .add("What lies around the maze, such as a margin, a title or axes, was left out."));
        }
        return inner.or(() -> best);
    }

    private Optional<DrawnMaze> best(List<InkChannel> inks, int depth) {
        DrawnMaze best = null;
        PixelGrid blamed = null;
        for (InkChannel ink : inks) {
            // The second ink is the commonest colour: the floor, or walls that cover more than it. A drawn route can
            // make the floor's lattice too fine.
            boolean second = inks.indexOf(ink) == 1;
            for (PixelGrid lattice : ink.lattices().stream()
                    .filter(lattice -> !lattice.isSparse())
                    .limit(MAX_LATTICES)
                    .toList()) {
                double pitch = lattice.pitch() / (lattice.x().isEven() ? 2 : 1);
                if (best != null && !lattice.hasThinLines() && !(second && pitch > 1.2 * best.pitch())) {
                    continue;
                }
                try {
                    DrawnMaze board = DrawnMaze.read(ink, lattice);
                    if (board.thin()) {
                        return Optional.of(board);
                    } else if (board.pitch() >= 6 || board.isFine(pixels)) {
                        best = best == null || (second && board.pitch() > 1.2 * best.pitch()) ? board : best;
                        break;
                    }
                } catch (Refusal mismatch) {
                    // The failure to report is the first, unless a later lattice has thin lines between cells of the
                    // same size.
                    boolean likelier = blamed == null
                            || (!second
                                    && !blamed.hasThinLines()
                                    && lattice.hasThinLines()
                                    && lattice.pitch() > 0.9 * blamed.pitch());
                    if (likelier && (depth < 2 || cause == null)) {
                        blamed = lattice;
                        cause = mismatch;
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** A grid that fits every edge, but so loosely that only the user can tell whether it was meant. */
    static Optional<DrawnMaze> loose(InkChannel ink) {
        try {
            return ink.lattices().stream()
                    .filter(lattice -> ink.crisp && lattice.strays() == 0 && lattice.gap() == 0 && lattice.isSquare())
                    .findFirst()
                    .map(lattice -> DrawnMaze.read(ink, lattice));
        } catch (Refusal mismatch) {
            return Optional.empty();
        }
    }

    /** Whether what was cut away to find a figure was no frame or page, but a part of the maze. */
    private boolean isPiece(DrawnMaze board, Rectangle figure, Rectangle around) {
        Squares squares = board.squares();
        int ground = pixels.ground(around);
        Map<Integer, Role> roles = ColourRoles.of(board, pixels, Map.of());
        boolean walled = Squares.share(squares.ring(squares.all()), symbol -> roles.get(symbol) == Role.WALL) > 0.9;
        boolean page = around.width == pixels.width && around.height == pixels.height;
        return Math.max(around.width - figure.width, around.height - figure.height) > board.pitch()
                && IntStream.range(0, squares.palette.size())
                        .filter(squares.like(ground, pixels))
                        .anyMatch(symbol -> roles.get(symbol) != Role.FLOOR || !(walled || page));
    }
}
