package clew.solve;

import clew.space.Layer;
import clew.space.States;
import java.util.Arrays;
import java.util.stream.IntStream;

/** What the searcher holds along a path. Only the changes are kept, since most moves make none. */
public final class PathLayers {
    static final PathLayers NONE = new PathLayers(new int[0], new long[0]);

    private final int[] places;
    private final long[] layers;

    private PathLayers(int[] places, long[] layers) {
        this.places = places;
        this.layers = layers;
    }

    static PathLayers of(States states, int[] path) {
        if (!states.isLayered()) {
            return NONE;
        }
        int[] numbers = Arrays.stream(path)
                .filter(state -> state != States.SOURCE)
                .map(states::layerOf)
                .toArray();
        int[] places = IntStream.range(0, numbers.length)
                .filter(i -> i == 0 || numbers[i] != numbers[i - 1])
                .toArray();
        return new PathLayers(
                places,
                Arrays.stream(places)
                        .mapToLong(i -> states.layer(numbers[i]).bits())
                        .toArray());
    }

    /** How many stretches the path has, each within one layer; 0 in a search without layers. */
    public int count() {
        return places.length;
    }

    /** Where in {@link Solution#path} a stretch begins. */
    public int from(int stretch) {
        return places[stretch];
    }

    public Layer layer(int stretch) {
        return new Layer(layers[stretch]);
    }

    long bytes() {
        return 12L * places.length;
    }
}
