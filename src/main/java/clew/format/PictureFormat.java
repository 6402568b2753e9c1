package clew.format;

import clew.draw.BoardDrawing;
import clew.draw.Looks;
import clew.draw.Palette;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.draw.Slide;
import clew.draw.Typeface;
import clew.format.saved.Stamp;
import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.view.CellState;
import clew.view.Frame;
import clew.view.Painter;
import clew.view.View;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** The formats in which a maze, or a step of a run, is a picture. */
public enum PictureFormat {
    SVG("svg", "image/svg+xml"),
    PNG("png", "image/png"),
    PDF("pdf", "application/pdf");

    /** The size that a small maze is drawn to, in pixels. */
    private static final int USUAL_SIDE = 1200;

    private static final int MAX_PITCH = 48;
    private static final int GRAPH_PITCH = 80;

    /** What Clew's own image reader takes. */
    private static final int MAX_PIXELS = 25_000_000;

    private static final double A4_SHORT = 595.28;
    private static final double A4_LONG = 841.89;
    private static final double PAGE_MARGIN = 42;

    private final String id;
    private final String mediaType;

    PictureFormat(String id, String mediaType) {
        this.id = id;
        this.mediaType = mediaType;
    }

    /** Also the file's extension. */
    public String id() {
        return id;
    }

    public String mediaType() {
        return mediaType;
    }

    /** A sentence on the nodes' names that this format cannot show as they are, if there are any. */
    public List<String> unprintable(Shape shape) {
        if (this == SVG || !(shape instanceof Graph graph)) {
            return List.of();
        }
        return graph.cells()
                .mapToObj(graph::name)
                .filter(name -> !Typeface.canPrint(name))
                .limit(1)
                .map(name -> "The font lacks characters of names such as “" + name
                        + "”, so boxes with their Unicode numbers stand in. An SVG keeps them.")
                .toList();
    }

    /** Sentences that say why a file of this format could not be opened again. */
    public List<String> losses(int length) {
        if (this == PDF) {
            return List.of("Clew cannot open this format again.");
        }
        return length > MazeReader.MAX_BYTES
                ? List.of("This file is past the 20 MB that Clew opens. A PNG or a save file is smaller.")
                : List.of();
    }

    /** With an empty route, the file holds no trace of a solution. A PDF is one A4 page. */
    public byte[] write(Maze maze, List<Integer> route) {
        Looks looks = Looks.of(maze, Painter.of(maze).withRoute(route, CellState.ROUTE));
        Picture picture = picture(looks, maze.toString());
        if (this != PDF) {
            return write(picture, Stamp.of(maze));
        }
        boolean wide = picture.width() > 1.1 * picture.height();
        return write(picture.onPage(wide ? A4_LONG : A4_SHORT, wide ? A4_SHORT : A4_LONG, PAGE_MARGIN), Stamp.of(maze));
    }

    /** One step as a 1920×1080 slide, headed by a title such as the algorithm's name. It shows the frame's window. */
    public byte[] write(String title, Frame frame, View view) {
        Slide slide = new Slide(title, frame, view);
        return write(slide.picture(), Stamp.of(slide.looks()));
    }

    private byte[] write(Picture picture, Stamp stamp) {
        return switch (this) {
            case SVG -> stamp.onSvg(picture.svg());
            case PNG -> stamp.onPng(picture.png());
            case PDF -> Pdf.write(picture.title(), List.of(picture));
        };
    }

    private Picture picture(Looks looks, String title) {
        int pitch = pitch(looks);
        BoardDrawing board = BoardDrawing.of(looks, pitch, Palette.USUAL, false);
        // A margin round blocks would be read back as floor.
        int margin = looks.areUnframedBlocks() ? 0 : pitch / 2;
        double width = board.width() + 2 * margin;
        double height = board.height() + 2 * margin;
        // Squares stay sharp without smoothing. Other shapes need it, so they shrink to the size that allows it.
        double scale = this == PNG && looks.shape().square().isEmpty()
                ? Math.min(1, 0.99 * Math.sqrt(Picture.MAX_SMOOTH_PIXELS / (width * height)))
                : 1;
        return new Picture(
                Math.ceil(scale * width),
                Math.ceil(scale * height),
                title,
                surface -> surface.within(scale * margin, scale * margin, scale, () -> board.draw(surface)));
    }

    private int pitch(Looks looks) {
        if (looks.shape() instanceof Graph) {
            return GRAPH_PITCH;
        }
        Rectangle2D bounds = BoardDrawing.bounds(looks);
        int usual = (int) Math.min(MAX_PITCH, USUAL_SIDE / Math.max(bounds.getWidth(), bounds.getHeight()));
        int pitch = Math.max(2 * BoardDrawing.leastPitch(looks), usual);
        while (this == PNG && (bounds.getHeight() + 2) * (bounds.getWidth() + 2) * pitch * pitch > MAX_PIXELS) {
            pitch--;
        }
        return pitch;
    }
}
