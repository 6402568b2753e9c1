package clew.web.walk;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.walk.WalkAddress;
import clew.shape.Tiling;
import clew.space.Difficulty;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The mazes that Walk offers after this one. None of their links has a seed, so each gives a new maze.
 *
 * @param name what the maze on screen is called
 * @param harder blank at the largest size
 */
public record WalkMenu(String name, List<MenuLink> kinds, List<MenuLink> sizes, String fresh, String harder) {
    /** A choice in the menu. Its icon is the path of a picture 16 units across. */
    public record MenuLink(String text, String icon, String href, boolean current) {}

    /** @param rows at the smallest size, as are the columns */
    private record MazePreset(String name, String settings, int rows, int cols, String icon) {
        Params at(int size) {
            return Params.parse(settings).and("rows", grown(rows, size)).and("cols", grown(cols, size));
        }

        private static long grown(int side, int size) {
            return Math.round(side * Math.pow(GROWTH, size));
        }
    }

    /** A larger maze may by chance be an easier one, so the link to a harder one names the score to beat. */
    static final String HARDER_THAN = "harder-than";

    private static final double GROWTH = 1.45;
    private static final List<String> SIZES = List.of("Small", "Medium", "Large", "Huge");

    /** Rooms a side, such that a maze with block walls still fits the page. */
    private static final int LARGEST = 50;

    private static final List<MazePreset> KINDS = List.of(
            new MazePreset("Heart", "mask=heart", 12, 13, "M8 14 2.6 8.4A3.4 3.4 0 0 1 8 4.2a3.4 3.4 0 0 1 5.4 4.2z"),
            new MazePreset("Square", "", 8, 8, "M2 2h12v12H2zM6 2v8m4 4V6"),
            new MazePreset(
                    "Star",
                    "mask=star",
                    15,
                    16,
                    "m8 1.5 2 4.4 4.7.5-3.5 3.2 1 4.7L8 11.9l-4.2 2.4 1-4.7-3.5-3.2L6 5.9z"),
            new MazePreset("Round", "shape=round", 5, 5, "M8 1.5a6.5 6.5 0 1 0 .01 0M8 5a3 3 0 1 1-3 3"),
            new MazePreset("Hexagons", "shape=hex", 9, 8, "M8 1.5 13.6 4.75v6.5L8 14.5l-5.6-3.25v-6.5z"),
            new MazePreset("Triangles", "shape=triangle", 7, 11, "M8 2 14.5 13.5h-13zM4.75 7.75h6.5L8 13.5z"),
            new MazePreset("Keys", "keys=2", 9, 9, "M5 8a3 3 0 1 0 .01 0M7.2 8.8 13.5 2.5M11 5l2.5 2.5"),
            new MazePreset("Caves", "generator=caves", 9, 9, "M1.5 13.5 3 6l4-3.5L12.5 5l2 8.5H10L8 8.5l-2 5z"));

    /** A small heart. */
    static Params opening() {
        return KINDS.get(0).at(0);
    }

    /** @param view the parameters that every link carries on */
    static WalkMenu of(WalkAddress address, Maze maze, Params view) {
        Optional<Recipe> recipe = address.maze().source() instanceof MazeSource.Generated generated
                ? Optional.of(generated.recipe())
                : Optional.empty();
        // A maze that came from a file has no recipe to follow, so a square one of about its size follows it.
        Params next = recipe.isPresent()
                ? address.maze().source().params().without("seed").and(address.moves())
                : squareLike(maze);
        MazePreset kind = kindOf(next);
        Tiling rooms = MazeSource.Generated.parse(next).recipe().rooms();
        int size = IntStream.range(0, SIZES.size())
                .boxed()
                .min(Comparator.comparingLong(each -> Math.abs(MazePreset.grown(kind.rows, each) - rooms.rows())))
                .orElseThrow();
        return new WalkMenu(
                recipe.isEmpty() ? "Your own" : kind.name,
                KINDS.stream()
                        .map(each -> new MenuLink(
                                each.name,
                                each.icon,
                                link(each.at(size), view),
                                recipe.isPresent() && each.equals(kind)))
                        .toList(),
                IntStream.range(0, SIZES.size())
                        .mapToObj(each -> new MenuLink(
                                SIZES.get(each), "", link(kind.at(each), view), recipe.isPresent() && each == size))
                        .toList(),
                link(next, view),
                larger(next, rooms)
                        .map(params -> link(params.and(HARDER_THAN, score(maze)), view))
                        .orElse(""));
    }

    private static Params squareLike(Maze maze) {
        double rooms = maze.shape().count() / (maze.isSquare() && maze.walls() == Walls.BLOCK ? 4.0 : 1.0);
        long side = Math.max(KINDS.get(1).rows, Math.min(LARGEST, Math.round(Math.sqrt(rooms))));
        return Params.NONE.and("rows", side).and("cols", side);
    }

    /** How hard a maze is for a person; 0 if it cannot be solved. */
    static int score(Maze maze) {
        return Difficulty.of(maze).map(Difficulty::score).orElse(0);
    }

    /** The first kind whose setting the recipe has, and else the square, which has none. */
    private static MazePreset kindOf(Params recipe) {
        return KINDS.stream()
                .filter(kind -> Params.parse(kind.settings).list().stream()
                        .anyMatch(setting -> setting.name().equals("keys")
                                ? recipe.has("keys")
                                : recipe.list().contains(setting)))
                .findFirst()
                .orElse(KINDS.get(1));
    }

    private static Optional<Params> larger(Params recipe, Tiling rooms) {
        int rows = rooms.rows();
        int cols = recipe.integer("cols", 1, Integer.MAX_VALUE, rows);
        double growth = Math.min(GROWTH, (double) LARGEST / Math.max(rows, cols));
        return growth <= 1
                ? Optional.empty()
                : Optional.of(recipe.without("rows", "cols")
                        .and("rows", Math.max(rows + 1, Math.round(rows * growth)))
                        .and("cols", Math.max(cols + 1, Math.round(cols * growth))));
    }

    private static String link(Params maze, Params view) {
        return "/walk?" + maze.and(view).query();
    }
}
