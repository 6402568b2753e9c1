package clew.learn.recording.search;

import clew.Refusal;
import clew.format.MazeReader;
import clew.format.legend.Legends;
import clew.format.legend.SymbolGrid;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Family;
import clew.format.reading.Legend;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.Orientation;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a search's maze: in the file that came with the recording, or else in the program's own grid. It never refuses. */
public final class MazeFinder {

    private static final int LARGEST_EMPTY_SIDE = 101;

    private final Recording recording;
    private final SourceText source;
    private final List<VariableLayer> layers;
    private final @Nullable RecordedSearch search;
    private final Choices choices;
    private final OrientationFinder orienter;
    private final Optional<OwnGrid> ownGrid;
    private final List<String> refusals = new ArrayList<>();
    private Legend unclear = Legend.NONE;

    public MazeFinder(
            Recording recording,
            SourceText source,
            List<VariableLayer> layers,
            @Nullable RecordedSearch search,
            Choices choices) {
        this.recording = recording;
        this.source = source;
        this.layers = layers;
        this.search = search;
        this.choices = choices;
        orienter = new OrientationFinder(source, search);
        ownGrid = new GridChooser(recording, source, layers).of(search);
    }

    /** Whether another search runs on the same grid. */
    public boolean shares(RecordedSearch other) {
        return ownGrid.map(OwnGrid::cells)
                .equals(new GridChooser(recording, source, layers).of(other).map(OwnGrid::cells));
    }

    public FoundMaze find() {
        Optional<FoundMaze> file = fromFile();
        if (file.isPresent()
                && ownGrid.filter(own -> isResized(own, file.get())).isEmpty()) {
            return file.get();
        }
        // Of the file and the program's own grid, take the one that the visits fit better. They can differ, since a
        // program may put a border round the maze, or take the characters of thin walls as its cells.
        return Stream.of(file, ownGrid.flatMap(this::fromOwnGrid))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(
                        found -> OrientationFinder.fit(found.maze(), trodden(found.orientation()))))
                .orElseGet(this::empty);
    }

    private static boolean isResized(OwnGrid own, FoundMaze file) {
        return !own.symbols().grid().equals(file.maze().grid());
    }

    private Optional<FoundMaze> fromFile() {
        byte[] file = recording.mazeFile();
        if (file.length == 0) {
            return Optional.empty();
        }
        try {
            Reading reading = MazeReader.read(file, choices.legend());
            if (!reading.maze().isSquare() || !reading.maze().isPlain()) {
                throw new Refusal("A program is shown on a maze of squares, with one start and no keys or heights.");
            }
            List<String> notes = new ArrayList<>(List.of("The maze is the file that came with the program."));
            notes.addAll(reading.remarks());
            return Optional.of(withEnds(reading, orienter.on(reading.maze(), choices.swap()), null, notes));
        } catch (Refusal refusal) {
            unclear = refusal instanceof UnclearLegend question ? question.legend() : Legend.NONE;
            refusals.add("The maze file was not used. " + refusal.getMessage());
            return Optional.empty();
        }
    }

    private Optional<FoundMaze> fromOwnGrid(OwnGrid whole) {
        Orientation orientation = whole.layer().form() instanceof VariableLayer.Rows
                ? orienter.on(whole.symbols(), choices.swap())
                : orienter.withoutMaze(choices.swap());
        List<Spot> reached = reached(orientation);
        OwnGrid own = whole.cropped(reached);
        SymbolGrid grid = own.symbols();
        List<String> notes = new ArrayList<>(refusals);
        notes.add("The maze is the program's own grid, " + own.layer().name() + ".");
        try {
            boolean weighs = search != null && search.main().layer().kind() == LayerKind.HEAP;
            Map<String, Role> roles = OwnLegend.of(grid, trodden(orientation), reached)
                    .roles(choices.legend().roles(), weighs);
            Reading reading =
                    Legends.draft(grid, roles, ReadOptions.DEFAULT, List.of()).finish(Family.GRID);
            return Optional.of(withEnds(reading, orientation, own, notes));
        } catch (Refusal refusal) {
            unclear = refusal instanceof UnclearLegend question ? question.legend() : grid.legend(Map.of());
            refusals.add("The program's grid " + own.layer().name() + " was not used. " + refusal.getMessage());
            return Optional.empty();
        }
    }

    private FoundMaze withEnds(Reading reading, Orientation orientation, @Nullable OwnGrid own, List<String> notes) {
        reading.legend().sentence().ifPresent(notes::add);
        EndsFinder.Placed placed = new EndsFinder(
                        new LayerReader(recording, orientation, Map.of()), source, layers, search)
                .place(reading, choices, own == null);
        notes.add(placed.note());
        return new FoundMaze(
                placed.maze(), reading.legend(), orientation, own, true, placed.goalKnown(), placed.arrival(), notes);
    }

    private List<Spot> trodden(Orientation orientation) {
        return search == null
                ? List.of()
                : search.trodden().stream().map(orientation::spot).toList();
    }

    /** The cells that the search queues or marks. A recursion is called for walls too, so its calls say nothing. */
    private List<Spot> reached(Orientation orientation) {
        if (search == null) {
            return List.of();
        }
        Stream<Visits.Visit> marked = search.marks().stream().flatMap(marks -> marks.visits().cells().stream());
        return Stream.concat(
                        trodden(orientation).stream(),
                        Stream.concat(search.main().pushes().stream(), marked)
                                .map(visit -> orientation.spot(visit.pair())))
                .toList();
    }

    /** As large as the cells that the program names, so that its layers can still be watched. */
    private FoundMaze empty() {
        Orientation orientation = orienter.withoutMaze(choices.swap());
        List<Spot> spots = reached(orientation);
        Maze maze = MazeBuilder.open(new Grid(side(spots, Spot::row), side(spots, Spot::col)), Walls.BLOCK)
                .build(List.of(), List.of());
        List<String> notes = new ArrayList<>(refusals);
        notes.add("Clew found no maze, so the board is empty. Name the maze's file with --maze.");
        return new FoundMaze(maze, unclear, orientation, null, false, false, 0, notes);
    }

    private static int side(List<Spot> spots, ToIntFunction<Spot> place) {
        int largest = spots.stream().mapToInt(place).max().orElse(7);
        return Math.max(2, Math.min(LARGEST_EMPTY_SIDE, largest + 1));
    }
}
