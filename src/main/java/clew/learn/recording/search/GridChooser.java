package clew.learn.recording.search;

import clew.format.legend.SymbolGrid;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.GridWrites.Write;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses, among a program's variables, the one that holds the maze of a search. It moves the recording. */
record GridChooser(Recording recording, SourceText source, List<VariableLayer> layers) {

    private static final int TRIES = 40;
    private static final int MAX_VARIABLES = 100;

    /** Without a search, any step will do. */
    Optional<OwnGrid> of(@Nullable RecordedSearch search) {
        if (search == null) {
            return IntStream.range(0, TRIES)
                    .mapToObj(i -> at((int) ((long) recording.total() * (TRIES - i) / TRIES), List.of()))
                    .flatMap(Optional::stream)
                    .findFirst();
        }
        return at(search.main().drives() ? search.firstVisit() : search.begin() - 1, search.marks())
                .map(grid -> withoutStartMark(grid, search))
                .or(() -> KeyedMaze.at(search, layers, recording, source));
    }

    /** One that the innermost function was handed comes before the program's other mazes. */
    private Optional<OwnGrid> at(int step, List<Marks> marks) {
        recording.seek(step);
        Map<Value, String> near = new HashMap<>();
        recording
                .now()
                .call()
                .variables()
                .entries()
                .limit(MAX_VARIABLES)
                .filter(variable -> variable.value() instanceof HeapObject)
                .forEach(variable -> near.putIfAbsent(variable.value(), variable.name()));
        Predicate<OwnGrid> isNear = grid -> grid.value() instanceof HeapObject && near.containsKey(grid.value());
        Predicate<OwnGrid> isHanded =
                isNear.and(grid -> !grid.isField() && NameHints.isMaze(near.getOrDefault(grid.value(), "")));
        Predicate<OwnGrid> isNamed = isHanded.or(OwnGrid::isNamed);
        Predicate<OwnGrid> isMarked =
                grid -> marks.stream().anyMatch(each -> each.layer().equals(grid.layer()));
        List<OwnGrid> grids = layers.stream()
                .filter(layer -> layer.kind() != LayerKind.PARENTS && !NameHints.isVisited(layer.name()))
                .flatMap(layer -> OwnGrid.read(layer, recording).stream())
                .filter(isNamed.or(OwnGrid::hasPattern))
                .toList();
        return grids.stream()
                .filter(isNamed.or(grid -> !grid.isField()))
                .max(Comparator.comparing(isHanded.and(isMarked.negate()).or(OwnGrid::hasPattern)::test)
                        .thenComparing(isNamed::test)
                        .thenComparing(isNear::test)
                        .thenComparing(OwnGrid::hasPattern)
                        .thenComparing(grid -> !isText(grid)))
                .map(best -> new OwnGrid(
                        best.layer(),
                        best.value(),
                        best.symbols(),
                        grids.stream()
                                .filter(other -> !isHanded.test(best) || isNear.test(other))
                                .filter(other -> other.hasPattern() && saysMore(other, best.symbols()))
                                .map(other -> other.layer().name())
                                .findFirst()
                                .orElse("")));
    }

    private static boolean isText(OwnGrid grid) {
        return grid.value().items().get(0) instanceof Value.Text;
    }

    /**
     * Whether another grid tells something that the maze does not, such as costs. A copy of the maze, or the text that
     * it was read from, does not: each of its symbols stands for just one of the maze's.
     */
    private static boolean saysMore(OwnGrid other, SymbolGrid maze) {
        Grid size = maze.grid();
        Grid otherSize = other.symbols().grid();
        if (!size.equals(otherSize)) {
            // A grid of nearly the same size may hold the walls between rows, or those between columns.
            return !isText(other)
                    && Math.abs(size.rows() - otherSize.rows()) + Math.abs(size.cols() - otherSize.cols()) <= 2;
        }
        Map<Integer, Integer> meaning = new HashMap<>();
        return size.cells()
                .anyMatch(cell -> meaning.computeIfAbsent(other.symbols().index(cell), first -> maze.index(cell))
                        != maze.index(cell));
    }

    /** A search that marks the maze itself may have marked its start already, with a wall's symbol. */
    private OwnGrid withoutStartMark(OwnGrid grid, RecordedSearch search) {
        List<Write> writes = search.marks().stream()
                .filter(marks -> marks.layer().equals(grid.layer()))
                .findFirst()
                .map(Marks::writes)
                .orElse(List.of());
        if (writes.size() < 2 || writes.get(0).step() > recording.step()) {
            return grid;
        }
        Write first = writes.get(0);
        Set<Value> later = writes.stream().skip(1).map(Write::after).collect(Collectors.toSet());
        boolean isMark = later.contains(first.after()) || later.size() > 2;
        SymbolGrid symbols = grid.symbols();
        int start = isMark ? first.spot().cell(symbols.grid()) : Shape.NONE;
        return grid.with(
                symbols.grid(), cell -> cell == start ? OwnGrid.symbol(first.before(), recording) : symbols.at(cell));
    }
}
