package clew.learn.recording.search;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Cells;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** One search of a program: the candidates for its visits, which overlap in time, from its first step to its last. */
public record Search(List<Visits> candidates, int begin, int end) {

    private static final int MAX_SEARCHES = 30;

    /** In the order in which they run. */
    public static List<Search> group(List<Visits> all) {
        List<Search> searches = new ArrayList<>();
        for (Visits visits :
                all.stream().sorted(Comparator.comparingInt(Visits::begin)).toList()) {
            Search last = searches.isEmpty() ? null : searches.get(searches.size() - 1);
            if (last != null && visits.begin() <= last.end) {
                last.candidates.add(visits);
                searches.set(
                        searches.size() - 1, new Search(last.candidates, last.begin, Math.max(last.end, visits.end())));
            } else {
                searches.add(new Search(new ArrayList<>(List.of(visits)), visits.begin(), visits.end()));
            }
        }
        // Marks that follow a search one after another, with no frontier of their own, draw its route.
        return searches.stream()
                .filter(search -> search.equals(searches.get(0)) || !search.isDrawing())
                .limit(MAX_SEARCHES)
                .toList();
    }

    private boolean isDrawing() {
        return frontiers().isEmpty()
                && candidates.stream()
                        .allMatch(visits -> Cells.isChain(visits.cells().stream()
                                .map(visit -> visit.pair().asWritten())
                                .toList()));
    }

    /** Lists come first, since a set beside a heap only says what is in it. */
    List<Visits> frontiers() {
        return candidates.stream()
                .filter(Visits::isFrontier)
                .sorted(Comparator.comparing(visits -> !visits.layer().kind().isFrontier()))
                .toList();
    }

    List<Visits> marks() {
        return candidates.stream().filter(visits -> !visits.isFrontier()).toList();
    }

    /** Its frontier, or else the longest of its marks. */
    public Visits main() {
        return frontiers().stream()
                .max(Comparator.comparing(
                                (Visits visits) -> visits.layer().kind().isFrontier())
                        .thenComparingInt(visits -> visits.end() - visits.begin()))
                .or(() -> marks().stream()
                        .max(Comparator.comparingInt(visits -> visits.cells().size())))
                .orElseThrow();
    }

    boolean isRecursive(Recording recording) {
        return IntStream.rangeClosed(begin, end)
                .anyMatch(step -> recording.moment(step).call().isRecursive());
    }
}
