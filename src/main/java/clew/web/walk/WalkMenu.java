package clew.web.walk;

import clew.format.mask.WordMask;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.run.address.MaskParameters;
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
 * @param word the word that it is cut to, or blank
 * @param harder blank at the largest size
 */
public record WalkMenu(
        String name, String word, List<MenuLink> kinds, List<MenuLink> sizes, String fresh, String harder) {
    /** A choice in the menu. Its icon is the path of a picture 16 units across. */
    public record MenuLink(String text, String icon, String href, boolean current) {}

    /** A larger maze may by chance be an easier one, so the link to a harder one names the score to beat. */
    static final String HARDER_THAN = "harder-than";

    private static final List<String> SIZES = List.of("Small", "Medium", "Large", "Huge");

    /** A small heart. */
    static Params opening() {
        return MazeKind.PRESETS.get(0).at(0);
    }

    /** A small maze cut to a word. */
    static Params spelling(WordMask word) {
        return MazeKind.of(MaskParameters.of(word)).at(0);
    }

    /** @param view the parameters that every link carries on */
    static WalkMenu of(WalkAddress address, Maze maze, Params view) {
        boolean generated = address.maze().source() instanceof MazeSource.Generated;
        Params next = address.another(maze);
        MazeKind kind = MazeKind.of(next);
        Recipe recipe = MazeSource.Generated.parse(next).recipe();
        Tiling rooms = recipe.rooms();
        int nearest = IntStream.range(0, SIZES.size())
                .boxed()
                .min(Comparator.comparingInt(size -> Math.abs(kind.rowsAt(size) - rooms.rows())))
                .orElseThrow();
        return new WalkMenu(
                generated ? kind.name() : "Your own",
                recipe.mask() instanceof WordMask word ? word.text() : "",
                MazeKind.PRESETS.stream()
                        .map(each -> new MenuLink(
                                each.name(), each.icon(), link(each.at(nearest), view), generated && each.equals(kind)))
                        .toList(),
                IntStream.range(0, SIZES.size())
                        .filter(size -> kind.fitsAt(size, recipe.walls()))
                        .mapToObj(size -> new MenuLink(
                                SIZES.get(size), "", link(kind.at(size), view), generated && size == nearest))
                        .toList(),
                link(next, view),
                larger(next, rooms)
                        .map(params -> link(params.and(HARDER_THAN, score(maze)), view))
                        .orElse(""));
    }

    /** How hard a maze is for a person; 0 if it cannot be solved. */
    static int score(Maze maze) {
        return Difficulty.of(maze).map(Difficulty::score).orElse(0);
    }

    private static Optional<Params> larger(Params recipe, Tiling rooms) {
        int rows = rooms.rows();
        int cols = MazeKind.colsOf(rooms);
        double growth = Math.min(MazeKind.GROWTH, (double) WalkAddress.LARGEST_OFFERED / Math.max(rows, cols));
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
