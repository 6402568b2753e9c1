package clew.format.saved;

import clew.format.reading.Ids;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.TilingKind;

/** What the versions of the link and the save file can say. Version 2 adds a shape, by its id, and a mask. */
final class Versions {
    static final int LATEST = 2;

    private Versions() {}

    /** The earliest version that can hold the shape, so that a plain square still opens in an older Clew. */
    static int of(Shape shape) {
        return shape instanceof Grid ? 1 : 2;
    }

    static TilingKind tilingKind(String id) {
        return Ids.parse("shape", id, TilingKind.values(), TilingKind::id);
    }
}
