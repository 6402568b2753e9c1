package clew.view;

import java.util.List;
import java.util.stream.Collectors;

/**
 * One expansion, as far as it has got at the step for which it was read.
 *
 * @param number its place among the run's expansions, from 1
 * @param step the step that expands the node
 * @param lastStep the step at which the row is complete
 * @param inProgress whether it was read before that
 * @param values one for each of the table's {@linkplain TraceTable#columns columns}
 * @param frontiers one for each of the table's {@linkplain TraceTable#frontiers frontiers}
 */
public record TableRow(
        int number,
        int step,
        int lastStep,
        boolean inProgress,
        String node,
        Pointer pointer,
        List<String> values,
        List<Waiting> frontiers) {
    /** A node in a frontier. Its keys are the values that give it its place, such as "f=8 (h=5)", or empty. */
    public record Entry(String node, String keys) {
        public String text() {
            return keys.isEmpty() ? node : node + " " + keys;
        }
    }

    /** The first entries of a frontier, in the order in which they would come out, and how many more there are. */
    public record Waiting(List<Entry> entries, int more) {
        public int size() {
            return entries.size() + more;
        }

        /** What follows the entries: "and 3 more", "empty" or nothing. */
        public String rest() {
            return more > 0 ? "and " + more + " more" : entries.isEmpty() ? "empty" : "";
        }

        /** Semicolons part the entries, since a cell's name holds a comma. */
        public String text() {
            String listed = entries.stream().map(Entry::text).collect(Collectors.joining("; "));
            return more > 0 ? listed + "; " + rest() : listed;
        }
    }
}
