package clew.format.text;

import clew.format.reading.Alternatives;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Thin walls drawn in characters. A micromouse maze is such a drawing with a rule of its own for the ends. */
final class LineDrawingReader {

    private LineDrawingReader() {}

    /** A + or a - alone is a symbol like any other. It takes two kinds of stroke to draw lines. */
    static boolean recognises(Table table) {
        CharacterCounts symbols = new CharacterCounts(table.rows());
        int across = symbols.count(Strokes.ACROSS + "_");
        boolean upright = symbols.count(Strokes.UPRIGHT) > 1
                || (symbols.of('+') > 3
                        && table.rows().stream().noneMatch(row -> row.text().contains("++")));
        return table.isCharacters()
                && across > 0
                && upright
                && 3 * symbols.count(Strokes::isStroke) > symbols.total() - symbols.of(' ');
    }

    /** @param asked null to decide from the marks */
    static Reading read(
            Table table,
            @Nullable Family asked,
            ReadOptions options,
            List<String> notes,
            @Nullable Alternatives<String> grids) {
        CharacterCounts symbols = new CharacterCounts(table.rows());
        List<Line> lines = table.rows().stream().filter(row -> row.length() > 0).toList();
        boolean underscores = symbols.of('_') > symbols.count(Strokes.ACROSS);
        Draft draft = underscores ? UnderscoreDrawing.read(lines, options) : PostDrawing.read(lines, options);
        notes.forEach(draft::note);
        draft.grids(grids);
        boolean roundPosts = symbols.count("oO") >= 4 && symbols.count("+" + Strokes.BOX) == 0;
        boolean goalArea = symbols.count("Ss") == 1 && symbols.count("Gg") > 1;
        Family family = asked != null ? asked : roundPosts || goalArea ? Family.MICROMOUSE : Family.LINES;
        if (family == Family.MICROMOUSE) {
            draft.micromouseEnds();
        }
        return draft.finish(family, List.of(Family.GRID, Family.LINES, Family.MICROMOUSE));
    }
}
