package clew.run.address;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tiling's cell as an address names it, before the maze is known. */
public record Position(int row, int col) {
    private static final Pattern PAIR = Pattern.compile("[(\\[{]?\\s*+([0-9]{1,9})[,\\s]++([0-9]{1,9})\\s*+[)\\]}]?");

    /** One cell of a list that was typed into a single field, or else whatever stands there in its place. */
    private static final Pattern TYPED = Pattern.compile("[0-9]++[,\\s]++[0-9]++|[^\\s;,()\\[\\]{}]++");

    /** A list of cells that was typed into one field, as a parameter for each. It stops just past the most that a maze has. */
    public static Params typed(String parameter, String text, int most) {
        return new Params(TYPED.matcher(text)
                .results()
                .limit(most + 1L)
                .map(cell -> new Params.Param(parameter, cell.group()))
                .toList());
    }

    public static Position parse(String parameter, String text) {
        Matcher pair = PAIR.matcher(text);
        if (!pair.matches()) {
            throw Params.refusal(parameter, text, "a cell as row,column, counted from 0");
        }
        return new Position(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2)));
    }

    /** The cell of any shape that a parameter names: by row and column, or in a graph by the node's name. */
    public static int cell(Shape shape, String parameter, String text) {
        if (shape instanceof Tiling tiling) {
            return parse(parameter, text).in(tiling, parameter);
        }
        int node = ((Graph) shape).node(text.strip());
        if (node == NONE) {
            throw Params.refusal(parameter, text, "the name of a node of this graph, such as " + shape.name(0));
        }
        return node;
    }

    public static Position of(int cell, Tiling grid) {
        return new Position(grid.row(cell), grid.col(cell));
    }

    public int in(Tiling tiling, String parameter) {
        if (!tiling.contains(row, col)) {
            String range = row < tiling.rows() && tiling.kind() == TilingKind.ROUND
                    ? "%d,0 to %d,%d in that ring".formatted(row, row, tiling.length(row) - 1)
                    : "0,0 to " + tiling.id(tiling.size() - 1) + " in this maze";
            throw Refusal.ofParameter(parameter, "takes a cell from " + range + ", not “" + text() + "”.");
        }
        if (!tiling.has(tiling.cell(row, col))) {
            throw Refusal.ofParameter(parameter, "takes a cell of the maze, and " + text() + " lies outside its mask.");
        }
        return tiling.cell(row, col);
    }

    public String text() {
        return row + "," + col;
    }
}
