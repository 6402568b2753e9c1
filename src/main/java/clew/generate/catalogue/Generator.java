package clew.generate.catalogue;

import clew.Refusal;
import clew.generate.AldousBroder;
import clew.generate.Backtracker;
import clew.generate.BinaryTree;
import clew.generate.Division;
import clew.generate.Eller;
import clew.generate.GrowingTree;
import clew.generate.HuntAndKill;
import clew.generate.Kruskal;
import clew.generate.Prim;
import clew.generate.Scatter;
import clew.generate.Sidewinder;
import clew.generate.Wilson;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Algorithm;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.Captions;
import java.util.function.BiFunction;

/** The catalogue of generators. */
@SuppressWarnings("ImmutableEnumChecker") // the factories hold no state
public enum Generator {
    BACKTRACKER("backtracker", "Backtracker", Backtracker::new),
    SIDEWINDER("sidewinder", "Sidewinder", Sidewinder::new),
    BINARY_TREE("binary-tree", "Binary tree", BinaryTree::new),
    PRIM("prim", "Prim", Prim::new),
    KRUSKAL("kruskal", "Kruskal", Kruskal::new),
    WILSON("wilson", "Wilson", Wilson::new, 512),
    ALDOUS_BRODER("aldous-broder", "Aldous-Broder", AldousBroder::new, 256),
    ELLER("eller", "Eller", Eller::new),
    HUNT_AND_KILL("hunt-and-kill", "Hunt-and-kill", HuntAndKill::new),
    GROWING_TREE("growing-tree", "Growing tree", GrowingTree::new),
    DIVISION("division", "Recursive division", Division::new),
    SCATTER("scatter", "Scattered obstacles", Scatter::new);

    private final String id;
    private final String title;
    private final BiFunction<Run, Recipe, Algorithm<Maze>> factory;
    private final int maxSide;

    Generator(String id, String title, BiFunction<Run, Recipe, Algorithm<Maze>> factory) {
        this(id, title, factory, Grid.MAX_SIDE);
    }

    Generator(String id, String title, BiFunction<Run, Recipe, Algorithm<Maze>> factory, int maxSide) {
        this.maxSide = maxSide;
        this.id = id;
        this.title = title;
        this.factory = factory;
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
        return maxSide;
    }

    Program<Maze> program(Recipe recipe) {
        Grid rooms = recipe.rooms();
        int side = Math.max(rooms.rows(), rooms.cols());
        String asked = " rooms a side, and this maze is " + rooms.rows() + " by " + rooms.cols() + ".";
        String longer = rooms.rows() == side ? "rows" : "cols";
        if (side > maxSide) {
            throw new Refusal(
                    "The generator " + id + " walks at random, so it makes at most " + maxSide + asked,
                    longer,
                    "takes at most " + maxSide + " with " + title + ", which walks at random, not " + side + ".");
        }
        if (recipe.walls() == Walls.BLOCK && side > Grid.MAX_SIDE / 2) {
            throw new Refusal(
                    "With block walls a maze has at most " + Grid.MAX_SIDE / 2 + asked,
                    longer,
                    "takes at most " + Grid.MAX_SIDE / 2 + " with block walls, not " + side + ".");
        }
        return new Program<>(id, run -> factory.apply(run, recipe));
    }
}
