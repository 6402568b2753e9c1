package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.Orientation;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.shape.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a maze that is no list of rows: a map from each cell to its symbol, or a collection of its walls or its open cells. */
record KeyedMaze(RecordedSearch search, Recording recording, Orientation orientation) {

    private static final int MAX_SIDE = 500;
    private static final String WALL = "wall";
    private static final String OPEN = "open";

    /** The recording stands at the search's first visit. */
    static Optional<OwnGrid> at(
            RecordedSearch search, List<VariableLayer> layers, Recording recording, SourceText source) {
        KeyedMaze maze = new KeyedMaze(search, recording, new OrientationFinder(source, search).withoutMaze(false));
        LayerReader reader = new LayerReader(recording, maze.orientation, Map.of());
        return layers.stream()
                .filter(layer -> layer.form() instanceof VariableLayer.ManyCells && isNamed(layer.name()))
                .filter(layer -> search.candidates().stream()
                        .noneMatch(visits -> visits.drives() && visits.layer().equals(layer)))
                .flatMap(layer -> reader.read(layer).flatMap(contents -> maze.read(layer, contents)).stream())
                .findFirst();
    }

    private static boolean isNamed(String name) {
        return NameHints.isMaze(name) || NameHints.isWall(name) || NameHints.isFloor(name);
    }

    private Optional<OwnGrid> read(VariableLayer layer, Contents contents) {
        boolean isMap = contents.value() instanceof HeapObject map && map.kind() == HeapObject.Kind.MAP;
        boolean ofWalls = NameHints.isWall(layer.name());
        Map<Spot, String> symbols = new HashMap<>();
        for (Contents.Item item : contents.items()) {
            if (isMap && item.detail() instanceof HeapObject) {
                return Optional.empty(); // neighbours or nodes, which may stand for thin walls
            }
            symbols.put(item.spot(), ofWalls ? WALL : isMap ? OwnGrid.symbol(item.detail(), recording) : OPEN);
        }
        Spot start = orientation.spot(search.main().first().pair());
        if (symbols.size() < 2 || symbols.containsKey(start) == ofWalls) {
            return Optional.empty();
        }
        Stream<Spot> walked = ofWalls ? search.trodden().stream().map(orientation::spot) : Stream.empty();
        List<Spot> known = Stream.concat(symbols.keySet().stream(), walked).toList();
        int rows = known.stream().mapToInt(Spot::row).max().orElse(0) + 1;
        int cols = known.stream().mapToInt(Spot::col).max().orElse(0) + 1;
        if (Math.min(rows, cols) < 2
                || Math.max(rows, cols) > MAX_SIDE
                || symbols.keySet().stream().anyMatch(spot -> spot.row() < 0 || spot.col() < 0)) {
            return Optional.empty();
        }
        Grid size = new Grid(rows, cols);
        if (ofWalls) {
            size = withLastCells(size);
        }
        Grid board = size;
        return OwnGrid.of(
                layer,
                contents.value(),
                board,
                cell -> symbols.getOrDefault(Spot.of(board, cell), ofWalls ? OPEN : WALL));
    }

    /** Walls do not say how large the maze is, and a search need not go on from the cells at its far edge. */
    private Grid withLastCells(Grid size) {
        List<Spot> reached = search.main().source() == Visits.Source.FRONTIER
                ? search.main().pushes().stream()
                        .map(push -> orientation.spot(push.pair()))
                        .toList()
                : List.of();
        return new Grid(
                size.rows() + (reached.stream().anyMatch(spot -> spot.row() == size.rows()) ? 1 : 0),
                size.cols() + (reached.stream().anyMatch(spot -> spot.col() == size.cols()) ? 1 : 0));
    }
}
