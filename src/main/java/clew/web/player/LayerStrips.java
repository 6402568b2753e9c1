package clew.web.player;

import static clew.shape.Shape.NONE;
import static clew.web.player.LayerStrip.PAGE;
import static clew.web.player.LayerStrip.SLOTS;

import clew.run.address.Params;
import clew.run.replay.LayerChoice;
import clew.space.StateLimit;
import clew.space.States;
import clew.view.Cursor;
import clew.view.Layers;
import clew.web.player.LayerStrip.Copy;
import clew.web.player.svg.Miniature;
import java.util.ArrayList;
import java.util.List;

/** Makes the strip of a search that has layers, at each step that one request shows. */
final class LayerStrips {
    /** A batch lasts about a second, and pictures this small need not change more often. */
    static final int MOST_IN_A_BATCH = 15;

    private final Layers layers;
    private final States states;
    private final Miniature miniature;
    private final LayerChoice choice;
    private final int wantedFrom;

    LayerStrips(Params request, Cursor cursor) {
        layers = cursor.view().layers().orElseThrow();
        states = layers.states();
        miniature = new Miniature(states.problem().maze(), cursor.view().wave().isPresent());
        choice = LayerChoice.read(request, LayerChoice.LAYER, cursor);
        wantedFrom = request.integer("layers-from", 0, StateLimit.MAX, 0);
    }

    /** Whether one of so many frames, counted from 0, has a strip. The last always has. */
    static boolean isDue(int frame, int frames) {
        return (frames - 1 - frame) % ((frames + MOST_IN_A_BATCH - 1) / MOST_IN_A_BATCH) == 0;
    }

    String backdrop() {
        return miniature.backdrop();
    }

    /** The copies stand still as the search goes on, but for the last, which gives way to the current layer. */
    LayerStrip at(Cursor cursor) {
        int reached = layers.count();
        int from = reached <= SLOTS ? 0 : Math.min(wantedFrom, (reached - 1) / PAGE * PAGE);
        List<Integer> shown =
                new ArrayList<>(layers.reached().skip(from).limit(SLOTS).boxed().toList());
        int state = cursor.step().cell();
        int current = states.layerOf(state);
        if (layers.statesIn(current) > 0 && !shown.contains(current)) {
            shown.subList(Math.min(shown.size(), PAGE), shown.size()).clear();
            shown.add(current);
        }
        List<Copy> copies = new ArrayList<>();
        shown.forEach(layer -> copies.add(copy(layer, layer == current ? states.cell(state) : NONE)));
        while (copies.size() < Math.min(SLOTS, states.layerCount())) {
            copies.add(Copy.NONE);
        }
        return new LayerStrip(copies, choice.id(), shownLarge(choice.at(cursor)), reached, from);
    }

    private Copy copy(int layer, int current) {
        return new Copy(
                LayerChoice.of(layer).id(),
                states.layerName(layer),
                layers.statesIn(layer),
                current != NONE,
                miniature.of(layers.cellsOf(layer), cell -> layers.isTaken(layer, cell), current));
    }

    private String shownLarge(int layer) {
        if (layer == Layers.ALL) {
            return "all layers";
        }
        return states.layerName(layer) + (layers.statesIn(layer) == 0 ? " (not reached)" : "");
    }
}
