package clew.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.shape.Cost;
import clew.trace.CellCollection;
import clew.trace.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search's table holds in the row for each expansion. Like the rest of a {@link View}, it is declared once and
 * read from the algorithm's own structures. {@link TableRows} does the reading.
 */
public final class TraceTable {
    /** A {@link Cost} by which a frontier is ordered. */
    public record Key(String name, IntToLongFunction cost) {}

    /** A row lists at most so many entries of a frontier, and fewer once its frontiers' text takes so many bytes. */
    public record Fold(int entries, int bytes) {}

    private record Column(String title, IntFunction<?> value) {}

    private record Frontier(String title, CellCollection cells, List<Key> keys) {}

    private final View view;
    private final List<Column> columns = new ArrayList<>();
    private final List<Frontier> frontiers = new ArrayList<>();
    private final Set<String> fillingKinds = new HashSet<>();
    private @Nullable Column parent;

    TraceTable(View view) {
        this.view = view;
        this.parent = new Column("Parent", state -> view.name(view.step().other()));
    }

    /** A value of the expanded state, which is read at the step that expands it. */
    public TraceTable column(String title, IntFunction<?> value) {
        columns.add(new Column(title, value));
        return this;
    }

    /** Without this, the parent is the expanding step's {@linkplain Step#other other} cell. */
    public TraceTable parent(IntUnaryOperator of) {
        return parent("Parent", of);
    }

    public TraceTable parent(String title, IntUnaryOperator of) {
        parent = new Column(title, state -> view.name(of.applyAsInt(state)));
        return this;
    }

    /** For a search that does not keep where it reached a state from. */
    public TraceTable withoutParent() {
        parent = null;
        return this;
    }

    /** Whether one of the {@link #columns}, counted from 0, names a node. */
    public boolean isParent(int column) {
        return column == columns.size();
    }

    /** For a solver that moves from cell to cell, and grows no tree. */
    public TraceTable cameFrom() {
        return parent("Came from", state -> view.step().other());
    }

    /** The first key is always shown. A later one breaks ties, and is shown in brackets where there is one. */
    public TraceTable frontier(String title, CellCollection cells, Key... keys) {
        frontiers.add(new Frontier(title, cells, List.of(keys)));
        return this;
    }

    /**
     * The kinds of step that carry an expansion on, such as adding a neighbour. A row's frontier is read after the last
     * of them that follow its expansion without a break.
     */
    public TraceTable filledBy(String... kinds) {
        fillingKinds.addAll(List.of(kinds));
        return this;
    }

    /** "Cell", "Node" or "State". */
    public String nodeTitle() {
        String word = view.worded("cell");
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** The titles of the columns between the node and the frontiers. The parent's is last. */
    public List<String> columns() {
        return allColumns().map(Column::title).toList();
    }

    public List<String> frontiers() {
        return frontiers.stream().map(Frontier::title).toList();
    }

    private Stream<Column> allColumns() {
        return Stream.concat(columns.stream(), Stream.ofNullable(parent));
    }

    boolean fills(Step step) {
        return !step.expands() && fillingKinds.contains(step.kind());
    }

    List<String> readValues(int state) {
        return allColumns()
                .map(column -> String.valueOf(column.value().apply(state)))
                .toList();
    }

    List<TableRow.Waiting> readFrontiers(Fold fold) {
        return frontiers.stream().map(frontier -> read(frontier, fold)).toList();
    }

    private TableRow.Waiting read(Frontier frontier, Fold fold) {
        // One more than is listed, since the last may tie with it.
        int[] first = frontier.cells().first(fold.entries() + 1).toArray();
        List<TableRow.Entry> entries = new ArrayList<>();
        int room = fold.bytes() / frontiers.size();
        for (int i = 0; i < Math.min(first.length, fold.entries()); i++) {
            TableRow.Entry entry = new TableRow.Entry(view.name(first[i]), keys(frontier.keys(), first, i));
            room -= entry.text().getBytes(UTF_8).length + "; ".length();
            if (room < 0 && i > 0) {
                break;
            }
            entries.add(entry);
        }
        return new TableRow.Waiting(entries, frontier.cells().size() - entries.size());
    }

    private static String keys(List<Key> keys, int[] states, int at) {
        StringJoiner text = new StringJoiner(" ");
        boolean tiesBefore = at > 0;
        boolean tiesAfter = at + 1 < states.length;
        for (Key key : keys) {
            long value = key.cost().applyAsLong(states[at]);
            String said = key.name() + "=" + Cost.text(value);
            text.add(text.length() == 0 ? said : "(" + said + ")");
            tiesBefore = tiesBefore && key.cost().applyAsLong(states[at - 1]) == value;
            tiesAfter = tiesAfter && key.cost().applyAsLong(states[at + 1]) == value;
            if (!tiesBefore && !tiesAfter) {
                break;
            }
        }
        return text.toString();
    }
}
