package clew.format.text;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Alternatives;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has a text read: by its own grammar if it has one, and otherwise as a line drawing or a grid of symbols. */
public final class TextFamilies {

    private TextFamilies() {}

    public static Reading read(String text, ReadOptions options) {
        Source source = new Source(text);
        Family family = options.family() == null ? withOwnGrammar(source) : Family.parse(options.family());
        return switch (family) {
            case IMAGE -> throw new Refusal("This is no PNG, JPEG, GIF or BMP file, so it cannot be an image.");
            case JSON -> SaveFileReader.read(source);
            case MOVING_AI -> MovingAiReader.read(source, options);
            case WALL_TABLE -> WallTableReader.read(source);
            default -> readGrid(source, options);
        };
    }

    /** Whether the text says itself that it is a maze. */
    public static boolean hasOwnGrammar(Source source) {
        return withOwnGrammar(source) != Family.GRID;
    }

    private static Family withOwnGrammar(Source source) {
        if (SaveFileReader.recognises(source)) {
            return Family.JSON;
        }
        if (MovingAiReader.recognises(source)) {
            return Family.MOVING_AI;
        }
        return WallTableReader.recognises(source) ? Family.WALL_TABLE : Family.GRID;
    }

    private static Reading readGrid(Source source, ReadOptions options) {
        Alphabet alphabet = new Alphabet();
        Alternatives<Table> tables = new GridFinder(source, alphabet, options.layout())
                .grids()
                .orElseThrow(() -> new Refusal("No maze was found in this text. Clew looks for a grid of characters, "
                        + "numbers or words with a row to a line or a list, or for a line drawing such as +---+."));
        int chosen = chosen(tables, options.grid());
        Table found = tables.all().get(chosen).checked();
        List<String> notes = new ArrayList<>();
        Alternatives<String> grids = null;
        if (tables.all().size() > 1) {
            grids = new Alternatives<>(tables.all().stream().map(Table::place).toList(), chosen);
            notes.add("The text holds " + tables.all().size() + " grids. The one on " + found.place() + " was read.");
        }
        Table table = FrameStripper.cut(MarginTrimmer.cut(RulerStripper.cut(found, alphabet, notes), notes), notes);
        Surroundings around = new Surroundings(source, found);
        Family family = options.family() == null ? null : Family.parse(options.family());
        boolean drawn = LineDrawingReader.recognises(table);
        if (family == Family.LINES || family == Family.MICROMOUSE || (family == null && drawn)) {
            notes.addAll(around.notes());
            return LineDrawingReader.read(table.map(Line::trimmed), family, options, notes, grids);
        }
        try {
            return new GridReader(table, alphabet, options, notes).read(around, grids, drawn);
        } catch (UnclearLegend question) {
            throw question.among(grids);
        }
    }

    private static int chosen(Alternatives<Table> tables, @Nullable Integer number) {
        if (number != null && number > tables.all().size()) {
            throw Refusal.ofParameter(
                    "grid",
                    "is " + number + ", and this text holds only "
                            + tables.all().size() + ".");
        }
        return number == null ? tables.taken() : number - 1;
    }
}
