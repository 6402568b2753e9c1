package clew.shape.mask;

import clew.Refusal;
import clew.shape.MaskedTiling;
import clew.shape.Point;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask.Region;
import clew.shape.mask.Mask.Size;
import java.util.BitSet;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/** Lays a mask on a tiling, in the middle and as large as fits, and finds the tiling that suits a mask. */
public final class Masks {
    /** A maze any wider than this many cells is hard to follow on a page. */
    public static final int PAGE_WIDTH = 100;

    private static final int PROBES = 128;

    private Masks() {}

    /** The cells whose centres the mask covers, with the bridges that make them one piece. */
    public static Tiling cut(Tiling tiling, Mask mask) {
        Region region = mask.region();
        Size size = tiling instanceof RoundGrid ? inCircle(mask, region, tiling.width()) : inRectangle(mask, tiling);
        BitSet kept = new BitSet(tiling.size());
        for (int cell = 0; cell < tiling.size(); cell++) {
            Point centre = tiling.centre(cell);
            double x = (centre.x() - tiling.width() / 2) / size.width() + 0.5;
            double y = (centre.y() - tiling.height() / 2) / size.height() + 0.5;
            kept.set(cell, x >= 0 && x < 1 && y >= 0 && y < 1 && region.covers(x, y));
        }
        if (kept.isEmpty()) {
            throw new Refusal("A maze of " + tiling.words() + " has no cell left when it is cut to " + mask.words()
                    + ". Make it larger.");
        }
        Bridges.join(tiling, kept);
        return MaskedTiling.of(tiling, kept::get);
    }

    private static Size inRectangle(Mask mask, Tiling tiling) {
        double height = Math.min(tiling.height(), tiling.width() / mask.aspect() * mask.maxSqueeze());
        return new Size(Math.min(tiling.width(), height * mask.aspect()), height);
    }

    /**
     * The largest size at which the figure fits in a circle. Empty corners of its bounding box may lie outside the
     * circle.
     */
    private static Size inCircle(Mask mask, Region region, double diameter) {
        double aspect = mask.aspect() / mask.maxSqueeze();
        double farthest = Math.max(aspect, 1) / 2;
        for (int i = 0; i < PROBES * PROBES; i++) {
            double x = (i % PROBES + 0.5) / PROBES;
            double y = (Math.floorDiv(i, PROBES) + 0.5) / PROBES;
            if (region.covers(x, y)) {
                farthest = Math.max(farthest, diagonal(new Size((x - 0.5) * aspect, y - 0.5)));
            }
        }
        double height = diameter / 2 / farthest;
        return new Size(height * aspect, height);
    }

    private static double diagonal(Size size) {
        return Math.sqrt(size.width() * size.width() + size.height() * size.height());
    }

    /** Refuses a tiling on which the mask could not be made out, and names a size that would do. */
    public static void requireLegible(Tiling tiling, Mask mask) {
        Tiling least = holding(tiling.kind(), mask.leastSize());
        if (tiling.rows() < least.rows() || tiling.cols() < least.cols()) {
            throw new Refusal("A maze of " + tiling.words() + " is too small for " + mask.words()
                    + ". That needs at least " + least.words() + ", and looks best on "
                    + suited(tiling.kind(), mask, PAGE_WIDTH).words() + ".");
        }
    }

    /** The tiling of the mask's {@linkplain Mask#usualSize usual size}. */
    public static Tiling suited(TilingKind kind, Mask mask, int width) {
        return holding(kind, mask.usualSize(width));
    }

    /** The smallest tiling that holds a figure of this size. If no round tiling is large enough, the largest one. */
    private static Tiling holding(TilingKind kind, Size size) {
        if (kind == TilingKind.ROUND) {
            return new RoundGrid(Math.max(1, Math.min(RoundGrid.MAX_RINGS, (int) Math.ceil(diagonal(size) / 2))));
        }
        // Rows of triangles are taller than 1, so a figure has to be larger to show as much detail.
        double scale = Math.max(1, kind.of(2, 2).height() - kind.of(1, 2).height());
        int rows = least(n -> kind.of(n, 2), Tiling::height, scale * size.height());
        return kind.of(
                rows, Math.max(Math.min(rows, 2), least(n -> kind.of(1, n), Tiling::width, scale * size.width())));
    }

    private static int least(IntFunction<Tiling> sized, ToDoubleFunction<Tiling> extent, double wanted) {
        int count = 1;
        while (extent.applyAsDouble(sized.apply(count)) < wanted) {
            count++;
        }
        return count;
    }
}
