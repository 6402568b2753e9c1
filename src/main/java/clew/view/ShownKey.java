package clew.view;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a legend as a page or a slide shows it.
 *
 * @param detail whether it explains a label or an arrow, for which small cells have no room
 * @param farthest the distance at the far end of the wave's scale, if this entry is that scale
 */
public record ShownKey(
        Look look, String meaning, boolean detail, @Nullable String farthest) {
    /** A start with any label is drawn as a dark disc, and so its key needs one. */
    public static final String BLANK = "\u00a0";

    /**
     * The wave's scale comes first.
     *
     * @param detailed whether the cells have room for labels and arrows, which otherwise get no key
     */
    public static List<ShownKey> of(View view, boolean detailed) {
        String scale = view.wave().map(Wave::meaning).orElse("");
        // Where the numbers in the cells are the wave's own distances, the key to its cells shows one.
        String number = view.legend().stream()
                .filter(key -> detailed && key.meaning().equals(scale))
                .map(key -> key.look().label())
                .findFirst()
                .orElse("");
        boolean numbered = detailed && view.hasLabels();
        List<ShownKey> keys = new ArrayList<>();
        view.wave().ifPresent(wave -> keys.add(new ShownKey(new Look(), scale, false, wave.farthest())));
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
                keys.add(new ShownKey(look, key.meaning(), isDetail, null));
            }
        }
        return keys;
    }
}
