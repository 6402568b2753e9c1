package clew.view;

import clew.trace.CellCollection;
import clew.trace.CellHeap;
import clew.trace.CellQueue;
import clew.trace.CellStack;
import clew.view.Panel.Entry;
import clew.view.Panel.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A view's stacks, queues and lists, and how much of each a step shows. */
final class Panels {
    /** A folded queue is one row, which has room for this many entries and this many letters. */
    private static final int QUEUE_ENTRIES = 7;

    private static final int QUEUE_LETTERS = 70;

    /** A panel shows this many entries once the user has unfolded it. */
    private static final int UNFOLDED_ENTRIES = 120;

    /** Panels fold sooner once their entries take this many bytes of HTML together, as long names of nodes can. */
    private static final int PANEL_BYTES = 800;

    /** The entries are asked for with the most that will be shown. */
    private record Source(String title, Form form, IntSupplier size, IntFunction<Stream<Entry>> entries) {}

    private final List<Source> sources = new ArrayList<>();
    private final View view;

    Panels(View view) {
        this.view = view;
    }

    void add(String title, CellCollection cells, IntFunction<String> text) {
        Form form = formOf(cells);
        sources.add(new Source(
                title,
                form,
                cells::size,
                most -> shown(cells, most).mapToObj(state -> entry(form, state, text.apply(state)))));
    }

    /** The states are those that the texts are about, in the same order, and may be none. */
    void add(String title, Form form, IntSupplier size, Supplier<Stream<String>> texts, Supplier<IntStream> states) {
        sources.add(new Source(title, form, size, most -> {
            PrimitiveIterator.OfInt about = states.get().iterator();
            return texts.get()
                    .limit(most)
                    .map(text -> about.hasNext() ? entry(form, about.nextInt(), text) : new Entry(text));
        }));
    }

    private static Form formOf(CellCollection cells) {
        if (cells instanceof CellQueue) {
            return Form.QUEUE;
        }
        if (cells instanceof CellStack) {
            return Form.STACK;
        }
        return cells instanceof CellHeap ? Form.HEAP : Form.LIST;
    }

    private static IntStream shown(CellCollection cells, int most) {
        return cells instanceof CellQueue queue && queue.size() > most
                ? IntStream.concat(queue.first(most - 1), IntStream.of(queue.last()))
                : cells.first(most);
    }

    private Entry entry(Form form, int state, String text) {
        Pointer pointer = Pointer.to(state, view);
        String name = form == Form.HEAP ? view.name(state) : text;
        return text.startsWith(name + " ")
                ? new Entry(name, text.substring(name.length() + 1), pointer, false)
                : new Entry(text, "", pointer, false);
    }

    List<Panel> folded() {
        return sources.stream()
                .map(source -> source.form() == Form.QUEUE
                        ? fittedToRow(read(source, QUEUE_ENTRIES, PANEL_BYTES))
                        : read(source, View.PANEL_ITEMS, PANEL_BYTES))
                .toList();
    }

    List<Panel> unfolded() {
        return sources.stream()
                .map(source -> read(source, UNFOLDED_ENTRIES, PANEL_BYTES * UNFOLDED_ENTRIES / View.PANEL_ITEMS))
                .toList();
    }

    private Panel read(Source source, int most, int bytes) {
        List<Entry> entries = source.entries().apply(most).toList();
        int room = bytes / sources.size();
        int fitting = 0;
        for (Entry entry : entries) {
            room -= entry.text()
                    .chars()
                    .map(c -> c > 127 ? 3 : "\"'&<>".indexOf(c) >= 0 ? 6 : 1)
                    .sum();
            fitting += room >= 0 ? 1 : 0;
        }
        // However long their names, a queue shows its front and its back.
        return new Panel(source.title(), source.form(), entries, source.size().getAsInt() - entries.size())
                .cutTo(Math.max(fitting, source.form() == Form.QUEUE ? 2 : 1));
    }

    /** A queue of long names has room for fewer of them. */
    private static Panel fittedToRow(Panel queue) {
        return queue.cutTo(Math.max(2, QUEUE_LETTERS / Math.max(1, queue.longestEntry())));
    }
}
