package clew.view;

import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.space.Goals;
import clew.space.Rules;
import clew.space.States;
import java.util.ArrayList;
import java.util.List;

/** The entries that a maze and its rules add to a legend. */
final class RuleLegend {
    private RuleLegend() {}

    /** For what the maze itself holds. */
    static List<View.Key> of(Maze maze) {
        List<View.Key> keys = new ArrayList<>();
        if (maze.startCount() > 0) {
            keys.add(new View.Key(new Look().mark(Mark.START), "Start"));
        }
        if (!maze.goals().isEmpty()) {
            keys.add(new View.Key(goal(maze), "Goal"));
        }
        if (maze.hasItems()) {
            keys.add(new View.Key(new Look().item(Item.key(0)), "Key"));
            keys.add(new View.Key(new Look().item(Item.door(0)), "Its door"));
        }
        if (maze.hasHeights()) {
            keys.add(new View.Key(new Look().height(12), "Height, from a to z"));
        }
        return keys;
    }

    /** For what a search makes of it. */
    static List<View.Key> of(Layers layers) {
        States states = layers.states();
        Maze maze = states.problem().maze();
        Rules rules = states.problem().rules();
        List<View.Key> keys = new ArrayList<>();
        if (maze.keys() != 0) {
            keys.add(new View.Key(new Look().item(Item.key(0)).mark(Mark.TAKEN), "Key held"));
        }
        if (rules.goals() == Goals.ALL) {
            keys.add(new View.Key(goal(maze).mark(Mark.TAKEN), "Goal visited"));
        }
        if (rules.turns()) {
            keys.add(new View.Key(new Look().mark(PortMark.HEADING, Direction.RIGHT.port()), "Way faced"));
        }
        if (rules.breaks() > 0) {
            keys.add(new View.Key(
                    maze.walls() == Walls.THIN
                            ? Look.sample(PortMark.UNSEEN_WALL).thread(1 << Direction.RIGHT.port())
                            : new Look().state(CellState.VISITED).mark(Mark.BROKEN),
                    "Broken wall"));
        }
        if (states.isLayered()) {
            String place = maze.shape() instanceof Graph ? "node" : "cell";
            keys.add(
                    layers.numbersNearest()
                            ? new View.Key(new Look().label("7+"), "Nearest of several states")
                            : new View.Key(new Look().label("×2"), "States in one " + place));
        }
        return keys;
    }

    private static Look goal(Maze maze) {
        return new Look().mark(Mark.GOAL).mark(Mark.PIP, Painter.hasPips(maze));
    }
}
