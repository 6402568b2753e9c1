package clew.learn.recording.layer;

import clew.learn.check.Spot;
import java.util.Set;

/** Which way round a program writes its cells: in the styles named here, the column comes first. */
public record Orientation(Set<CellReader.Style> columnFirst) {

    public Spot spot(CellReader.Pair pair) {
        return columnFirst.contains(pair.style()) ? new Spot(pair.second(), pair.first()) : pair.asWritten();
    }
}
