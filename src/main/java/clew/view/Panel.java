package clew.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The entries that a step shows of a stack, a queue or the like, and how many more are folded away. */
public record Panel(String title, Form form, List<Entry> entries, int more) {

    /** What the panel is drawn as. */
    public enum Form {
        QUEUE,
        STACK,
        HEAP,
        LIST;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One entry, or the gap that stands for those folded away.
     *
     * @param key what a heap ranks it by, and else empty
     */
    public record Entry(String name, String key, Pointer pointer, boolean gap) {
        /** One that points at no cell. */
        public Entry(String name) {
            this(name, "", Pointer.NOWHERE, false);
        }

        public String text() {
            return key.isEmpty() ? name : name + " " + key;
        }
    }

    /** The entries with their gap. A queue's gap comes before its last entry, so that both of its ends are seen. */
    public List<Entry> withGap() {
        if (more == 0) {
            return entries;
        }
        List<Entry> all = new ArrayList<>(entries);
        all.add(entries.size() - keptAtBack(), new Entry("+" + more + " more", "", Pointer.NOWHERE, true));
        return all;
    }

    /** The same with at most this many entries, and the rest folded away. */
    public Panel cutTo(int most) {
        if (entries.size() <= most) {
            return this;
        }
        List<Entry> kept = new ArrayList<>(entries);
        kept.subList(most - keptAtBack(), entries.size() - keptAtBack()).clear();
        return new Panel(title, form, kept, more + entries.size() - most);
    }

    private int keptAtBack() {
        return form == Form.QUEUE ? 1 : 0;
    }

    public List<String> texts() {
        return entries.stream().map(Entry::text).toList();
    }

    /** In letters. */
    public int longestEntry() {
        return entries.stream().mapToInt(entry -> entry.text().length()).max().orElse(0);
    }

    public int size() {
        return entries.size() + more;
    }

    public String count() {
        return entries.isEmpty() ? "empty" : size() + " in all";
    }
}
