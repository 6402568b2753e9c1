package clew.run.address;

import clew.Refusal;
import clew.format.saved.MazeLink;
import clew.generate.GrowthRule;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.run.store.KeptStore;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.shape.mask.Mask;
import clew.shape.mask.Masks;
import clew.shape.mask.Outline;
import clew.space.StateLimit;
import clew.trace.Budget;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** Where a run's maze comes from. */
public sealed interface MazeSource {
    int DEFAULT_SIDE = 20;

    Parameter<Optional<String>> MAZE = Parameter.text("maze", "A packed maze from a link, in place of a generated one");
    Parameter<Optional<String>> KEPT =
            Parameter.text("kept", "The digest of a maze in this server's store, in place of a generated one");

    /** The parameters that name the maze: equal ones mean an equal maze. */
    Params params();

    /** Does the work of making or unpacking it. */
    Maze load(Budget budget);

    /** What is known of the maze without loading it. */
    MazeLink.Header header();

    /** The maze's tiling without any mask. Empty for a graph. */
    default Optional<Tiling> tiling() {
        return header().tiling();
    }

    /** The most cells that it can have. A graph's edges count as cells, since they take as much memory. */
    default int cells() {
        return tiling().map(Tiling::size).orElse(Graph.MAX_NODES + Graph.MAX_EDGES);
    }

    static MazeSource parse(Params params, KeptMazes store) {
        // A recording's address names no maze, so without this check it would open a newly generated one.
        if (params.has("recording")) {
            throw new Refusal(
                    "A recorded program is shown only on its own page, /code/run, and as a transcript. It cannot be embedded, presented or exported.");
        }
        return MAZE.read(params)
                .<MazeSource>map(Linked::new)
                .or(() -> KEPT.read(params).map(store::kept))
                .orElseGet(() -> Generated.parse(params));
    }

    /**
     * The source for a maze that is already in memory. If the maze does not fit in a link, its address opens only once
     * it has been put in the store.
     */
    static MazeSource of(Maze maze) {
        byte[] packed = MazeLink.pack(maze);
        return MazeLink.encode(packed)
                .<MazeSource>map(Linked::new)
                .orElseGet(() -> new Kept(KeptStore.digest(packed), MazeLink.header(packed), () -> packed));
    }

    /**
     * Made from a recipe.
     *
     * @param keys how many it is given, with their doors, once its ends are known
     */
    record Generated(Recipe recipe, int keys) implements MazeSource {
        /** Seeds that Clew picks are short enough to read out to a class. */
        private static final int PICKED_SEEDS = 1_000_000;

        public static final Parameter<Generator> GENERATOR = Parameter.choice(
                "generator",
                Generator.values(),
                Generator::id,
                Generator.BACKTRACKER,
                "The algorithm that makes the maze");
        public static final Parameter<TilingKind> SHAPE = Parameter.choice(
                "shape",
                TilingKind.values(),
                TilingKind::id,
                TilingKind.SQUARE,
                "The shape of the cells. A round maze has rows rings, and ignores cols");
        public static final Parameter<Integer> ROWS = side("rows", Grid.MAX_SIDE, DEFAULT_SIDE);
        public static final Parameter<Integer> COLS = side("cols", Grid.MAX_SIDE, DEFAULT_SIDE);
        public static final Parameter<Optional<Long>> SEED = new Parameter<>(
                "seed",
                new Parameter.Text(false),
                "A signed 64-bit integer or a word; without one, Clew picks it",
                Params::seed);
        public static final Parameter<Walls> WALLS =
                Parameter.choice("walls", Walls.values(), Walls::id, Walls.THIN, "Whether a wall is a line or a cell");
        public static final Parameter<Integer> LOOPS =
                Parameter.whole("loops", 0, 100, 0, "The percentage of dead ends to open");
        public static final Parameter<Integer> TERRAIN =
                Parameter.whole("terrain", 0, 100, 0, "The percentage of the floor that costs more than 1");
        public static final Parameter<GrowthRule> RULE = Parameter.choice(
                "rule",
                GrowthRule.values(),
                GrowthRule::id,
                GrowthRule.DEFAULT,
                "For growing-tree: the cell to grow from");
        public static final Parameter<Integer> DENSITY =
                Parameter.whole("density", 0, 100, Recipe.DEFAULT_DENSITY, "For scatter: the percentage of obstacles");
        public static final Parameter<Integer> KEYS = Parameter.whole(
                "keys", 0, Item.LOCKS, 0, "How many keys to hide, each off the route and needed to open a door on it");

