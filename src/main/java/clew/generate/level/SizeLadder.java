package clew.generate.level;

import clew.Refusal;
import clew.generate.catalogue.Recipe;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The sizes that a maze of a level may have, from the smallest up, all of about the same proportions. */
public final class SizeLadder {
    /** With block walls the blocks count too. */
    public static final int MAX_CELLS = 8000;

    private static final double LEAST_AREA = 16;

    /** A heart with fewer cells is no heart. */
    private static final double LEAST_MASKED_AREA = 56;

    private static final double GROWTH = 1.1;

    private SizeLadder() {}

    /**
     * The recipe at each size that it allows and that fits.
     *
     * @param aspect the width of the space to fill, over its height. A round maze and a mask keep their own
     */
    public static List<Recipe> of(Recipe like, double aspect, Predicate<Tiling> fits) {
        Mask mask = like.mask();
        double wanted =
                mask == null ? aspect : Math.min(mask.aspect(), Math.max(aspect, mask.aspect() / mask.maxSqueeze()));
        double least = mask == null ? LEAST_AREA : LEAST_MASKED_AREA;
        return DoubleStream.iterate(least, area -> area <= MAX_CELLS, area -> area * GROWTH)
                .mapToObj(area -> tiling(like.rooms().kind(), Math.sqrt(area / wanted), wanted))
                .distinct()
                .flatMap(rooms -> resized(like, rooms))
                .filter(recipe -> recipe.cells().size() <= MAX_CELLS && fits.test(recipe.cells()))
                .toList();
    }

    /** The rows come first, so that the columns can follow the proportions closely. */
    private static Tiling tiling(TilingKind kind, double height, double aspect) {
        if (kind == TilingKind.ROUND) {
            return kind.of((int) Math.max(3, Math.round(height * Math.sqrt(aspect) / 2)), 0);
        }
        Tiling narrow = kind.of(2, 2);
        while (narrow.height() < height - 0.5) {
            narrow = kind.of(narrow.rows() + 1, 2);
        }
        int rows = narrow.rows();
        double width = aspect * narrow.height();
        double perColumn = kind.of(rows, 3).width() - narrow.width();
        return kind.of(rows, 2 + (int) Math.max(0, Math.round((width - narrow.width()) / perColumn)));
    }

    /** Nothing if the mask could not be made out at this size. */
    private static Stream<Recipe> resized(Recipe like, Tiling rooms) {
        try {
            return Stream.of(new Recipe(
                    like.generator(),
                    rooms,
                    like.seed(),
                    like.walls(),
                    like.loops(),
                    like.terrain(),
                    like.rule(),
                    like.density(),
                    like.mask()));
        } catch (Refusal illegible) {
            return Stream.empty();
        }
    }
}
