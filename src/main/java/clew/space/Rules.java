package clew.space;

import clew.Refusal;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules that are chosen for a search. Keys, doors, heights and starts belong to the maze, and apply wherever it has them.
 *
 * @param roll whether a move goes on to the next wall
 * @param breaks how many walls may be broken
 * @param turn the {@link Cost} of a quarter turn, or {@link #NO_TURNS} if the searcher faces no way
 * @param facing the way that it faces at the start
 * @param climb the most by which one move may go up. It may go down by any height
 * @param marking what the search notes as seen. With cells, a move turns and steps at once, or no turn could be made
 */
public record Rules(boolean roll, int breaks, long turn, Direction facing, Goals goals, int climb, Marking marking) {
    public static final long NO_TURNS = -1;
    public static final int MAX_TURN = 1000;
    public static final int MAX_BREAKS = 10_000;
    public static final int MAX_GOALS_TO_VISIT = 40;
    public static final int MAX_STARTS = 64;
    public static final Rules NONE = new Rules(false, 0, NO_TURNS, Direction.RIGHT, Goals.ANY, 1, Marking.STATES);

    public Rules {
        facing = turn == NO_TURNS ? Direction.RIGHT : facing;
        if (roll && breaks > 0) {
            throw Refusal.ofParameter("breaks", "does not go with rolling: a wall is what stops the ball.");
        }
    }

    public Rules rolling() {
        return new Rules(true, breaks, turn, facing, goals, climb, marking);
    }

    public Rules breaking(int walls) {
        return new Rules(roll, walls, turn, facing, goals, climb, marking);
    }

    public Rules turning(long cost, Direction first) {
        return new Rules(roll, breaks, cost, first, goals, climb, marking);
    }

    public Rules ending(Goals when) {
        return new Rules(roll, breaks, turn, facing, when, climb, marking);
    }

    public Rules climbing(int most) {
        return new Rules(roll, breaks, turn, facing, goals, most, marking);
    }

    public Rules marking(Marking what) {
        return new Rules(roll, breaks, turn, facing, goals, climb, what);
    }

    public boolean marksCells() {
        return marking == Marking.CELLS;
    }

    public boolean turns() {
        return turn != NO_TURNS;
    }

    /** Whether they leave every move at a cost of 1. */
    public boolean keepMovesAlike() {
        return !roll && (!turns() || turn == (marksCells() ? 0 : Cost.STRAIGHT));
    }

    /** The most layers in a maze with so many kinds of key, and so many goals. It can be far past any int. */
    public double layers(int keys, int goalCount) {
        int choices = keys + (goals == Goals.ALL && goalCount > 1 ? goalCount : 0);
        return Math.pow(2, choices) * (breaks + 1) * (turns() ? Direction.STRAIGHT.size() : 1);
    }

    /** How many goals or keys must all be visited. */
    public int targets(int keys, int goalCount) {
        return switch (goals) {
            case ANY -> 0;
            case ALL -> goalCount;
            case KEYS -> keys;
        };
    }

    /** These rules without any that change nothing in the maze. Those that make no sense in it are refused. */
    Rules on(Maze maze, boolean diagonals) {
        if (roll) {
            requireStraightSquare("moves", "takes roll only", maze, diagonals);
        }
        if (turns()) {
            requireStraightSquare("turn", "works only", maze, diagonals);
        }
        if (breaks > 0 && (diagonals || maze.shape() instanceof Graph)) {
            throw Refusal.ofParameter(
                    "breaks", diagonals ? "does not go with diagonals." : "needs walls, and a graph has none.");
        }
        int count = maze.goals().size();
        if (goals == Goals.ALL && count > MAX_GOALS_TO_VISIT) {
            throw Refusal.ofParameter(
                    "goals",
                    "takes all for at most " + MAX_GOALS_TO_VISIT + " goals, and this maze has " + count + ".");
        }
        boolean oneGoal = goals == Goals.ALL && count == 1;
        boolean noKey = goals == Goals.KEYS && maze.keys() == 0 && count > 0;
        Goals end = oneGoal || noKey ? Goals.ANY : goals;
        boolean layered = layers(Integer.bitCount(maze.keys()), count) > 1;
        return ending(end).climbing(maze.hasHeights() ? climb : NONE.climb).marking(layered ? marking : NONE.marking);
    }

    private static void requireStraightSquare(String parameter, String verb, Maze maze, boolean diagonals) {
        if (!maze.isSquare()) {
            throw Refusal.ofParameter(
                    parameter,
                    verb + " in a maze of square cells, not one of "
                            + maze.shape().words() + ".");
        }
        if (diagonals) {
            throw Refusal.ofParameter(parameter, verb + " without diagonals.");
        }
    }

    /** Those that are set, by name: "rolling, 2 wall breaks". Empty for {@link #NONE}. */
    public String names() {
        return Stream.of(
                        roll ? "rolling" : "",
                        breaks == 0 ? "" : breaks + (breaks == 1 ? " wall break" : " wall breaks"),
                        turns() ? "turns that cost " + Cost.text(turn) : "",
                        goals == Goals.ALL ? "every goal to visit" : goals == Goals.KEYS ? "every key to hold" : "",
                        climb == NONE.climb ? "" : "a highest climb of " + climb,
                        marksCells() ? "cells marked in place of states" : "")
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(", "));
    }

    List<String> sentences(Maze maze) {
        List<String> all = new ArrayList<>();
        if (maze.startCount() > 1) {
            all.add("A route may begin at any of " + maze.startCount() + " starts.");
        }
        if (maze.hasItems()) {
            all.add("A key opens every door with the same letter, again and again.");
        }
        if (maze.hasHeights()) {
            all.add(climb == 0 ? "No move may go up." : "A move may go up by at most " + climb + ", or down by any.");
        }
        if (roll) {
            all.add("A move rolls on to the next wall.");
        }
        if (breaks > 0) {
            all.add(breaks == 1 ? "One wall may be broken." : "Up to " + breaks + " walls may be broken.");
        }
        if (turns()) {
            all.add("The start faces " + facing.word() + ", and a quarter turn costs " + Cost.text(turn) + ".");
        }
        if (turns() && marksCells()) {
            all.add("A move turns and steps at once.");
        }
        if (goals != Goals.ANY) {
            all.add(goals == Goals.ALL ? "Every goal must be visited." : "Every key must be picked up.");
        }
        return List.copyOf(all);
    }
}
