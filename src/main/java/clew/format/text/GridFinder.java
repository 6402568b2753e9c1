package clew.format.text;

import clew.format.reading.Alternatives;
import clew.format.reading.Layout;
import clew.shape.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds every grid of symbols in a text, and tells which is likeliest to be the maze. */
final class GridFinder {
    private static final int MOST_OFFERED = 30;
    /** Room for the widest row of numbers as numpy writes them. */
    private static final int LONGEST_LINE = 32 * Grid.MAX_SIDE;
    /** A list of fewer cells is too short to hide three rows of three. */
    private static final int SHORT_LIST = 9;

    private final String text;
    private final Alphabet alphabet;
    private final @Nullable Layout layout;
    private final TreeMap<Integer, GridCandidate> found = new TreeMap<>(); // by where each begins in the text

    GridFinder(Source source, Alphabet alphabet, @Nullable Layout layout) {
        this.text = source.text();
        this.alphabet = alphabet;
        this.layout = layout;
        List<Line> lines = source.lines();
        CodeScanner code = new CodeScanner(text, new Line(1, "", 0, text.length()), alphabet);
        List<Table> lists = code.tables();
        // Text that could be taken in two ways is taken in the first of these that gives a grid.
        offerNested(lists);
        for (Line passage : code.passages()) {
            offerNested(new CodeScanner(text, passage, alphabet).tables());
            offerBlocks(Escapes.lines(Source.lines(passage)), Table.Form.BARE);
        }
        code.strings().forEach(strings -> offerBlocks(Escapes.lines(strings), Table.Form.QUOTED));
        code.flatTables().forEach(this::offer);
        lists.stream().filter(list -> list.rows().size() == 1).forEach(list -> offerSingle(list, lists.size() == 1));
        offerBlocks(lines, Table.Form.BARE);
    }

    /** Those that are worth offering, in the order of the text, with the likeliest taken. */
    Optional<Alternatives<Table>> grids() {
        return found.values().stream()
                .max(Comparator.comparingInt(GridCandidate::weight))
                .map(best -> {
                    List<GridCandidate> offered = found.values().stream()
                            .filter(other -> other.isSizeable() || other.equals(best))
                            .toList();
                    // Of several mazes in one file the first is meant, and not the largest.
                    GridCandidate first = offered.stream()
                            .filter(other -> other.kind().equals(best.kind()))
                            .findFirst()
                            .orElse(best);
                    List<Table> kept = Stream.concat(offered.stream().limit(MOST_OFFERED), Stream.of(first))
                            .distinct()
                            .map(GridCandidate::table)
                            .toList();
                    return new Alternatives<>(kept, kept.indexOf(first.table()));
                });
    }

    private void offerNested(List<Table> lists) {
        lists.stream().filter(table -> table.rows().size() > 1).forEach(this::offer);
    }

    /**
     * Offers a single list as a maze of one row. That is accepted only if a second pair of brackets surrounds it, or if
     * it is short and stands alone.
     */
    private void offerSingle(Table list, boolean alone) {
        Line row = list.first();
        String before = text.substring(Math.max(0, row.from() - 20), row.from());
        String after = text.substring(row.to(), Math.min(text.length(), row.to() + 20));
        boolean nested = before.matches("(?s).*[\\[{]\\s*") && after.matches("(?s)[\\s,]*[\\]}].*");
        if (nested || list.fault() != null || (alone && row.length() < SHORT_LIST)) {
            offer(list);
        } else {
            offer(list.withFault(row.refusal("has one list of " + row.length() + " cells, and nothing shows where "
                    + "its rows end. Put each row on a line or in a list of its own.")));
        }
    }

    private void offerBlocks(List<Line> lines, Table.Form form) {
        List<Line> bounded =
                lines.stream().map(line -> line.slice(0, LONGEST_LINE)).toList();
        for (List<Line> rows : Blocks.in(bounded, alphabet)) {
            Table block = new Table(rows, form);
            Table table = Fields.split(block, alphabet, layout);
            offer(block.withoutBlankRows().width() == LONGEST_LINE ? table.withFault(Table.tooLarge()) : table);
        }
    }

    /** A table that lies over earlier ones is dropped, unless it is far larger than they are. */
    private void offer(Table table) {
        int from = table.first().from();
        Map.Entry<Integer, GridCandidate> before = found.floorEntry(from);
        int overlap = before != null && before.getValue().table().last().to() > from ? before.getKey() : from;
        Map<Integer, GridCandidate> rivals =
                found.subMap(overlap, Math.max(overlap + 1, table.last().to()));
        long covered = rivals.values().stream()
                .mapToLong(rival -> rival.table().span())
                .sum();
        if (rivals.isEmpty() || (3 * covered < table.span() && table.rows().size() > 2)) {
            GridCandidate.of(table, alphabet).ifPresent(candidate -> {
                rivals.clear();
                found.put(from, candidate);
            });
        }
    }
}
