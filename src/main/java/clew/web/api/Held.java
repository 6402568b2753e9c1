package clew.web.api;

import clew.maze.Item;
import clew.solve.PathLayers;
import clew.space.Goals;
import clew.space.Layer;
import clew.space.Problem;
import clew.space.Rules;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the searcher holds from one entry of a path on. It has only the parts that the rules in force make count.
 *
 * @param from the entry's place in the path, from 0
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Held(
        int from,
        @Nullable List<String> keys,
        @Nullable String facing,
        @Nullable Integer breaksLeft,
        @Nullable Integer goalsLeft) {

    /** Each is made only as it is written, since a path may turn a great many times. */
    static List<Held> along(PathLayers layers, Problem problem) {
        return new AbstractList<>() {
            @Override
            public Held get(int stretch) {
                return of(layers.from(stretch), layers.layer(stretch), problem);
            }

            @Override
            public int size() {
                return layers.count();
            }
        };
    }

    private static Held of(int from, Layer layer, Problem problem) {
        Rules rules = problem.rules();
        List<String> keys = Item.ALL.stream()
                .filter(item -> !item.isDoor() && layer.holds(item))
                .map(key -> String.valueOf(key.letter()))
                .toList();
        return new Held(
                from,
                problem.maze().keys() == 0 ? null : keys,
                rules.turns() ? layer.facing().word() : null,
                rules.breaks() > 0 ? rules.breaks() - layer.broken() : null,
                rules.goals() == Goals.ALL ? problem.maze().goals().size() - Long.bitCount(layer.goals()) : null);
    }
}
