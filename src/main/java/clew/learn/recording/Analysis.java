package clew.learn.recording;

import clew.learn.recording.heap.EntryBudget;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.judge.Judgement;
import clew.learn.recording.judge.SearchContext;
import clew.learn.recording.judge.SearchJudge;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.LayerFinder;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.Choices;
import clew.learn.recording.search.FoundMaze;
import clew.learn.recording.search.MazeFinder;
import clew.learn.recording.search.RecordedSearch;
import clew.learn.recording.search.SearchFinder;
import clew.learn.recording.search.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that Clew concludes from a recording.
 *
 * @param layers those that can be drawn on the maze, single cells last
 * @param verdict null if the visits cannot be told
 * @param whyNoVerdict a sentence, or empty if there is a verdict
 * @param search which of the program's searches is shown, from 1
 * @param searches how many it makes
 * @param span the steps that belong to the maze that is shown
 * @param naming which way round the page and the verdict write a cell
 * @param notes how the maze and the visits were read
 */
public record Analysis(
        Recording recording,
        FoundMaze found,
        List<VariableLayer> layers,
        LayerReader reader,
        @Nullable Verdict verdict,
        String whyNoVerdict,
        int search,
        int searches,
        Span span,
        CellNaming naming,
        List<String> notes) {

    /** A wrong search is looked for among so many. */
    private static final int MAX_JUDGED = 8;

    public record Span(int first, int last) {

        public boolean contains(int step) {
            return step >= first && step <= last;
        }
    }

    /** One search, on its maze. */
    private record Heard(int index, MazeFinder mazes, FoundMaze found, Judgement judgement) {}

    /** Unless a search is chosen, it is about the first that goes wrong, or else the first. */
    public static Analysis of(Recording recording, Choices choices) {
        try {
            LayerFinder finder = new LayerFinder(recording);
            return of(recording, choices, finder, finder.find());
        } catch (EntryBudget.Spent tooMany) {
            Analysis bare = of(recording, choices, new LayerFinder(recording), List.of());
            String why = Judgement.none("the program's collections have more entries than it can follow")
                    .note();
            return new Analysis(
                    recording,
                    bare.found,
                    List.of(),
                    bare.reader,
                    null,
                    why,
                    1,
                    0,
                    bare.span,
                    bare.naming,
                    List.of(why));
        }
    }

    private static Analysis of(Recording recording, Choices choices, LayerFinder finder, List<VariableLayer> all) {
        List<RecordedSearch> searches = new SearchFinder(recording, finder, all).find();
        IntFunction<Heard> hear = index -> hear(recording, finder.source(), all, searches, index, choices);
        Heard shown = hear.apply(Math.max(0, Math.min(choices.search(), searches.size()) - 1));
        if (choices.search() == 0 && shown.judgement.isRight()) {
            shown = IntStream.range(1, Math.min(MAX_JUDGED, searches.size()))
                    .mapToObj(hear)
                    .filter(other -> !other.judgement.isRight())
                    .findFirst()
                    .filter(other -> other.judgement.verdict() != null)
                    .orElse(shown);
        }
        FoundMaze found = shown.found;
        Verdict judged = shown.judgement.verdict();
        CellNaming naming = CellNaming.of(found.orientation(), all, searches, finder.source());
        Verdict verdict = judged == null ? null : judged.reworded(naming::in);
        List<String> notes = new ArrayList<>();
        if (recording.ending().isFinished() && !recording.ending().message().isBlank()) {
            notes.add(recording.ending().sentence());
        }
        if (naming.columnFirst()) {
            notes.add(naming.sentence());
        }
        found.notes().forEach(note -> notes.add(naming.in(note)));
        notes.add(shown.judgement.note());
        if (searches.size() > 1) {
            notes.add("The program searches %d times. The maze and the verdict are those of search %d."
                    .formatted(searches.size(), shown.index + 1));
        }
        Span span = span(recording, searches, shown);
        int begin = searches.isEmpty() ? 1 : searches.get(shown.index).begin();
        GridLayers grids = new GridLayers(recording, found, begin, span);
        List<VariableLayer> layers = all.stream()
                .filter(grids::admit)
                .filter(new StrayLayers(recording, found, finder.traffics())::admit)
                .toList();
        LayerReader reader = new LayerReader(recording, found.orientation(), grids.unmarked());
        String why = verdict == null ? shown.judgement.note() : "";
        return new Analysis(
                recording, found, layers, reader, verdict, why, shown.index + 1, searches.size(), span, naming, notes);
    }

    private static Heard hear(
            Recording recording,
            SourceText source,
            List<VariableLayer> layers,
            List<RecordedSearch> searches,
            int index,
            Choices choices) {
        RecordedSearch search = searches.isEmpty() ? null : searches.get(index);
        MazeFinder mazes = new MazeFinder(recording, source, layers, search, choices);
        FoundMaze found = mazes.find();
        Judgement judgement;
        if (search == null) {
            judgement = Judgement.none("it found no frontier, recursion or marks that the visits go through");
        } else if (!found.known()) {
            judgement = Judgement.none("it has no maze to check the visits on");
        } else {
            List<RecordedSearch> others = IntStream.range(0, searches.size())
                    .filter(i -> i != index)
                    .mapToObj(searches::get)
                    .toList();
            judgement = new SearchJudge(new SearchContext(recording, source, layers, search, others, found, choices))
                    .judge();
        }
        return new Heard(index, mazes, found, judgement);
    }

    /**
     * The steps that belong to the maze on show. They include the searches before and after it, as long as those run on
     * the same grid.
     */
    private static Span span(Recording recording, List<RecordedSearch> searches, Heard shown) {
        int first = shown.index;
        while (first > 0 && shown.mazes.shares(searches.get(first - 1))) {
            first--;
        }
        int next = shown.index + 1;
        while (next < searches.size() && shown.mazes.shares(searches.get(next))) {
            next++;
        }
        return new Span(
                first == 0 ? 1 : searches.get(first).begin(),
                next < searches.size() ? searches.get(next).begin() - 1 : recording.total());
    }

    /** What a layer holds at the recording's step. Empty while it is out of reach, or belongs to another maze. */
    public Optional<Contents> read(VariableLayer layer) {
        return span.contains(recording.step()) ? reader.read(layer) : Optional.empty();
    }
}
