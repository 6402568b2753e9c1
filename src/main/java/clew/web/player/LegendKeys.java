package clew.web.player;

import clew.run.replay.Viewport;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.view.CellView;
import clew.view.Look;
import clew.view.Painter;
import clew.view.ShownKey;
import clew.view.View;
import java.util.ArrayList;
import java.util.List;

/** A view's legend as a page shows it: the wave's scale first, and no key to what the board has no room for. */
final class LegendKeys {
    private LegendKeys() {}

    static List<BoardView.Key> of(View view) {
        boolean detailed = Painter.hasRoomForLabels(view.shape(), Viewport.corner(view.shape()));
        List<BoardView.Key> keys = new ArrayList<>();
        for (ShownKey key : ShownKey.of(view, detailed)) {
            keys.add(new BoardView.Key(
                    sample(key.look()).with(key.detail() ? "detail" : ""), key.meaning(), key.farthest()));
        }
        if (view.shape() instanceof Tiling tiling && tiling.kind() == TilingKind.ROUND) {
            keys.add(new BoardView.Key(
                    sample(new Look().label("2")).with("tag"), "Ring number. Cells are (ring, place)"));
        }
        return keys;
    }

    private static CellView sample(Look look) {
        return CellView.of(look, Look.SAMPLE_SHAPE);
    }
}
