package clew.learn;

import clew.shape.Cost;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Pattern;

/** How the exercises speak of a shape: of a maze and its cells, or of a graph and its nodes. */
public record Terms(Shape shape) {
    private static final Pattern MAZE_WORD = Pattern.compile("\\b(?:[Cc]ell|maze)(?=s?\\b)");
    private static final Map<String, String> ON_A_GRAPH = Map.of("cell", "node", "Cell", "Node", "maze", "graph");

    public boolean isGraph() {
        return shape instanceof Graph;
    }

    /** Fills in a sentence that was written for a maze. A name must come as an argument, since it may be any word. */
    public String say(String template, Object... arguments) {
        String worded =
                isGraph() ? MAZE_WORD.matcher(template).replaceAll(word -> ON_A_GRAPH.get(word.group())) : template;
        return worded.formatted(arguments);
    }

    /** A graph's costs are the user's own, and are given exactly. A diagonal's is rounded. */
    public String cost(long cost) {
        return isGraph()
                ? BigDecimal.valueOf(cost)
                        .divide(BigDecimal.valueOf(Cost.STRAIGHT))
                        .toPlainString()
                : Cost.text(cost, 3);
    }

    /** How a cell is named, as a sentence. */
    public String naming() {
        if (!(shape instanceof Tiling tiling)) {
            return "Nodes go by their names.";
        }
        return tiling.kind() == TilingKind.ROUND
                ? "Cells are (ring, place), counted from 0: rings from the middle, places clockwise from the top."
                : "Cells are (row, column), counted from 0.";
    }
}
