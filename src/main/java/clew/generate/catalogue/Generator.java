package clew.generate.catalogue;

import clew.Refusal;
import clew.generate.AldousBroder;
import clew.generate.Backtracker;
import clew.generate.Boruvka;
import clew.generate.Caves;
import clew.generate.GrowingTree;
import clew.generate.HuntAndKill;
import clew.generate.Kruskal;
import clew.generate.Prim;
import clew.generate.Scatter;
import clew.generate.Settings;
import clew.generate.TruePrim;
import clew.generate.Wilson;
import clew.generate.square.BinaryTree;
import clew.generate.square.Division;
import clew.generate.square.Dungeon;
import clew.generate.square.Eller;
import clew.generate.square.Sidewinder;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.trace.Algorithm;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.Captions;
import java.util.Set;
import java.util.function.BiFunction;

/** The catalogue of generators. */
@SuppressWarnings("ImmutableEnumChecker") // the factories hold no state
public enum Generator {
    BACKTRACKER("backtracker", "Backtracker", Backtracker::new),
    SIDEWINDER("sidewinder", "Sidewinder", Sidewinder::new, Trait.WHOLE_SQUARE),
    BINARY_TREE("binary-tree", "Binary tree", BinaryTree::new, Trait.WHOLE_SQUARE),
    PRIM("prim", "Prim", Prim::new),
    TRUE_PRIM("true-prim", "True Prim", TruePrim::new),
    KRUSKAL("kruskal", "Kruskal", Kruskal::new),
    BORUVKA("boruvka", "Borůvka", Boruvka::new),
    WILSON("wilson", "Wilson", Wilson::new, 512),
    ALDOUS_BRODER("aldous-broder", "Aldous-Broder", AldousBroder::new, 256),
    ELLER("eller", "Eller", Eller::new, Trait.WHOLE_SQUARE),
    HUNT_AND_KILL("hunt-and-kill", "Hunt-and-kill", HuntAndKill::new),
    GROWING_TREE("growing-tree", "Growing tree", GrowingTree::new),
    DIVISION("division", "Recursive division", Division::new, Trait.WHOLE_SQUARE),
    SCATTER("scatter", "Scattered obstacles", Scatter::new, Trait.FILLS_CELLS),
    CAVES("caves", "Caves", Caves::new, Trait.FILLS_CELLS, Trait.ONLY_BLOCKS),
    DUNGEON("dungeon", "Dungeon", Dungeon::new, Trait.WHOLE_SQUARE, Trait.ONLY_BLOCKS);

    private enum Trait {
        /** It works by rows and columns, so it needs square cells and no mask. */
        WHOLE_SQUARE,
        /** It makes blocks by filling whole cells, which any tiling allows. */
        FILLS_CELLS,
        /** It makes no maze with thin walls. */
        ONLY_BLOCKS
    }

    private final String id;
    private final String title;
    private final BiFunction<Run, Settings, Algorithm<Maze>> factory;
    private final int maxSide;
    private final Set<Trait> traits;

    Generator(String id, String title, BiFunction<Run, Settings, Algorithm<Maze>> factory, Trait... traits) {
        this(id, title, factory, Grid.MAX_SIDE, traits);
    }

    Generator(
            String id, String title, BiFunction<Run, Settings, Algorithm<Maze>> factory, int maxSide, Trait... traits) {
        this.maxSide = maxSide;
        this.id = id;
        this.title = title;
        this.factory = factory;
        this.traits = Set.of(traits);
    }

    public String id() {
        return id;
    }

    public String title() {
        return title;
    }

    /** A short paragraph on what the generator does. */
    public String about() {
        return Captions.about(id);
    }

    /** The most rooms a side. A random walk has a lower limit, at which it stays far inside the step budget. */
    public int maxSide() {
        return makesBlocks() ? Grid.MAX_SIDE / 2 : maxSide;
    }

    /** Whether it can make a maze of this shape, which may be masked. */
    public boolean runsOn(Shape shape) {
        return traits.contains(Trait.WHOLE_SQUARE) ? shape instanceof Grid : shape instanceof Tiling;
    }

    /** Whether its mazes have block walls, whichever kind is asked for. */
    public boolean makesBlocks() {
        return traits.contains(Trait.ONLY_BLOCKS);
    }

    /** Whether it can give this shape block walls. Only between square rooms is there a place for a block. */
    public boolean allowsBlocksOn(Shape shape) {
        return traits.contains(Trait.FILLS_CELLS) || shape.square().isPresent();
    }

    Program<Maze> program(Settings settings) {
        return new Program<>(id, run -> factory.apply(run, settings));
    }

    /** Refuses a maze that it cannot make, and says why. */
    void requireFit(Tiling rooms, Walls walls) {
        if (!runsOn(rooms)) {
            String needs = " needs a whole grid of square cells, not "
                    + (rooms.square().isPresent() ? "a masked one" : rooms.words()) + ".";
            throw new Refusal("The generator " + id + needs, "generator", "is " + title + ", which" + needs);
        }
        if (walls == Walls.BLOCK && !allowsBlocksOn(rooms)) {
            throw new Refusal(
                    "The generator " + id + " makes block walls only between square cells, not " + rooms.words() + ".",
                    "walls",
                    "must be thin with " + title + " on " + rooms.words() + ": blocks need square cells.");
        }
        int side = rooms.kind() == TilingKind.ROUND ? rooms.rows() : Math.max(rooms.rows(), rooms.cols());
        String asked = " rooms a side, and this maze is " + rooms.rows() + " by " + rooms.cols() + ".";
        String longer = rooms.rows() == side ? "rows" : "cols";
        if (side > maxSide) {
            throw new Refusal(
                    "The generator " + id + " walks at random, so it makes at most " + maxSide + asked,
                    longer,
                    "takes at most " + maxSide + " with " + title + ", which walks at random, not " + side + ".");
        }
        if (walls == Walls.BLOCK && rooms.square().isPresent() && side > Grid.MAX_SIDE / 2) {
            throw new Refusal(
                    "With block walls a maze has at most " + Grid.MAX_SIDE / 2 + asked,
                    longer,
                    "takes at most " + Grid.MAX_SIDE / 2 + " with block walls, not " + side + ".");
        }
    }
}