        public static final List<Parameter<?>> DECLARED = List.of(
                GENERATOR,
                SHAPE,
                ROWS,
                COLS,
                MaskParameters.OUTLINE,
                MaskParameters.TEXT,
                MaskParameters.PICTURE,
                SEED,
                WALLS,
                LOOPS,
                TERRAIN,
                RULE,
                DENSITY,
                KEYS);

        public Generated {
            if (keys > 0 && recipe.cells().size() > StateLimit.MAX) {
                throw Refusal.ofParameter(
                        KEYS.name(),
                        "needs a maze of at most 1,000,000 cells, since a search with keys holds at most "
                                + StateLimit.WORDS + ". Make the maze smaller.");
            }
        }

        public Generated(Recipe recipe) {
            this(recipe, 0);
        }

        private static Parameter<Integer> side(String name, int max, int absent) {
            return Parameter.whole(name, 1, max, absent, "Rooms; with block walls, at most " + Grid.MAX_SIDE / 2);
        }

        public static Generated parse(Params params) {
            Generator generator = GENERATOR.read(params);
            TilingKind kind = SHAPE.read(params);
            Walls walls = WALLS.read(params);
            boolean doubled = kind == TilingKind.SQUARE && (walls == Walls.BLOCK || generator.makesBlocks());
            int maxSide = doubled ? Grid.MAX_SIDE / 2 : Grid.MAX_SIDE;
            Optional<Mask> mask = MaskParameters.read(params);
            Tiling usual = mask.filter(each -> !(each instanceof Outline))
                    .map(each -> Masks.suited(kind, each, doubled ? Masks.PAGE_WIDTH / 2 : Masks.PAGE_WIDTH))
                    .orElseGet(() -> kind.of(DEFAULT_SIDE, DEFAULT_SIDE));
            int rows = side(ROWS.name(), maxSide, usual.rows()).read(params);
            int cols = kind == TilingKind.ROUND
                    ? rows
                    : side(COLS.name(), maxSide, usual.cols()).read(params);
            Recipe recipe = new Recipe(
                    generator,
                    kind.of(rows, cols),
                    SEED.read(params)
                            .orElseGet(() -> ThreadLocalRandom.current().nextLong(PICKED_SEEDS)),
                    walls,
                    LOOPS.read(params),
                    TERRAIN.read(params),
                    RULE.read(params),
                    DENSITY.read(params),
                    mask.orElse(null));
            return new Generated(recipe, KEYS.read(params));
        }

        @Override
        public Params params() {
            TilingKind kind = recipe.rooms().kind();
            int cols = recipe.rooms().cols();
            Walls usual = recipe.generator().makesBlocks() ? Walls.BLOCK : Walls.THIN;
            return Params.NONE
                    .and("generator", recipe.generator().id())
                    .andUnless("shape", kind.id(), TilingKind.SQUARE.id())
                    .and("rows", recipe.rooms().rows())
                    .andUnless("cols", cols, kind == TilingKind.ROUND ? cols : 0)
                    .and(recipe.mask() == null ? Params.NONE : MaskParameters.of(recipe.mask()))
                    .and("seed", recipe.seed())
                    .andUnless("walls", recipe.walls().id(), usual.id())
                    .andUnless("loops", recipe.loops(), 0)
                    .andUnless("terrain", recipe.terrain(), 0)
                    .andUnless("rule", recipe.rule().id(), GrowthRule.DEFAULT.id())
                    .andUnless("density", recipe.density(), Recipe.DEFAULT_DENSITY)
                    .andUnless(KEYS.name(), keys, 0);
        }

        @Override
        public Maze load(Budget budget) {
            // The limit on steps is for the run that is watched. A maze is always made whole.
            return recipe.program().run(new Budget(Budget.DEFAULT.steps(), 0, budget.work()));
        }

        @Override
        public MazeLink.Header header() {
            return new MazeLink.Header(Optional.of(recipe.cells().unmasked()), 1, keys, keys == 0);
        }
    }

    /** Packed into the address itself. */
    record Linked(String packed) implements MazeSource {
        @Override
        public Params params() {
            return Params.NONE.and("maze", packed);
        }

        @Override
        public Maze load(Budget budget) {
            return MazeLink.decode(packed);
        }

        @Override
        public MazeLink.Header header() {
            return MazeLink.header(packed);
        }
    }

    /** Too large for a link: the address holds its digest, under which the store has it. */
    record Kept(String id, MazeLink.Header header, Supplier<byte[]> packed) implements MazeSource {
        @Override
        public Params params() {
            return Params.NONE.and("kept", id);
        }

        @Override
        public Maze load(Budget budget) {
            return MazeLink.unpack(packed.get());
        }
    }
}
