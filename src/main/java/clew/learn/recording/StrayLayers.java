package clew.learn.recording;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.TrafficCache;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.FoundMaze;
import clew.shape.Shape;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Leaves out pairs that are never on the maze, such as its size, a window's, or a colour's numbers. */
record StrayLayers(Recording recording, FoundMaze found, TrafficCache traffics) {

    private static final int SAMPLES = 200;

    /** A start or a goal outside the maze is a bug that is worth seeing. */
    boolean admit(VariableLayer layer) {
        recording.seek(recording.total());
        if (!found.known() || NameHints.isStart(layer.name()) || NameHints.isGoal(layer.name())) {
            return true;
        } else if (layer.form() instanceof VariableLayer.OneCell one) {
            return anyInside(layer.samples().stream().map(one::read));
        } else if (layer.form() instanceof VariableLayer.ManyCells many) {
            return anyInside(layer.samples().stream().flatMap(traffics::members).map(many.reader()::read));
        }
        return true;
    }

    private boolean anyInside(Stream<CellReader.@Nullable Pair> pairs) {
        return pairs.limit(SAMPLES)
                .anyMatch(pair -> pair != null
                        && found.orientation().spot(pair).cell(found.maze().shape()) != Shape.NONE);
    }
}
