package clew.play;

import clew.format.MazeLink;
import clew.generate.Generator;
import clew.generate.Recipe;
import clew.generate.Rule;
import clew.maze.Grid;
import clew.maze.Maze;
import clew.maze.Walls;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** Where a run's maze comes from. */
public sealed interface MazeSource {
    int DEFAULT_SIDE = 20;

    /** The parameters that name the maze: equal ones mean an equal maze. */
    Params params();

    /** Does the work of making or unpacking it; {@link Runs#maze} caches that. */
    Maze load();

    /** The maze's size, known without loading it. */
    int cells();

    static MazeSource parse(Params params, SolverSession session) {
        if (params.has("maze")) {
            return new Linked(params.text("maze").orElseThrow());
        }
        return params.text("kept").map(session::kept).orElseGet(() -> Generated.parse(params));
    }

    /** A maze in hand: carried by the address if it fits in a link. */
    static MazeSource of(Maze maze) {
        return MazeLink.encode(maze).<MazeSource>map(Linked::new).orElseGet(() -> Kept.of(maze));
    }

    record Generated(Recipe recipe) implements MazeSource {
        /** Seeds that Clew picks are short enough to read out to a class. */
        private static final int PICKED_SEEDS = 1_000_000;

        public static Generated parse(Params params) {
            Walls walls = params.choice("walls", Walls.values(), Walls::id).orElse(Walls.THIN);
            int maxSide = walls == Walls.THIN ? Grid.MAX_SIDE : Grid.MAX_SIDE / 2;
            return new Generated(new Recipe(
                    params.choice("generator", Generator.values(), Generator::id)
                            .orElse(Generator.BACKTRACKER),
                    new Grid(
                            params.integer("rows", 1, maxSide, DEFAULT_SIDE),
                            params.integer("cols", 1, maxSide, DEFAULT_SIDE)),
                    params.seed().orElseGet(() -> ThreadLocalRandom.current().nextLong(PICKED_SEEDS)),
                    walls,
                    params.integer("loops", 0, 100, 0),
                    params.integer("terrain", 0, 100, 0),
                    params.choice("rule", Rule.values(), Rule::id).orElse(Rule.DEFAULT),
                    params.integer("density", 0, 100, Recipe.DEFAULT_DENSITY)));
        }

        @Override
        public Params params() {
            return Params.NONE
                    .and("generator", recipe.generator().id())
                    .and("rows", recipe.rooms().rows())
                    .and("cols", recipe.rooms().cols())
                    .and("seed", recipe.seed())
                    .andUnless("walls", recipe.walls().id(), Walls.THIN.id())
                    .andUnless("loops", recipe.loops(), 0)
                    .andUnless("terrain", recipe.terrain(), 0)
                    .andUnless("rule", recipe.rule().id(), Rule.DEFAULT.id())
                    .andUnless("density", recipe.density(), Recipe.DEFAULT_DENSITY);
        }

        @Override
        public Maze load() {
            return recipe.make();
        }

        @Override
        public int cells() {
            return recipe.cells().size();
        }
    }

    /** Packed into the address itself. */
    record Linked(String packed) implements MazeSource {
        @Override
        public Params params() {
            return Params.NONE.and("maze", packed);
        }

        @Override
        public Maze load() {
            return MazeLink.decode(packed);
        }

        @Override
        public int cells() {
            return MazeLink.grid(packed).size();
        }
    }

    /** Too large for a link: the address holds a digest of it, and only whoever has the maze can use that. */
    record Kept(String id, int cells, Supplier<Maze> maze) implements MazeSource {
        static Kept of(Maze maze) {
            try {
                byte[] digest = MessageDigest.getInstance("SHA-256").digest(MazeLink.pack(maze));
                return new Kept(HexFormat.of().formatHex(digest, 0, 16), maze.size(), () -> maze);
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("Every JDK has SHA-256", e);
            }
        }

        @Override
        public Params params() {
            return Params.NONE.and("kept", id);
        }

        @Override
        public Maze load() {
            return maze.get();
        }
    }
}
