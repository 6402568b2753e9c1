package clew.generate;

import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.MaskedTiling;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TriangleGrid;
import java.util.List;

/** The tilings that generators are tested on. */
final class Tilings {
    /** It lacks its first and last cell, has a hole, and has arms that are joined only below. */
    static final Tiling MASKED_SQUARE =
            masked(new Grid(6, 7), ".#.##.#", "##.##.#", "##.##.#", "#######", "#.#####", "###.##.");

    static final List<Tiling> SMALL = List.of(
            new Grid(1, 1),
            new Grid(1, 7),
            new Grid(7, 1),
            new Grid(2, 2),
            new Grid(2, 9),
            new Grid(9, 2),
            new Grid(6, 7),
            new HexGrid(1, 1),
            new HexGrid(5, 1),
            new HexGrid(5, 6),
            new TriangleGrid(1, 2),
            new TriangleGrid(5, 2),
            new TriangleGrid(4, 7),
            new RoundGrid(1),
            new RoundGrid(2),
            new RoundGrid(4),
            MASKED_SQUARE,
            masked(new HexGrid(4, 5), ".#..#", "##.##", "#####", "####."),
            MaskedTiling.of(new RoundGrid(4), cell -> cell > 6));

    private Tilings() {}

    /** Keeps the cells that are drawn as {@code #}. */
    static Tiling masked(Tiling whole, String... rows) {
        return MaskedTiling.of(whole, cell -> rows[whole.row(cell)].charAt(whole.col(cell)) == '#');
    }
}
