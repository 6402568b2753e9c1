package clew.solve.catalogue;

import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.space.Problem;
import clew.space.Rules;

/** Something that a solver cannot run without. */
public enum Need implements Trait {
    SQUARE("square", "square cells"),
    TILING("tiling", "a maze with walls"),
    /** It also follows moves backward. */
    REVERSIBLE_MOVES("reversible-moves", "moves that can be made both ways"),
    NO_TERRAIN("no-terrain", "a maze without terrain"),
    /** A reflood can touch most of the map, and there can be one for every few cells. */
    SMALL_MAZE("small-maze", "a maze of at most 66,049 cells (257 by 257)"),
    /** It works on cells, not on states. */
    NO_RULES("no-rules", "a plain maze, with one start and no rules"),
    /** It works on cells, from any number of starts. */
    ONLY_CELLS("only-cells", "a maze without keys, doors, heights or other rules"),
    /** It has no form that makes the mistake of marking cells. */
    MARKED_STATES("marked-states", "to mark states, not cells"),
    /** Its search begins at a made-up state that has every start as a neighbour, so their number is limited. */
    FEW_STARTS("few-starts", "a maze with at most " + Rules.MAX_STARTS + " starts");

    private static final int SMALL = 257 * 257;

    private final String id;
    private final String words;

    Need(String id, String words) {
        this.id = id;
        this.words = words;
    }

    public String id() {
        return id;
    }

    /** As it follows "It needs". */
    public String words() {
        return words;
    }

    /** False only where no maze of this kind of shape could meet it. */
    boolean allows(Shape shape) {
        return switch (this) {
            case SQUARE -> shape.square().isPresent();
            case TILING -> shape instanceof Tiling;
            case REVERSIBLE_MOVES -> !(shape instanceof Graph graph && graph.directed());
            case NO_TERRAIN, SMALL_MAZE, NO_RULES, ONLY_CELLS, MARKED_STATES, FEW_STARTS -> true;
        };
    }

    public boolean isMetBy(Problem problem) {
        Maze maze = problem.maze();
        return switch (this) {
            case SQUARE, TILING, REVERSIBLE_MOVES -> allows(maze.shape());
            case NO_TERRAIN -> !maze.hasTerrain();
            case SMALL_MAZE -> maze.size() <= SMALL;
            case NO_RULES -> !problem.hasRules();
            case ONLY_CELLS -> problem.rules().equals(Rules.NONE) && !maze.hasItems() && !maze.hasHeights();
            case MARKED_STATES -> !problem.rules().marksCells();
            case FEW_STARTS -> maze.startCount() <= Rules.MAX_STARTS;
        };
    }

    /** What is wrong with a problem that does not meet it. */
    String fault(Problem problem) {
        Maze maze = problem.maze();
        return switch (this) {
            case SQUARE, SMALL_MAZE -> "This one has " + maze.shape().words() + ".";
            case TILING -> "This is a graph.";
            case REVERSIBLE_MOVES -> "This graph is directed.";
            case NO_TERRAIN -> "Its jumps assume that every cell costs the same.";
            case NO_RULES ->
                problem.ruleWords().stream()
                        .findFirst()
                        .map(rule -> "This one has a rule: " + rule)
                        .orElse("This one lacks a start or a goal.");
            case ONLY_CELLS -> "It works on cells, not on states.";
            case MARKED_STATES -> "This run marks cells, not states.";
            case FEW_STARTS -> "This one has " + maze.startCount() + ".";
        };
    }

    String advice() {
        return switch (this) {
            case SQUARE, TILING, REVERSIBLE_MOVES -> "Choose another solver.";
            case NO_TERRAIN -> "Remove the terrain, or choose A*.";
            case SMALL_MAZE -> "Make it smaller, or choose another solver.";
            case NO_RULES, ONLY_CELLS, MARKED_STATES -> "Choose depth-first, breadth-first, Dijkstra's or A*.";
            case FEW_STARTS -> "Use fewer.";
        };
    }
}
