package clew.web.walk;

import clew.format.mask.WordMask;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.walk.WalkAddress;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;
import clew.shape.mask.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A kind of maze, which Walk can make in several sizes.
 *
 * @param rows at the smallest size, as are the columns
 * @param icon the path of a picture 16 units across; blank for a kind that is no preset
 */
record MazeKind(String name, Params settings, int rows, int cols, String icon) {
    /** How many times longer a side is at the next size. */
    static final double GROWTH = 1.45;

    static final List<MazeKind> PRESETS = List.of(
            preset("Heart", "mask=heart", 12, 13, "M8 14 2.6 8.4A3.4 3.4 0 0 1 8 4.2a3.4 3.4 0 0 1 5.4 4.2z"),
            preset("Square", "", 8, 8, "M2 2h12v12H2zM6 2v8m4 4V6"),
            preset(
                    "Star",
                    "mask=star",
                    15,
                    16,
                    "m8 1.5 2 4.4 4.7.5-3.5 3.2 1 4.7L8 11.9l-4.2 2.4 1-4.7-3.5-3.2L6 5.9z"),
            preset("Round", "shape=round", 5, 5, "M8 1.5a6.5 6.5 0 1 0 .01 0M8 5a3 3 0 1 1-3 3"),
            preset("Hexagons", "shape=hex", 9, 8, "M8 1.5 13.6 4.75v6.5L8 14.5l-5.6-3.25v-6.5z"),
            preset("Triangles", "shape=triangle", 7, 11, "M8 2 14.5 13.5h-13zM4.75 7.75h6.5L8 13.5z"),
            preset("Keys", "keys=2", 9, 9, "M5 8a3 3 0 1 0 .01 0M7.2 8.8 13.5 2.5M11 5l2.5 2.5"),
            preset(
                    "Dungeon",
                    "generator=dungeon",
                    10,
                    10,
                    "M2.5 14V2.5h2.2v2h2.2v-2h2.2v2h2.2v-2h2.2V14zM6 14v-3.5a2 2 0 0 1 4 0V14"));

    /** The generators whose work looks like something other than corridors. */
    private static final Set<Generator> SCENIC = Set.of(Generator.CAVES, Generator.DUNGEON, Generator.SCATTER);

    // The longer side of the smallest maze that is no preset. A mask needs more cells to be made out.
    private static final double SMALL = 9;
    private static final double SMALL_MASKED = 16;

    private static MazeKind preset(String name, String settings, int rows, int cols, String icon) {
        return new MazeKind(name, Params.parse(settings), rows, cols, icon);
    }

    /** The preset that these parameters make, or else a kind of their own. */
    static MazeKind of(Params params) {
        MazeSource.Generated maze = MazeSource.Generated.parse(params);
        String name = nameOf(maze);
        return PRESETS.stream()
                .filter(preset -> preset.name.equals(name))
                .findFirst()
                .orElseGet(() -> own(name, params.without("rows", "cols"), maze.recipe()));
    }

    private static MazeKind own(String name, Params settings, Recipe recipe) {
        Tiling rooms = recipe.rooms();
        if (recipe.mask() instanceof WordMask word) {
            Tiling narrowest = Masks.suited(rooms.kind(), word, 0);
            return new MazeKind(name, settings, narrowest.rows(), colsOf(narrowest), "");
        }
        double scale = (recipe.mask() == null ? SMALL : SMALL_MASKED) / Math.max(rooms.rows(), colsOf(rooms));
        return new MazeKind(name, settings, scaled(rooms.rows(), scale), scaled(colsOf(rooms), scale), "");
    }

    /** All that sets a maze apart at a glance: "Heart, hexagons, keys". */
    private static String nameOf(MazeSource.Generated maze) {
        Recipe recipe = maze.recipe();
        Tiling rooms = recipe.rooms();
        List<String> parts = new ArrayList<>();
        Mask mask = recipe.mask();
        if (mask instanceof WordMask word) {
            parts.add("“" + word.text() + "”");
        } else if (mask != null) {
            parts.add(mask instanceof Outline outline ? outline.id() : "picture");
        }
        if (SCENIC.contains(recipe.generator())) {
            parts.add(recipe.generator().title().toLowerCase(Locale.ROOT));
        }
        switch (rooms.kind()) {
            case HEX -> parts.add("hexagons");
            case TRIANGLE -> parts.add("triangles");
            case ROUND -> parts.add("round");
            case SQUARE -> {}
        }
        if (maze.keys() > 0) {
            parts.add("keys");
        }
        if (parts.isEmpty()) {
            return rooms.rows() == rooms.cols() ? "Square" : "Rectangle";
        }
        String name = String.join(", ", parts);
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** As the parameter has it: a round maze ignores its columns. */
    static int colsOf(Tiling rooms) {
        return rooms.kind() == TilingKind.ROUND ? rooms.rows() : rooms.cols();
    }

    private static int scaled(int side, double scale) {
        return (int) Math.max(2, Math.round(side * scale));
    }

    /** The size counts from 0. */
    Params at(int size) {
        return settings.and("rows", rowsAt(size)).and("cols", colsAt(size));
    }

    int rowsAt(int size) {
        return scaled(rows, Math.pow(GROWTH, size));
    }

    private int colsAt(int size) {
        return scaled(cols, Math.pow(GROWTH, size));
    }

    /** Whether the page can hold it at this size. A long word soon outgrows it. */
    boolean fitsAt(int size, Walls walls) {
        int side = Math.max(rowsAt(size), colsAt(size));
        return (walls == Walls.BLOCK ? 2 * side + 1 : side) <= WalkAddress.MAX_SIDE;
    }
}
