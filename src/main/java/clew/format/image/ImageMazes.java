package clew.format.image;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.format.saved.Stamp;
import clew.format.svg.SvgPainter;
import clew.shape.Grid;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Reads a PNG, JPEG, GIF, BMP or SVG drawing of a square maze, in time linear in its pixels. */
public final class ImageMazes {
    /** An image this small can only be a pixel to a cell, however wide its corridors. */
    private static final int TINY = 64;

    /** The largest maze at a pixel to a cell, with room for a margin. */
    private static final int MAX_PIXEL_SIDE = Grid.MAX_SIDE + 200;

    private static final String NO_GRID = "This image is no clean grid: its edges do not line up in evenly spaced rows "
            + "and columns. Clew reads upright drawings of square mazes, not photographs.";

    private ImageMazes() {}

    public static boolean isImage(byte[] file) {
        return Decoder.format(file).isPresent();
    }

    /** How many pixels reading it will decode. */
    public static long pixels(byte[] file) {
        return Decoder.pixels(file, Decoder.format(file).orElseThrow());
    }

    public static Reading read(byte[] file, ReadOptions options) {
        return read(
                        Stamp.inPng(file, pixels(file)),
                        () -> Decoder.decode(file, Decoder.format(file).orElseThrow()),
                        options)
                .finish(Family.IMAGE);
    }

    /** Paints it, and reads that like any other picture. */
    public static Reading readSvg(String svg, ReadOptions options) {
        if (options.layout() == Layout.PIXEL) {
            throw new Refusal("An SVG has no pixels to be its cells. Choose another way under “Cells are drawn as”.");
        }
        try {
            Draft draft =
                    read(Stamp.inSvg(svg), () -> new Pixels(SvgPainter.paint(svg), 1, Pixels.Source.PAINTED), options);
            if (svg.contains("<text")) {
                draft.note("The SVG's text was left out.");
            }
            return draft.finish(Family.IMAGE);
        } catch (Refusal refusal) {
            // A question about the legend must reach the page as it is.
            throw refusal.getClass() == Refusal.class
                    ? new Refusal(String.valueOf(refusal.getMessage()).replace("This image", "This SVG image"))
                    : refusal;
        }
    }

    private static Draft read(Optional<Stamp> stamp, Supplier<Pixels> pixels, ReadOptions options) {
        if (options.family() != null && Family.parse(options.family()) != Family.IMAGE) {
            throw new Refusal("This file is an image, so it cannot be read as a family of text.");
        }
        return stamp.filter(own -> own.suits(options)).map(Stamp::draft).orElseGet(() -> draft(pixels.get(), options));
    }

    private static Draft draft(Pixels pixels, ReadOptions options) {
        List<InkChannel> inks = InkChannel.candidates(pixels, new Rectangle(pixels.width, pixels.height));
        if (inks.isEmpty()) {
            throw new Refusal("This image is all one shade, or nearly, so it shows no walls.");
        }
        InkChannel ink = inks.get(0);
        Layout wanted = options.layout();
        int side = Math.max(pixels.width, pixels.height);
        boolean couldBePixels =
                pixels.source == Pixels.Source.EXACT && (ink.crisp || side <= TINY) && side <= Grid.MAX_SIDE;
        boolean fine = ink.crisp && ink.isFine();
        GridSearch search = new GridSearch(pixels);
        Optional<DrawnMaze> scaled =
                search.find(inks, !fine).or(() -> wanted == Layout.BLOCK ? GridSearch.loose(ink) : Optional.empty());
        // Any image could be read as one pixel to a cell, so that is done only if the user asks, or if the pixels look
        // like a maze.
        if (scaled.isEmpty() && wanted != Layout.PIXEL && !(fine && side <= MAX_PIXEL_SIDE)) {
            Optional<Squares> loose =
                    pixels.lossy ? Optional.empty() : GridSearch.loose(ink).map(DrawnMaze::squares);
            if (loose.isPresent()) {
                throw new Refusal(
                        search.cause().orElse("This image fits a grid only if its corridors are many cells wide.")
                                + " To read it as " + loose.get().rows + " × " + loose.get().cols + " small squares, "
                                + choose(Layout.BLOCK));
            } else if (!couldBePixels || side > TINY) {
                throw new Refusal(search.cause().orElse(NO_GRID)
                        + (couldBePixels ? " If each pixel is a cell, " + choose(Layout.PIXEL) : ""));
            }
        }
        if (wanted == Layout.PIXEL && side > MAX_PIXEL_SIDE) {
            throw new Refusal("This image is too large for each pixel to be a cell: a maze has at most " + Grid.MAX_SIDE
                    + " cells a side.");
        }
        boolean perPixel = wanted == Layout.PIXEL || scaled.isEmpty();
        DrawnMaze board =
                perPixel ? DrawnMaze.read(ink, new PixelGrid(ink.across.pixels(), ink.down.pixels())) : scaled.get();
        Drafter drafter = new Drafter(board, pixels, options);
        Drafter usual = perPixel && scaled.isPresent() ? new Drafter(scaled.get(), pixels, options) : drafter;
        List<Layout> choices = new ArrayList<>();
        if (scaled.filter(DrawnMaze::thin).isPresent() || usual.fitsThin()) {
            choices.add(Layout.THIN);
        } else if (wanted == Layout.THIN && usual.isSettled()) {
            throw new Refusal("This image cannot be read as thin walls: its walls do not all stand between rooms.");
        }
        if (usual.fitsBlocks()) {
            choices.add(Layout.BLOCK);
        }
        if (wanted == Layout.PIXEL
                || (couldBePixels && scaled.filter(found -> found.pitch() > 1).isPresent())) {
            choices.add(Layout.PIXEL);
        }
        boolean thin = drafter.isSettled() && (wanted == Layout.THIN || (board.thin() && wanted != Layout.BLOCK));
        Draft draft = thin ? drafter.thin() : drafter.blocks();
        draft.layout(thin ? Layout.THIN : wanted == Layout.PIXEL ? Layout.PIXEL : Layout.BLOCK, choices);
        return draft;
    }

    private static String choose(Layout layout) {
        return "set “Cells are drawn as” to “" + layout.label() + "”.";
    }
}
