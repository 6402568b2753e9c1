package clew.web.print;

import clew.format.mask.WordMask;
import clew.generate.catalogue.Recipe;
import clew.learn.worksheet.Worksheet;
import clew.run.address.MaskParameters;
import clew.run.address.MazeSource.Generated;
import clew.run.address.Params;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;
import clew.shape.mask.Outline;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/** Reads a class set's recipe, and picks the rows and columns that are not given. */
record PrintSize(Params values, boolean tabled) {
    /** Enough rooms for 12 by 12 squares, or under an outline for 20 by 20. */
    private static final int ROOMS = 130;

    /** A table has a row for each, and they should fit on the page. */
    private static final int TABLED_ROOMS = 17;

    private static final int OUTLINED_ROOMS = 370;

    // In cells.
    private static final int WORD_WIDTH = 72;
    private static final int PICTURE_WIDTH = 36;

    /** The usual size, or a smaller one if the page has no room for that. */
    Recipe recipe(Predicate<Recipe> hasRoom) {
        return DoubleStream.iterate(1, share -> share > 0.2, share -> 0.9 * share)
                .limit(values.has("rows") || values.has("cols") ? 1 : Long.MAX_VALUE)
                .mapToObj(this::recipe)
                .filter(hasRoom)
                .findFirst()
                .orElseGet(() -> recipe(1));
    }

    private Recipe recipe(double share) {
        TilingKind kind = Generated.SHAPE.read(values);
        Optional<Mask> mask = MaskParameters.read(values);
        Tiling usual = mask.filter(each -> !(each instanceof Outline))
                .map(figure -> Masks.suited(
                        kind, figure, (int) (share * (figure instanceof WordMask ? WORD_WIDTH : PICTURE_WIDTH))))
                .orElseGet(() -> squarish(
                        kind, share * share * (mask.isPresent() ? OUTLINED_ROOMS : tabled ? TABLED_ROOMS : ROOMS)));
        Params size = side("rows", Worksheet.MAX_SIDE, usual.rows());
        if (kind != TilingKind.ROUND) {
            size = size.and(side("cols", Worksheet.maxCols(mask.orElse(null)), usual.cols()));
        }
        return Generated.parse(size.and(values.without("keys"))).recipe();
    }

    private Params side(String name, int max, int usual) {
        return Params.NONE.and(name, values.integer(name, Worksheet.MIN_SIDE, max, Math.min(max, usual)));
    }

    /** The smallest tiling with so many rooms that is as wide as it is high. */
    private static Tiling squarish(TilingKind kind, double rooms) {
        Tiling tiling = kind.of(2, 2);
        while (tiling.size() < rooms || tiling.width() < tiling.height()) {
            tiling = tiling.width() < tiling.height()
                    ? kind.of(tiling.rows(), tiling.cols() + 1)
                    : kind.of(tiling.rows() + 1, tiling.cols());
        }
        return tiling;
    }
}
