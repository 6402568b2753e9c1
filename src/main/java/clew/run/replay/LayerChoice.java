package clew.run.replay;

import clew.run.address.Params;
import clew.view.Cursor;
import clew.view.Layers;

/**
 * Which states of a search the large board shows.
 *
 * @param id "all", "current" for the layer of the current state, or a layer's number from 1
 */
public record LayerChoice(String id) {
    public static final String LAYER = "layer";
    public static final LayerChoice ALL = new LayerChoice("all");
    public static final LayerChoice CURRENT = new LayerChoice("current");

    public static LayerChoice of(int layer) {
        return new LayerChoice(Integer.toString(layer + 1));
    }

    /** A run that has no layers shows all that it has, whatever is asked. */
    public static LayerChoice read(Params params, String name, Cursor cursor) {
        String given = params.text(name).orElse(ALL.id);
        if (!cursor.view().isLayered() || given.equalsIgnoreCase(ALL.id)) {
            return ALL;
        }
        if (given.equalsIgnoreCase(CURRENT.id)) {
            return CURRENT;
        }
        int count = cursor.view().layers().orElseThrow().states().layerCount();
        int number = given.matches("[0-9]{1,9}") ? Integer.parseInt(given) : 0;
        if (number < 1 || number > count) {
            throw Params.refusal(name, given, "all, current, or a number from 1 to " + count);
        }
        return of(number - 1);
    }

    /** The layer that it means at the cursor's step, or {@link Layers#ALL}. A step about no state shows all. */
    public int at(Cursor cursor) {
        if (equals(CURRENT)) {
            return cursor.view()
                    .layers()
                    .orElseThrow()
                    .states()
                    .layerOf(cursor.step().cell());
        }
        return equals(ALL) ? Layers.ALL : Integer.parseInt(id) - 1;
    }
}
