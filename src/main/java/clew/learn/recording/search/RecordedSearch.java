package clew.learn.recording.search;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.CellReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One search of a program, from its first step to its last.
 *
 * @param main the likeliest of the candidates
 * @param candidates for its visits; they overlap in time
 * @param marks those that it makes
 */
public record RecordedSearch(Visits main, List<Visits> candidates, List<Marks> marks, int begin, int end) {

    public int firstVisit() {
        return main().first().step();
    }

    /**
     * The call depth of the function that holds the search's loop, or of its outermost call. Helper functions lie
     * deeper.
     */
    public int depth(Recording recording) {
        return IntStream.rangeClosed(Math.min(firstVisit(), end), end)
                .map(step -> recording.moment(step).call().depth())
                .min()
                .orElseThrow();
    }

    /** The cells that it marks or goes on from, and so takes to be open. The first is where it begins. */
    List<CellReader.Pair> trodden() {
        List<Visits.Visit> cells = main.cells();
        Set<Integer> callers = cells.stream().map(Visits.Visit::since).collect(Collectors.toSet());
        List<CellReader.Pair> trodden = new ArrayList<>(List.of(main.first().pair()));
        for (int i = 1, next = 0; i < cells.size(); i++) {
            int step = cells.get(i).step();
            while (next < main.pushes().size() && main.pushes().get(next).step() < step) {
                next++;
            }
            boolean goesOn = switch (main.source()) {
                case MARKS -> true;
                case CALLS -> callers.contains(step);
                case FRONTIER ->
                    next < main.pushes().size()
                            && (i + 1 == cells.size()
                                    || main.pushes().get(next).step()
                                            < cells.get(i + 1).step());
            };
            if (goesOn) {
                trodden.add(cells.get(i).pair());
            }
        }
        return trodden;
    }
}
