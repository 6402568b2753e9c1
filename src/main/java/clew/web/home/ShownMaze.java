package clew.web.home;

import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.run.address.MaskParameters;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.shape.Graph;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.util.ArrayList;
import java.util.List;

/**
 * The maze on screen, as the form above it knows it.
 *
 * @param key as {@link Offer#key} gives it
 * @param words what the closed Maze menu says
 */
public record ShownMaze(String key, String words) {
    static final ShownMaze NONE = new ShownMaze("", "None yet");

    static ShownMaze of(Params run, Maze maze) {
        List<String> words = new ArrayList<>();
        if (maze.shape() instanceof Graph graph) {
            words.add("Graph");
            words.add(count(graph.size(), "node"));
            words.add(count(graph.edges().size(), graph.directed() ? "one-way edge" : "edge"));
        } else {
            Tiling tiling = (Tiling) maze.shape();
            words.add(tiling.kind().title() + (maze.walls() == Walls.BLOCK ? " with blocks" : ""));
            words.add(size(run, tiling, maze.walls()));
            words.addAll(RunForm.isGenerated(run) ? recipe(run) : List.of("opened or drawn"));
        }
        if (maze.hasTerrain()) {
            words.add("terrain");
        }
        if (maze.keys() > 0) {
            words.add(count(Integer.bitCount(maze.keys()), "key"));
        }
        return new ShownMaze(Offer.key(maze.shape()), String.join(", ", words));
    }

    /** The form asks for a maze with blocks in rooms, while the board's axes count cells, so this says which is which. */
    private static String size(Params run, Tiling tiling, Walls walls) {
        if (tiling.kind() == TilingKind.ROUND) {
            return count(tiling.rows(), "ring");
        }
        String cells = tiling.rows() + " × " + tiling.cols();
        if (walls != Walls.BLOCK) {
            return cells;
        }
        if (!RunForm.isGenerated(run)) {
            return cells + " cells";
        }
        Tiling rooms = MazeSource.Generated.parse(run).recipe().rooms();
        return rooms.rows() == tiling.rows()
                ? cells
                : rooms.rows() + " × " + rooms.cols() + " rooms in " + cells + " cells";
    }

    private static List<String> recipe(Params run) {
        Recipe recipe = MazeSource.Generated.parse(run).recipe();
        List<String> words = new ArrayList<>();
        run.text(MaskParameters.OUTLINE.name()).ifPresent(words::add);
        run.text(MaskParameters.TEXT.name()).ifPresent(word -> words.add("“" + word + "”"));
        run.text(MaskParameters.PICTURE.name()).ifPresent(picture -> words.add("your picture"));
        words.add(recipe.generator().title());
        words.add("seed " + recipe.seed());
        if (recipe.loops() > 0) {
            words.add("loops");
        }
        return words;
    }

    /** The fields that would generate a maze of the same shape, size and walls as one that was opened or drawn. */
    static Params fieldsLike(Maze maze) {
        if (!(maze.shape() instanceof Tiling tiling)) {
            return Params.NONE;
        }
        Params shape = Params.NONE.and("shape", tiling.kind().id());
        if (tiling.kind() == TilingKind.ROUND) {
            return shape.and("rows", tiling.rows());
        }
        if (tiling.kind() == TilingKind.SQUARE && maze.walls() == Walls.BLOCK) {
            return shape.and("walls", Walls.BLOCK.id())
                    .and("rows", rooms(tiling.rows()))
                    .and("cols", rooms(tiling.cols()));
        }
        return shape.and("rows", tiling.rows()).and("cols", tiling.cols());
    }

    /** A generated maze has a block between each two rooms, and all round them. */
    private static int rooms(int cells) {
        return Math.max(1, cells / 2);
    }

    private static String count(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
