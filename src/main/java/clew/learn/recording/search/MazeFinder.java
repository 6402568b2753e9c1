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
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.Orientation;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a search's maze: in the file that came with the recording, or else in the program's own grid. It never refuses. */
public final class MazeFinder {

    private static final int LARGEST_EMPTY_SIDE = 101;
    private static final int TRIES = 40;

    private final Recording recording;
    private final List<Layer> layers;
    private final @Nullable Search search;
    private final Choices choices;
    private final Orienter orienter;
    private final List<String> notes = new ArrayList<>();
    private Legend unclear = Legend.NONE;

    public MazeFinder(Recording recording, List<Layer> layers, @Nullable Search search, Choices choices) {
        this.recording = recording;
        this.layers = layers;
        this.search = search;
        this.choices = choices;
        orienter = new Orienter(recording, search == null ? List.of() : search.candidates());
    }

    /** Whether the program has a maze of its own as this search begins. A generator begins on solid rock, and has none. */
    public static boolean hasMaze(Search search, List<Layer> layers, Recording recording) {
        return ownGrid(search, layers, recording).filter(OwnGrid::hasPattern).isPresent();
    }

    public static boolean haveSameMaze(Search one, Search other, List<Layer> layers, Recording recording) {
        return ownGrid(one, layers, recording)
                .map(OwnGrid::cells)
                .equals(ownGrid(other, layers, recording).map(OwnGrid::cells));
    }

    /** Just before a search begins, nothing is marked yet. Without a search, any step will do. */
    private static Optional<OwnGrid> ownGrid(@Nullable Search search, List<Layer> layers, Recording recording) {
        IntStream steps = search == null
                ? IntStream.range(0, TRIES).map(i -> (int) ((long) recording.total() * (TRIES - i) / TRIES))
                : IntStream.of(search.begin() - 1, search.main().cells().get(0).step());
        return steps.boxed()
                .flatMap(step -> {
                    recording.seek(step);
                    return OwnGrid.find(layers, recording).stream();
                })
                .findFirst();
    }

    public FoundMaze find() {
        return fromFile().or(this::fromOwnGrid).orElseGet(this::empty);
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
            notes.add("The maze is the file that came with the program.");
            notes.addAll(reading.remarks());
            return Optional.of(withEnds(reading, orienter.on(reading.maze(), choices.swap()), null));
        } catch (Refusal refusal) {
            unclear = refusal instanceof UnclearLegend question ? question.legend() : Legend.NONE;
            notes.add("The maze file was not used. " + refusal.getMessage());
            return Optional.empty();
        }
    }

    private Optional<FoundMaze> fromOwnGrid() {
        return ownGrid(search, layers, recording).flatMap(own -> {
            SymbolGrid grid = own.symbols();
            Orientation orientation = orienter.on(grid, choices.swap());
            notes.add("The maze is the program's own grid, " + own.layer().name() + ".");
            try {
                Map<String, Role> roles = OwnLegend.roles(
                        grid, visits(orientation), choices.legend().roles());
                Reading reading = Legends.draft(grid, roles, ReadOptions.DEFAULT, List.of())
                        .finish(Family.GRID);
                return Optional.of(withEnds(reading, orientation, own));
            } catch (Refusal refusal) {
                unclear = refusal instanceof UnclearLegend question ? question.legend() : grid.legend(Map.of());
                notes.add(String.valueOf(refusal.getMessage()));
                return Optional.empty();
            }
        });
    }

    private FoundMaze withEnds(Reading reading, Orientation orientation, @Nullable OwnGrid own) {
        reading.legend().sentence().ifPresent(notes::add);
        recording.seek(
                search == null
                        ? recording.total()
                        : search.main().cells().get(0).step());
        Maze maze = new EndsFinder(recording, layers, orientation, search).place(reading, choices, notes);
        return new FoundMaze(maze, reading.legend(), orientation, own, true, notes);
    }

    private List<Spot> visits(Orientation orientation) {
        return search == null
                ? List.of()
                : search.candidates().stream()
                        .filter(visits -> search.marks().isEmpty() || !visits.isFrontier())
                        .flatMap(visits -> visits.cells().stream())
                        .map(visit -> orientation.spot(visit.pair()))
                        .toList();
    }

    /** As large as the cells that the program names, so that its layers can still be watched. */
    private FoundMaze empty() {
        Orientation orientation = orienter.withoutMaze(choices.swap());
        List<Spot> spots = visits(orientation);
        Maze maze = MazeBuilder.open(new Grid(side(spots, Spot::row), side(spots, Spot::col)), Walls.BLOCK)
                .build(List.of(), List.of());
        notes.add("Clew found no maze, so the board is empty. Name the maze's file with --maze.");
        return new FoundMaze(maze, unclear, orientation, null, false, notes);
    }

    private static int side(List<Spot> spots, ToIntFunction<Spot> place) {
        return Math.max(
                2,
                Math.min(
                        LARGEST_EMPTY_SIDE, spots.stream().mapToInt(place).max().orElse(7) + 1));
    }
}
