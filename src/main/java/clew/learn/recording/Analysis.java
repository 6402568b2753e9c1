package clew.learn.recording;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.LayerFinder;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.search.Choices;
import clew.learn.recording.search.FoundMaze;
import clew.learn.recording.search.MazeFinder;
import clew.learn.recording.search.Search;
import clew.learn.recording.search.SearchJudge;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.VisitsFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that Clew concludes from a recording.
 *
 * @param layers those that can be drawn on the maze, single cells last
 * @param verdict null if the visits cannot be told
 * @param searches how many searches the program makes, of which one is shown
 * @param span the steps that belong to the maze that is shown
 * @param notes how the maze and the visits were read
 */
public record Analysis(
        Recording recording,
        FoundMaze found,
        List<Layer> layers,
        LayerReader reader,
        @Nullable Verdict verdict,
        int searches,
        Span span,
        List<String> notes) {

    public record Span(int first, int last) {

        public boolean contains(int step) {
            return step >= first && step <= last;
        }
    }

    public static Analysis of(Recording recording, Choices choices) {
        LayerFinder finder = new LayerFinder(recording);
        List<Layer> all = finder.find();
        List<Search> searches = searches(recording, finder, all);
        int index = Math.min(choices.search(), searches.size()) - 1;
        Search search = index < 0 ? null : searches.get(index);
        FoundMaze found = new MazeFinder(recording, all, search, choices).find();
        Verdict verdict = search == null || !found.known()
                ? null
                : new SearchJudge(recording, search, found)
                        .judge(choices.solver())
                        .orElse(null);
        List<String> notes = new ArrayList<>(found.notes());
        notes.add(
                verdict == null ? "Clew cannot tell this program's visits, so it gives no verdict." : verdict.basis());
        if (searches.size() > 1) {
            notes.add("The program searches %d times. The maze and the verdict are those of search %d."
                    .formatted(searches.size(), index + 1));
        }
        Span span = span(recording, all, searches, index);
        GridLayers grids = new GridLayers(recording, found, search == null ? 1 : search.begin(), span);
        List<Layer> layers = all.stream().filter(grids::admit).toList();
        LayerReader reader = new LayerReader(recording, found.orientation(), grids.unmarked());
        return new Analysis(recording, found, layers, reader, verdict, searches.size(), span, notes);
    }

    /** A maze generator searches too, but on no maze. */
    private static List<Search> searches(Recording recording, LayerFinder finder, List<Layer> layers) {
        List<Search> searches = Search.group(new VisitsFinder(recording, finder).in(layers));
        List<Search> onMazes = searches.stream()
                .filter(search -> MazeFinder.hasMaze(search, layers, recording))
                .toList();
        return onMazes.isEmpty() ? searches : onMazes;
    }

    /** It reaches over the searches before and after, as long as they run on the same grid. */
    private static Span span(Recording recording, List<Layer> layers, List<Search> searches, int index) {
        int first = 1;
        int last = recording.total();
        for (int i = 0; i < searches.size(); i++) {
            Search other = searches.get(i);
            if (i != index && !MazeFinder.haveSameMaze(searches.get(index), other, layers, recording)) {
                first = i < index ? searches.get(i + 1).begin() : first;
                last = i > index ? Math.min(last, other.begin() - 1) : last;
            }
        }
        return new Span(first, last);
    }

    /** What a layer holds at the recording's step. Empty while it is out of reach, or belongs to another maze. */
    public Optional<Contents> read(Layer layer) {
        return span.contains(recording.step()) ? reader.read(layer) : Optional.empty();
    }
}
