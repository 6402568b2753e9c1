package clew.shape;

import java.util.function.BiFunction;

/** The catalogue of tilings. */
@SuppressWarnings("ImmutableEnumChecker") // the factories hold no state
public enum TilingKind {
    SQUARE("square", "Square", Grid::new),
    HEX("hex", "Hexagons", HexGrid::new),
    TRIANGLE("triangle", "Triangles", TriangleGrid::new),
    ROUND("round", "Round", (rings, unused) -> new RoundGrid(rings));

    private final String id;
    private final String title;
    private final BiFunction<Integer, Integer, Tiling> factory;

    TilingKind(String id, String title, BiFunction<Integer, Integer, Tiling> factory) {
        this.id = id;
        this.title = title;
        this.factory = factory;
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** Refuses a size that this kind cannot have. */
    public Tiling of(int rows, int cols) {
        return factory.apply(rows, cols);
    }
}
