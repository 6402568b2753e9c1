package clew.learn.predict;

import clew.learn.predict.Feedback.Reason;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Step;
import java.util.BitSet;

/** Follows a depth-first search, which chooses among the neighbours of the cell that it stands on. */
final class PathFollower implements Follower {
    private final StateSpace moves;
    private final Grid grid;
    private final String order;
    private final BitSet visited = new BitSet();

    PathFollower(Problem problem) {
        moves = problem.space();
        grid = problem.maze().grid();
        order = problem.order().words() + (problem.diagonals() ? ", then the diagonals clockwise from down-right" : "");
    }

    @Override
    public void follow(Step step) {
        if (step.expands()) {
            visited.set(step.cell());
        }
    }

    @Override
    public int choices(Step coming) {
        int choices = 0;
        for (int i = 0; coming.other() != Shape.NONE && i < moves.degree(coming.other()); i++) {
            choices += visited.get(moves.neighbour(coming.other(), i)) ? 0 : 1;
        }
        return choices;
    }

    @Override
    public String prompt(Step coming) {
        return "The search is at " + grid.name(coming.other()) + " and tries " + order + ". Which cell is next?";
    }

    @Override
    public Feedback judge(Question question, Step coming, int cell) {
        Reason reason = reason(coming.other(), coming.cell(), cell);
        return new Feedback(question, cell, reason, explain(reason, coming.other(), coming.cell(), cell));
    }

    private Reason reason(int here, int right, int cell) {
        if (cell == right) {
            return Reason.RIGHT;
        } else if (moves.maze().isWall(cell)) {
            return Reason.WALL;
        } else if (visited.get(cell)) {
            return Reason.ALREADY_VISITED;
        } else if (moves.square().directions().stream().noneMatch(way -> grid.beside(here, way) == cell)) {
            return Reason.NOT_ADJACENT;
        }
        return moves.joins(here, cell) ? Reason.LATER_IN_ORDER : Reason.WALL;
    }

    private String explain(Reason reason, int here, int right, int cell) {
        String chosen = grid.name(cell);
        String from = grid.name(here);
        String taken = grid.direction(here, right).word();
        return switch (reason) {
            case RIGHT ->
                "The first way from " + from + " that is open and unvisited is " + taken + ", to " + chosen + ".";
            case WALL -> moves.maze().isWall(cell) ? chosen + " is a wall." : wallBetween(here, cell);
            case ALREADY_VISITED ->
                chosen + (cell == here ? " is where the search stands, so it" : "") + " is already visited.";
            case NOT_ADJACENT -> chosen + " is not one move from " + from + ", where the search stands.";
            default ->
                chosen + " is open and unvisited, but " + taken + " is tried before "
                        + grid.direction(here, cell).word() + ".";
        };
    }

    private String wallBetween(int here, int cell) {
        Direction way = grid.direction(here, cell);
        if (!way.isDiagonal()) {
            return "A wall stands between " + grid.name(here) + " and " + grid.name(cell) + ".";
        }
        return "The diagonal from " + grid.name(here) + " to " + grid.name(cell)
                + (moves.cutsCorners() ? " would pass through a wall." : " would cut a wall's corner.");
    }
}
