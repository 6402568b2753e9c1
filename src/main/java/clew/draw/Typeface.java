package clew.draw;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Liberation Sans, which PDFBox ships, with Latin, Greek and Cyrillic letters. Its outlines are read from the file
 * itself, since Java's own font machinery fails on a machine that has no fonts.
 */
public final class Typeface {
    /** The height of a digit or a capital, as a share of the size. */
    public static final double CAP_HEIGHT = 0.69;

    private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    private static final TrueTypeFont FONT = open();
    private static final Map<Integer, Glyph> GLYPHS = new HashMap<>();

    /** At size 1, with y growing downward from the baseline. */
    record Glyph(int id, Shape outline, double advance) {}

    private Typeface() {}

    /** A copy of the font for one user: reading it is not thread-safe. */
    static TrueTypeFont open() {
        try (InputStream in = Objects.requireNonNull(PDDocument.class.getResourceAsStream(FILE), FILE)) {
            TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in));
            font.setEnableGsub(false); // ligatures would make a PDF's text differ from the other formats'
            return font;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the character comes out right. Letters are set left to right, so Hebrew would not. */
    public static boolean canPrint(int character) {
        return glyph(character).id() != 0
                && Character.getType(character) != Character.FORMAT
                && Character.getDirectionality(character) != Character.DIRECTIONALITY_RIGHT_TO_LEFT;
    }

    public static boolean canPrint(String text) {
        return text.codePoints().allMatch(Typeface::canPrint);
    }

    /** Splits a text into runs that can be printed, and single characters that cannot. */
    static List<String> runs(String text) {
        List<String> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (int character : text.codePoints().toArray()) {
            if (canPrint(character)) {
                run.appendCodePoint(character);
            } else {
                runs.addAll(List.of(run.toString(), Character.toString(character)));
                run.setLength(0);
            }
        }
        runs.add(run.toString());
        runs.removeIf(String::isEmpty);
        return runs;
    }

    /** A character at size 1, with y growing downward from the baseline. */
    public static Shape outline(int character) {
        return glyph(character).outline();
    }

    /** A character that cannot be printed takes a square. */
    public static double width(String text, double size) {
        return size
                * text.codePoints()
                        .mapToDouble(character ->
                                canPrint(character) ? glyph(character).advance() : 1)
                        .sum();
    }

    /** The largest size, up to the one given, at which the text fits a width. */
    public static double fit(String text, double size, double width) {
        return Math.min(size, width / width(text, 1));
    }

    /** Breaks a text at spaces into lines that fit a width. */
    public static List<String> wrap(String text, double size, double width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        // A cell's name, "(2, 11)", stays in one piece, and so does "g = 3".
        for (String word : text.split("(?<! =) (?![0-9]+\\)|= )", -1)) {
            if (!line.isEmpty() && width(line + " " + word, size) > width) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(line);
        return lines;
    }

    static synchronized Glyph glyph(int character) {
        try {
            int id = FONT.getUnicodeCmapLookup().getGlyphId(character);
            Glyph glyph = GLYPHS.get(id);
            if (glyph == null) {
                double unit = 1.0 / FONT.getUnitsPerEm();
                GlyphData data = FONT.getGlyph().getGlyph(id);
                Shape outline = data == null ? new Path2D.Float() : data.getPath();
                glyph = new Glyph(
                        id,
                        AffineTransform.getScaleInstance(unit, -unit).createTransformedShape(outline),
                        FONT.getAdvanceWidth(id) * unit);
                GLYPHS.put(id, glyph);
            }
            return glyph;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
