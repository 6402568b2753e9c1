package clew.learn.recording.layer;

import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Value;
import clew.learn.recording.layer.VariableSamples.Sighting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sorts a recording's variables by their form: a cell, a collection of cells, a grid, or none of these. */
public final class LayerFinder {

    private static final int MAX_LAYERS = 40;

    private final Recording recording;
    private final SourceText source;
    private final TrafficCache traffics;

    public LayerFinder(Recording recording) {
        this.recording = recording;
        source = new SourceText(recording);
        traffics = new TrafficCache(source, recording.allowance());
    }

    public SourceText source() {
        return source;
    }

    public TrafficCache traffics() {
        return traffics;
    }

    /** In the order in which they first appear, with single cells last. Grids that never change are among them. */
    public List<VariableLayer> find() {
        GridForms grids = new GridForms(source, traffics);
        CollectionForms collections = new CollectionForms(recording.language(), source, traffics);
        List<VariableLayer> layers = new ArrayList<>();
        List<Sighting> others = new ArrayList<>();
        for (Sighting sighting : VariableSamples.of(recording, source)) {
            if (sighting.values().stream().filter(HeapObject.class::isInstance).count() > 1) {
                sighting.holders()
                        .forEach(holder ->
                                traffics.followCopies(holder, sighting.place().last()));
            }
            List<VariableLayer> found = grids.of(sighting);
            if (found.isEmpty()) {
                found = collections.of(sighting).stream().toList();
            }
            layers.addAll(found);
            if (found.isEmpty()) {
                others.add(sighting);
            }
        }
        others.forEach(sighting -> cell(sighting, collections).ifPresent(layers::add));
        return layers.stream().limit(MAX_LAYERS).toList();
    }

    /** An entry that was taken out of a collection is read as it was in there. */
    private static Optional<VariableLayer> cell(Sighting sighting, CollectionForms collections) {
        Optional<CellReader> asEntry = sighting.values().stream()
                .flatMap(value -> collections.readerOf(value).stream())
                .findFirst();
        CellReader reader = asEntry.orElse(CellReader.PLAIN);
        List<Value> held = sighting.values().stream()
                .filter(value -> (asEntry.isEmpty() ? CellReader.exact(value) : reader.read(value)) != null)
                .toList();
        String name = sighting.place().name();
        if (2 * held.size() <= sighting.values().size()
                || Cells.areOffsets(reader.spots(held), name)
                || NameHints.isSize(name)) {
            return Optional.empty();
        }
        return Optional.of(new VariableLayer(
                sighting.place(), LayerKind.CELL, new VariableLayer.OneCell(reader, sighting.style()), held));
    }
}
