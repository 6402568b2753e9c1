package clew.learn.recording;

import clew.learn.check.Spot;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Orientation;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.RecordedSearch;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Clew names a cell the way round that the program does, so that its words agree with the variables beside them. */
public record CellNaming(boolean columnFirst) {

    private static final Pattern CELL = Pattern.compile("\\((-?\\d+), (-?\\d+)\\)");

    static CellNaming of(
            Orientation orientation, List<VariableLayer> layers, List<RecordedSearch> searches, SourceText source) {
        boolean yFirst = source.writesYFirst();
        return new CellNaming(Stream.concat(
                        searches.stream().map(search -> search.main().first().pair()),
                        layers.stream()
                                .flatMap(layer -> layer.form() instanceof VariableLayer.OneCell one
                                        ? layer.samples().stream()
                                                .map(one::read)
                                                .filter(Objects::nonNull)
                                        : Stream.empty()))
                .map(CellReader.Pair::style)
                // The fields x and y are always read x first, so a program that writes y first reverses their order.
                .anyMatch(style ->
                        orientation.columnFirst().contains(style) != (yFirst && style == CellReader.Style.X_Y)));
    }

    public String name(Spot spot) {
        return (columnFirst ? spot.swapped() : spot).name();
    }

    /** For Clew's own sentences, which name the row first. */
    public String in(String text) {
        return columnFirst ? CELL.matcher(text).replaceAll("($2, $1)") : text;
    }

    public String sentence() {
        return "Cells are " + (columnFirst ? "(column, row)" : "(row, column)") + ", as in the program.";
    }
}
