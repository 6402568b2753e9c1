package clew.format;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import clew.Refusal;
import clew.format.graph.GraphFamilies;
import clew.format.image.ImageMazes;
import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemInput;
import clew.format.problem.ProblemLegend;
import clew.format.problem.ProblemReader;
import clew.format.reading.Family;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.svg.SvgPainter;
import clew.format.text.Source;
import clew.format.text.TextFamilies;
import clew.shape.Grid;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.io.input.BOMInputStream;

/** Opens a maze file of any {@link Family}, which it decides from the content. It answers or throws a Refusal. */
public final class MazeReader {
    public static final int MAX_BYTES = 20 * 1024 * 1024;

    /** The tables of colours that reading a picture needs, whatever its size. */
    private static final int IMAGE_TABLES = 4 * 1024 * 1024;

    private static final int MAX_PIXEL_CELLS = 2250 * 2250;

    private MazeReader() {}

    /** About the most heap that reading the file takes: a pixel may be eight bytes, and text is copied and split. */
    public static long workingBytes(byte[] file) {
        if (ImageMazes.isImage(file)) {
            // Where each pixel is a cell, telling walls from floor takes more than decoding did.
            long pixels = ImageMazes.pixels(file);
            return IMAGE_TABLES + file.length + Math.max(10 * pixels, 14 * Math.min(pixels, MAX_PIXEL_CELLS));
        }
        if (SvgPainter.isSvg(text(Arrays.copyOf(file, Math.min(file.length, 4 * SvgPainter.OPENING_LENGTH))))) {
            // However short it is, it is painted at full size, or may carry the largest maze.
            return IMAGE_TABLES + 8L * file.length + 10L * Grid.MAX_SIDE * Grid.MAX_SIDE;
        }
        // A byte may stand for a cell, but there are only so many cells however long the file is.
        return 8L * file.length
                + Math.max(
                        10L * Math.min(file.length, Grid.MAX_SIDE * Grid.MAX_SIDE), GraphFamilies.workingBytes(file));
    }

    public static Reading read(byte[] file, ReadOptions options) {
        requireWithinLimit(file.length);
        return ImageMazes.isImage(file) ? ImageMazes.read(file, options) : read(text(file), options);
    }

    public static Reading read(String text, ReadOptions options) {
        requireWithinLimit(text.length());
        return SvgPainter.isSvg(text) ? ImageMazes.readSvg(text, options) : GraphFamilies.read(text, options);
    }

    /** The input of a problem with this legend. A picture or a save file says itself what its cells are. */
    public static ProblemInput read(byte[] file, ReadOptions options, ProblemLegend legend, ChosenEnds ends) {
        requireWithinLimit(file.length);
        if (!ImageMazes.isImage(file)) {
            String text = text(file);
            if (!SvgPainter.isSvg(text) && !TextFamilies.hasOwnGrammar(new Source(text))) {
                return ProblemReader.read(text, legend.with(options), ends);
            }
        }
        return ProblemReader.adopt(read(file, options), ends);
    }

    private static void requireWithinLimit(int length) {
        if (length > MAX_BYTES) {
            throw new Refusal("This file is larger than the limit of 20 MB.");
        }
    }

    private static String text(byte[] file) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(file)
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
                .get()) {
            String charset = Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8");
            return new String(in.readAllBytes(), charset);
        } catch (IOException inMemory) {
            throw new UncheckedIOException(inMemory);
        }
    }
}
