package clew.web.check;

import clew.learn.Terms;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.shape.Shape;

/** What the page offers and says for the maze's shape. */
public record ShapeOffer(Shape shape) {
    public boolean graph() {
        return shape instanceof Graph;
    }

    /** Only a square has diagonals, and a choice of heuristics. */
    public boolean square() {
        return shape.square().isPresent();
    }

    public boolean starters() {
        return shape instanceof Grid;
    }

    /** The heuristic that a shape with no choice of them holds a search to. */
    public String estimate() {
        return graph()
                ? "The heuristic is the graph’s own estimates, h."
                : "The heuristic is the number of moves to the goal if there were no walls.";
    }

    public String placeholder() {
        if (graph()) {
            return "Paste all of it, in any language: a name on each line, ['S', 'A', 'G'] or S -> A -> G, with or without costs.";
        }
        return "Paste all of it, in any language: (0, 0) (1, 0) …"
                + (starters() ? " A path may also be moves, such as DDRR, or drawn into the maze." : "");
    }

    public String say(String text) {
        return new Terms(shape).say(text);
    }
}
