package clew.web.home;

import clew.shape.Graph;
import clew.shape.MaskedTiling;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.web.form.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A generator or a solver as an option of a select.
 *
 * @param notOn the {@linkplain #key keys} of the shapes that it does not run on, for the script that follows the form
 * @param withheld whether one of them is in force
 */
public record Offer(
        String value,
        String text,
        boolean selected,
        @Nullable String notOn,
        boolean withheld) {
    /** One shape for each key. */
    private static final List<Shape> SAMPLES = samples();

    private static List<Shape> samples() {
        List<Shape> samples = new ArrayList<>();
        for (TilingKind kind : TilingKind.values()) {
            samples.addAll(List.of(kind.of(2, 2), MaskedTiling.of(kind.of(2, 2), cell -> cell > 0)));
        }
        List<Graph.Node> node = List.of(new Graph.Node("A", 0, new Point(1, 1)));
        samples.addAll(List.of(new Graph(node, List.of(), false), new Graph(node, List.of(), true)));
        return samples;
    }

    /** All that decides which algorithms run on a shape: "hex", "square-masked", "graph-directed". */
    static String key(Shape shape) {
        boolean masked = shape instanceof Tiling && shape.count() < shape.size();
        return shape.kindId()
                + (masked ? "-masked" : shape instanceof Graph graph && graph.directed() ? "-directed" : "");
    }

    /** The chosen one is never withheld, so that a refused form stays as it was filled. */
    static <T> List<Offer> of(
            List<T> all,
            Function<T, String> id,
            Function<T, String> title,
            BiPredicate<T, Shape> runsOn,
            String chosen,
            List<String> keysInForce) {
        List<Offer> offers = new ArrayList<>();
        for (Option option : Option.of(all, id, title, chosen)) {
            List<String> notOn = all.stream()
                    .filter(each -> id.apply(each).equals(option.value()))
                    .flatMap(each -> SAMPLES.stream().filter(shape -> !runsOn.test(each, shape)))
                    .map(Offer::key)
                    .toList();
            offers.add(new Offer(
                    option.value(),
                    option.text(),
                    option.selected(),
                    notOn.isEmpty() ? null : String.join(" ", notOn),
                    !option.selected() && keysInForce.stream().anyMatch(notOn::contains)));
        }
        return offers;
    }
}
