package clew.web.print;

import clew.learn.worksheet.WallSketch;
import clew.shape.Grid;
import clew.shape.HexGrid;
import clew.shape.RoundGrid;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.TriangleGrid;
import clew.shape.mask.Outline;
import clew.space.Level;
import clew.web.player.svg.SvgPath;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A radio button that shows what it stands for.
 *
 * @param thin with bold, the path data of its picture's lines
 */
public record PicturedChoice(String value, String title, String viewBox, String thin, String bold, boolean checked) {
    private static final String ICON_BOX = "0 0 24 24";

    private static final List<PicturedChoice> LEVELS = Stream.concat(
                    Arrays.stream(Level.values()).map(PicturedChoice::of),
                    Stream.of(icon(PrintForm.OWN_SIZE, "My size", "M1 14h9v9", "M1 1h22v22H1zM13 11l6-6m-5 0h5v5")))
            .toList();

    private static final List<PicturedChoice> FIGURES = Stream.of(
                    Arrays.stream(TilingKind.values()).map(PicturedChoice::of),
                    Arrays.stream(Outline.values()).map(PicturedChoice::of),
                    Stream.of(
                            icon(
                                    "word",
                                    "Word",
                                    "",
                                    "M1 19 6 5l5 14m-8.5-4h7M15 12h4a3.5 3.5 0 0 0 0-7h-4v14h4.5a3.5 3.5 0 0 0 0-7H19"),
                            icon(
                                    "picture",
                                    "Picture",
                                    "m1 18 7-8 6 7 3-3 6 6M15 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
                                    "M1 3h22v18H1z")))
            .flatMap(some -> some)
            .toList();

    static List<PicturedChoice> levels(String chosen) {
        return checking(chosen, LEVELS);
    }

    /** The shapes of cells, and then the masks. */
    static List<PicturedChoice> figures(String chosen) {
        return checking(chosen, FIGURES);
    }

    private static List<PicturedChoice> checking(String chosen, List<PicturedChoice> all) {
        return all.stream()
                .map(each -> new PicturedChoice(
                        each.value,
                        each.title,
                        each.viewBox,
                        each.thin,
                        each.bold,
                        each.value.equalsIgnoreCase(chosen)))
                .toList();
    }

    private static PicturedChoice of(Level level) {
        int side = switch (level) {
            case EASY -> 4;
            case MEDIUM -> 7;
            case HARD -> 10;
            case FIENDISH -> 15;
        };
        return maze(level.id(), level.title(), WallSketch.of(new Grid(side, side), null));
    }

    private static PicturedChoice of(TilingKind kind) {
        Tiling rooms = switch (kind) {
            case SQUARE -> new Grid(5, 5);
            case HEX -> new HexGrid(5, 4);
            case TRIANGLE -> new TriangleGrid(5, 9);
            case ROUND -> new RoundGrid(4);
        };
        return maze(kind.id(), kind.title(), WallSketch.of(rooms, null));
    }

    private static PicturedChoice of(Outline outline) {
        String title = outline.id().substring(0, 1).toUpperCase(Locale.ROOT)
                + outline.id().substring(1);
        int side = outline == Outline.STAR || outline == Outline.HEART ? 15 : 11;
        return maze(outline.id(), title, WallSketch.of(new Grid(side, side), outline));
    }

    private static PicturedChoice maze(String value, String title, WallSketch maze) {
        String viewBox = SvgPath.units(maze.bounds().getX()) + " "
                + SvgPath.units(maze.bounds().getY()) + " "
                + SvgPath.units(maze.bounds().getWidth()) + " "
                + SvgPath.units(maze.bounds().getHeight());
        return new PicturedChoice(
                value, title, viewBox, SvgPath.of(maze.innerWalls()), SvgPath.of(maze.outerWall()), false);
    }

    private static PicturedChoice icon(String value, String title, String thin, String bold) {
        return new PicturedChoice(value, title, ICON_BOX, thin, bold, false);
    }
}
