package clew.learn.predict;

import clew.learn.Terms;
import clew.learn.predict.Feedback.Reason;
import clew.shape.Shape;
import clew.space.Problem;
import clew.space.StateSpace;
import clew.trace.Step;
import java.util.BitSet;

/** Follows a depth-first search, which chooses among the neighbours of the cell that it stands on. */
final class PathFollower implements Follower {
    private final StateSpace moves;
    private final Shape shape;
    private final Terms terms;
    private final BitSet visited = new BitSet();

    PathFollower(Problem problem) {
        moves = problem.space();
        shape = problem.maze().shape();
        terms = new Terms(shape);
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
        return terms.say("The search is at %s and tries %s. Which cell is next?", shape.name(coming.other()), order());
    }

    private String order() {
        if (terms.isGraph()) {
            return "its edges in the order of the table";
        }
        return moves.problem().orderWords() + (moves.diagonals() ? " clockwise from down-right" : "");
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
        } else if (!isAdjacent(here, cell)) {
            return Reason.NOT_ADJACENT;
        }
        return moves.joins(here, cell) ? Reason.LATER_IN_ORDER : Reason.WALL;
    }

    /** Whether a move would lead there, but for walls. */
    private boolean isAdjacent(int here, int cell) {
        if (moves.maze().isSquare()) {
            return moves.square().directions().stream()
                    .anyMatch(way -> moves.maze().grid().beside(here, way) == cell);
        }
        return terms.isGraph() ? moves.joins(here, cell) : shape.port(here, cell) != Shape.NONE;
    }

    private String explain(Reason reason, int here, int right, int cell) {
        String chosen = shape.name(cell);
        String from = shape.name(here);
        return switch (reason) {
            case RIGHT ->
                terms.isGraph()
                        ? "The first edge from " + from + " to an unvisited node leads to " + chosen + "."
                        : "The first way from " + from + " that is open and unvisited is " + way(here, right) + ", to "
                                + chosen + ".";
            case WALL -> moves.maze().isWall(cell) ? chosen + " is a wall." : wallBetween(here, cell);
            case ALREADY_VISITED ->
                chosen + (cell == here ? " is where the search stands, so it" : "") + " is already visited.";
            case NOT_ADJACENT ->
                terms.isGraph()
                        ? "No edge leads from " + from + ", where the search stands, to " + chosen + "."
                        : chosen + " is not one move from " + from + ", where the search stands.";
            default -> chosen + triedLater(here, right, cell);
        };
    }

    private String triedLater(int here, int right, int cell) {
        if (terms.isGraph()) {
            return " is unvisited, but the edge to " + shape.name(right) + " comes before it.";
        }
        String taken = way(here, right);
        return " is open and unvisited, but "
                + (taken.equals(way(here, cell))
                        ? shape.name(right) + " lies " + taken + " too, and the higher place is tried first."
                        : taken + " is tried before " + way(here, cell) + ".");
    }

    private String way(int from, int to) {
        return shape.way(from, shape.port(from, to));
    }

    private String wallBetween(int here, int cell) {
        if (!moves.diagonals() || !moves.maze().grid().direction(here, cell).isDiagonal()) {
            return "A wall stands between " + shape.name(here) + " and " + shape.name(cell) + ".";
        }
        return "The diagonal from " + shape.name(here) + " to " + shape.name(cell)
                + (moves.cutsCorners() ? " would pass through a wall." : " would cut a wall's corner.");
    }
}
