package clew.run.address;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A tiling's cell as an address names it, before the maze is known. */
public record Position(int row, int col) {
    private static final Pattern PAIR = Pattern.compile("[(\\[{]?\\s*+([0-9]{1,9})[,\\s]++([0-9]{1,9})\\s*+[)\\]}]?");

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
            int lastRow = Math.min(row, tiling.rows() - 1);
            boolean evenRows = tiling.size() == tiling.rows() * tiling.cols();
            int last = evenRows || lastRow == tiling.rows() - 1 ? tiling.size() - 1 : tiling.cell(lastRow + 1, 0) - 1;
            String range = evenRows || row > lastRow ? "0,0 to %s in this maze" : row + ",0 to %s in that ring";
            throw Refusal.ofParameter(
                    parameter, "takes a cell from " + range.formatted(tiling.id(last)) + ", not “" + text() + "”.");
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
