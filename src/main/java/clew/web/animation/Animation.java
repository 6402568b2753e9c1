package clew.web.animation;

import clew.draw.Gif;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.draw.Still;
import clew.format.PictureFormat;
import clew.run.address.Params;
import clew.run.cache.Footprint;
import clew.run.replay.Viewport;
import clew.shape.Graph;
import clew.shape.Shape;
import java.awt.Dimension;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * The file that a request asks for.
 *
 * @param speed a GIF's frames a second
 * @param slides whether a GIF shows whole slides, as a PDF always does
 * @param cells what each frame costs to draw, in square cells
 */
record Animation(FileType type, StepRange range, int speed, boolean slides, int cells) {
    private static final int MAX_FRAMES = 300;
    /** Of a maze that is shown in a window, every frame may have to be drawn and stored whole. */
    private static final int MAX_FRAMES_IF_WINDOWED = 100;
    /** A tile of another shape costs as much to draw as this many square cells, and so does a graph's edge. */
    private static final int TILE_CELLS = 3;

    private static final int EDGE_CELLS = 20;
    /** Browsers slow down a GIF that is faster. */
    private static final int MAX_SPEED = 50;

    /** With more steps than this to a frame, a window that follows the search shows no motion. */
    private static final int MAX_FOLLOWED = 4;

    private static final int USUAL_SECONDS = 12;
    private static final double SLIDE_SCALE = 0.5;

    enum FileType {
        GIF("image/gif", 480_000),
        PDF("application/pdf", 240_000);

        final String mediaType;

        /** In all its frames together. That is a few seconds' work, for which other large jobs wait. */
        final int maxCells;

        FileType(String mediaType, int maxCells) {
            this.mediaType = mediaType;
            this.maxCells = maxCells;
        }

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Animation parse(Params params, Footage footage) {
        FileType type = params.choice("format", FileType.values(), FileType::id).orElse(FileType.GIF);
        StepRange range = StepRange.parse(params, footage.total(), limit(footage, type));
        int usual = Math.max(2, Math.min(20, range.count() / USUAL_SECONDS));
        return new Animation(
                type, range, params.integer("speed", 1, MAX_SPEED, usual), params.flag("slides"), cells(footage));
    }

    /** The most frames or pages that a file of this footage can have. */
    static int limit(Footage footage, FileType type) {
        int most = Viewport.isWindowed(footage.shape()) ? MAX_FRAMES_IF_WINDOWED : MAX_FRAMES;
        return Math.max(2, Math.min(most, type.maxCells / cells(footage)));
    }

    private static int cells(Footage footage) {
        Shape shape = footage.shape();
        int edges = shape instanceof Graph graph ? graph.edges().size() : 0;
        int weight = shape.square().isPresent() ? 1 : TILE_CELLS;
        return footage.boards() * (weight * Viewport.corner(shape).size() + EDGE_CELLS * edges);
    }

    Footprint footprint() {
        return type == FileType.GIF ? Footprint.gif(range.count(), cells) : Footprint.slides(range.count(), cells);
    }

    String fileName(Footage footage) {
        return footage.id() + "-steps-" + range.from() + "-" + range.to() + "." + type.id();
    }

    List<String> warnings(Footage footage) {
        List<String> warnings = new ArrayList<>(range.omissions());
        warnings.addAll(PictureFormat.PDF.unprintable(footage.shape()));
        return warnings;
    }

    /** Works out one frame at a time, and says when it has drawn each. */
    void write(Footage footage, Runnable drawn, OutputStream out) throws IOException {
        if (type == FileType.PDF) {
            String title = footage.home().title() + ", steps " + range.from() + " to " + range.to();
            out.write(Pdf.write(title, frames(footage::slide, Footage.WIDTH, Footage.HEIGHT, drawn)));
        } else if (slides) {
            int width = (int) (SLIDE_SCALE * Footage.WIDTH);
            int height = (int) (SLIDE_SCALE * Footage.HEIGHT);
            Gif.write(frames(step -> footage.slide(step).onPage(width, height, 0), width, height, drawn), speed, out);
        } else {
            IntFunction<Still> still = range.every() > MAX_FOLLOWED ? footage::fromAfar : footage::still;
            Dimension size = still.apply(range.from()).size();
            IntFunction<Picture> picture = step -> still.apply(step).picture(size.width, size.height, 1);
            Gif.write(frames(picture, size.width, size.height, drawn), speed, out);
        }
    }

    private List<Picture> frames(IntFunction<Picture> atStep, int width, int height, Runnable drawn) {
        return range.steps()
                .mapToObj(step -> new Picture(width, height, "Step " + step, surface -> {
                    atStep.apply(step).drawing().accept(surface);
                    drawn.run();
                }))
                .toList();
    }
}
