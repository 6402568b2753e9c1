package clew.web.player;

import clew.run.replay.Viewport;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.view.CellView;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.PortMark;
import clew.view.View;
import clew.view.Wave;
import java.util.ArrayList;
import java.util.List;

/** A view's legend as a page shows it: the wave's scale first, and no key to what the board has no room for. */
final class LegendKeys {
    /** A start with any label is drawn as a dark disc, and so its key needs one. */
    private static final String BLANK = "\u00a0";

    private LegendKeys() {}

    static List<BoardView.Key> of(View view) {
        boolean detailed = Painter.hasRoomForLabels(view.shape(), Viewport.corner(view.shape()));
        String scale = view.wave().map(Wave::meaning).orElse("");
        // Where the numbers in the cells are the wave's own distances, the key to its cells shows one.
        String number = view.legend().stream()
                .filter(key -> detailed && key.meaning().equals(scale))
                .map(key -> key.look().label())
                .findFirst()
                .orElse("");
        boolean numbered = detailed && view.hasLabels();
        List<BoardView.Key> keys = new ArrayList<>();
        view.wave().ifPresent(wave -> keys.add(new BoardView.Key(sample(new Look()), scale, wave.farthest())));
        for (View.Key key : view.legend()) {
            Look look = new Look().copy(key.look());
            boolean isDetail = !look.label().isEmpty()
                    || (look.hasAny(PortMark.ARROW) && view.shape().square().isPresent());
            if (!key.meaning().equals(scale) && (detailed || !isDetail)) {
                if (look.shade() != 0) {
                    look.label(number);
                } else if (look.has(Mark.START) && numbered) {
                    look.label(number.isEmpty() ? BLANK : "0");
                }
                keys.add(new BoardView.Key(sample(look).with(isDetail ? "detail" : ""), key.meaning()));
            }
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
