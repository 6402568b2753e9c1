package clew.format;

import clew.draw.BoardDrawing;
import clew.draw.Palette;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.draw.Slide;
import clew.draw.Tiles;
import clew.format.saved.Stamp;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.view.CellState;
import clew.view.Frame;
import clew.view.View;
import java.util.List;

/** The formats in which a maze, or a step of a run, is a picture. */
public enum PictureFormat {
    SVG("svg", "image/svg+xml"),
    PNG("png", "image/png"),
    PDF("pdf", "application/pdf");

    /** The size that a small maze is drawn to, in pixels. */
    private static final int USUAL_SIDE = 1200;

    private static final int MAX_PITCH = 48;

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
        int pitch = pitch(maze);
        BoardDrawing board = new BoardDrawing(Tiles.of(maze, route, CellState.ROUTE), pitch, Palette.USUAL, false);
        // A margin round blocks would be read back as floor.
        int margin = maze.walls() == Walls.THIN ? pitch / 2 : 0;
        Picture picture = new Picture(
                board.width() + 2 * margin,
                board.height() + 2 * margin,
                maze.toString(),
                surface -> surface.within(margin, margin, 1, () -> board.draw(surface)));
        if (this != PDF) {
            return write(picture, Stamp.of(maze));
        }
        boolean wide = picture.width() > 1.1 * picture.height();
        return write(picture.onPage(wide ? A4_LONG : A4_SHORT, wide ? A4_SHORT : A4_LONG, PAGE_MARGIN), Stamp.of(maze));
    }

    /** One step as a 1920×1080 slide, headed by a title such as the algorithm's name. It shows the frame's window. */
    public byte[] write(String title, Frame frame, View view) {
        Slide slide = new Slide(title, frame, view);
        return write(slide.picture(), Stamp.of(slide.tiles(), slide.isWhole()));
    }

    private byte[] write(Picture picture, Stamp stamp) {
        return switch (this) {
            case SVG -> stamp.onSvg(picture.svg());
            case PNG -> stamp.onPng(picture.png());
            case PDF -> Pdf.write(picture.title(), List.of(picture));
        };
    }

    private int pitch(Maze maze) {
        Grid grid = maze.grid();
        int least = maze.walls() == Walls.THIN ? 4 : 2;
        int pitch = Math.max(least, Math.min(MAX_PITCH, USUAL_SIDE / Math.max(grid.rows(), grid.cols())));
        while (this == PNG && (grid.rows() + 2L) * (grid.cols() + 2) * pitch * pitch > MAX_PIXELS) {
            pitch--;
        }
        return pitch;
    }
}
