package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.GridValue;
import clew.learn.recording.layer.GridWrites;
import clew.learn.recording.layer.LayerFinder;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.VariableLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds a program's searches. Each frontier and each recursion is one. Where there is neither, marks that spread from
 * cell to cell count as one.
 */
public record SearchFinder(Recording recording, LayerFinder finder, List<VariableLayer> layers) {

    private static final int MAX_SEARCHES = 30;

    /** Every grid is read for every search, so large grids leave room for fewer. */
    private static final long MAX_CELLS_READ = 2_000_000;

    /** A program marks its start at most so many steps before its search begins. */
    private static final int SEEDING = 12;

    /** In the order in which they run. The recording stands at its last step, and is moved. */
    public List<RecordedSearch> find() {
        long most = Math.max(2, MAX_CELLS_READ / (1 + cellsInGrids()));
        List<Marks> marks = Marks.in(layers, recording, finder.traffics());
        List<Visits> drivers = new ArrayList<>(new FrontierFinder(finder.source(), finder.traffics()).in(layers));
        drivers.addAll(new RecursionFinder(recording).in(layers));
        List<RecordedSearch> driven = group(drivers, marks).stream()
                .filter(search -> !(retraces(search) && followsAnother(search, drivers, marks)))
                .toList();
        List<RecordedSearch> marked = group(spreading(marks, driven), marks).stream()
                .filter(search -> !draws(search))
                .toList();
        List<RecordedSearch> all = Stream.concat(driven.stream(), marked.stream())
                .sorted(Comparator.comparingInt(RecordedSearch::begin))
                .limit(most)
                .toList();
        // Prefer searches on a maze. A maze generator looks like a search too, but it runs on a blank grid, or moves
        // two cells at a time.
        GridChooser grids = new GridChooser(recording, finder.source(), layers);
        List<RecordedSearch> onMazes = preferring(
                all,
                search -> grids.of(search)
                        .filter(grid -> grid.hasPattern()
                                || search.marks().stream()
                                        .noneMatch(each -> each.layer().equals(grid.layer())))
                        .isPresent());
        List<RecordedSearch> stepwise =
                preferring(onMazes, search -> Cells.spread(search.main().asWritten()));
        List<RecordedSearch> moving =
                preferring(stepwise, search -> search.main().cells().size() > 1);
        return preferring(moving, search -> search.main().drives());
    }

    private long cellsInGrids() {
        return layers.stream()
                .filter(layer -> layer.form() instanceof VariableLayer.Rows)
                .mapToLong(layer -> layer.samples().stream()
                        .map(sample -> new GridValue(sample, ""))
                        .mapToLong(grid -> (long) grid.rows() * grid.cols())
                        .max()
                        .orElse(0))
                .sum();
    }

    private static List<RecordedSearch> preferring(List<RecordedSearch> searches, Predicate<RecordedSearch> better) {
        List<RecordedSearch> kept = searches.size() < 2
                ? searches
                : searches.stream().filter(better).toList();
        return kept.isEmpty() ? searches : kept;
    }

    private static List<Visits> spreading(List<Marks> marks, List<RecordedSearch> driven) {
        List<RecordedSearch> others = driven.stream()
                .filter(search -> search.main().cells().size() > 1)
                .toList();
        return marks.stream()
                .map(each -> new Marks(
                        each.layer(),
                        each.style(),
                        each.writes().stream()
                                .filter(write -> others.stream()
                                        .noneMatch(search ->
                                                write.step() >= search.begin() && write.step() <= search.end()))
                                .toList()))
                .map(Marks::visits)
                .filter(visits -> visits.cells().size() > 1 && Cells.spread(visits.asWritten()))
                .toList();
    }

    private static List<RecordedSearch> group(List<Visits> all, List<Marks> marks) {
        List<Visits> sorted =
                all.stream().sorted(Comparator.comparingInt(Visits::begin)).toList();
        List<RecordedSearch> searches = new ArrayList<>();
        for (int from = 0, to = 0, before = 0; from < sorted.size() && searches.size() < MAX_SEARCHES; from = to) {
            int end = sorted.get(from).end();
            for (to = from + 1; to < sorted.size() && sorted.get(to).begin() <= end; to++) {
                end = Math.max(end, sorted.get(to).end());
            }
            searches.add(search(sorted.subList(from, to), marks, before, end));
            before = end;
        }
        return searches;
    }

    /**
     * The search for these candidates. It begins where its start is marked, if that happens just before the first
     * visit.
     */
    private static RecordedSearch search(List<Visits> candidates, List<Marks> marks, int before, int end) {
        Visits first = candidates.get(0);
        Spot start = first.first().pair().asWritten();
        int begin = marks.stream()
                .flatMap(each ->
                        each.between(Math.max(before + 1, first.begin() - SEEDING), first.begin()).writes().stream())
                .filter(write -> write.spot().equals(start) || write.spot().equals(start.swapped()))
                .mapToInt(GridWrites.Write::step)
                .min()
                .orElse(first.begin());
        List<Marks> own = marks.stream()
                .map(each -> each.between(begin, end))
                .filter(each -> !each.writes().isEmpty())
                .toList();
        return new RecordedSearch(main(candidates), List.copyOf(candidates), own, begin, end);
    }

    /**
     * The candidate that is likeliest to be the visits. An ordered frontier is preferred to a set that only mirrors it.
     * Among marks, it is the earliest of those that cover the most cells.
     */
    private static Visits main(List<Visits> candidates) {
        if (candidates.get(0).drives()) {
            return Collections.max(
                    candidates,
                    Comparator.comparing(
                                    (Visits visits) -> visits.layer().kind().isFrontier())
                            .thenComparingInt(visits -> visits.end() - visits.begin()));
        }
        int most = candidates.stream().mapToInt(Visits::distinct).max().orElseThrow();
        return candidates.stream()
                .filter(marks -> marks.covers(most))
                .findFirst()
                .orElseThrow();
    }

    /** A recursion that never turns a cell down, and marks nothing as visited, only follows a route that is known. */
    private static boolean retraces(RecordedSearch search) {
        List<Spot> cells = search.main().asWritten();
        return search.main().source() == Visits.Source.CALLS
                && search.main().distinct() == cells.size()
                && Cells.isChain(cells)
                && search.marks().stream()
                        .noneMatch(marks -> NameHints.isVisited(marks.layer().name()));
    }

    private static boolean followsAnother(RecordedSearch search, List<Visits> drivers, List<Marks> marks) {
        return drivers.stream().anyMatch(other -> other.end() < search.begin())
                || marks.stream()
                        .anyMatch(each ->
                                each.between(1, search.begin() - 1).writes().size() > 2);
    }

    /** Whether it only draws a route: its marks form one chain, and none is named like visits or a queue. */
    private static boolean draws(RecordedSearch search) {
        return search.candidates().stream()
                .allMatch(visits -> Cells.isChain(visits.asWritten())
                        && !NameHints.isVisited(visits.layer().name())
                        && !NameHints.isQueue(visits.layer().name())
                        && visits.layer().kind() != LayerKind.STACK);
    }
}
