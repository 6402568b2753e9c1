package clew.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A view's stacks, queues and lists, and how much of each a step shows. */
final class Panels {
    /** A panel shows this many items once the user has unfolded it. */
    private static final int UNFOLDED_ITEMS = 120;

    /** Panels fold sooner once their items take this many bytes of HTML together, as long names of nodes can. */
    private static final int PANEL_BYTES = 800;

    private record Source(
            String title, IntSupplier size, IntFunction<Stream<String>> items, IntFunction<IntStream> states) {}

    private final List<Source> sources = new ArrayList<>();

    /** The items, and the states that they are about, are asked for with the most that will be read. */
    void add(String title, IntSupplier size, IntFunction<Stream<String>> items, IntFunction<IntStream> states) {
        sources.add(new Source(title, size, items, states));
    }

    List<Frame.Panel> folded(View view) {
        return sources.stream()
                .map(source -> read(source, View.PANEL_ITEMS, view))
                .toList();
    }

    List<Frame.Panel> unfolded(View view) {
        return sources.stream()
                .map(source -> read(source, UNFOLDED_ITEMS, view))
                .toList();
    }

    private Frame.Panel read(Source source, int most, View view) {
        List<String> items = new ArrayList<>();
        int room = PANEL_BYTES * most / View.PANEL_ITEMS / sources.size();
        for (String item : source.items().apply(most).limit(most).toList()) {
            room -= item.chars()
                    .map(c -> c > 127 ? 3 : "\"'&<>".indexOf(c) >= 0 ? 6 : 1)
                    .sum();
            if (room < 0 && !items.isEmpty()) {
                break;
            }
            items.add(item);
        }
        List<Pointer> pointers = source.states()
                .apply(most)
                .limit(items.size())
                .mapToObj(state -> Pointer.to(state, view))
                .toList();
        return new Frame.Panel(source.title(), items, source.size().getAsInt() - items.size(), pointers);
    }
}
