package clew.learn.puzzle;

import static clew.shape.Shape.NONE;

import clew.shape.Grid;
import java.util.Arrays;

/**
 * The choices among some items, laid out as a maze. Each fork leads left to include an item and right to exclude it,
 * and each corridor ends on the bottom row, in a subset. A subset is an int with bit i for item i.
 */
final class ChoiceTree {
    private final int items;
    private final Grid grid;
    private final int[] above; // above[c]: the next cell on the way from c to the root, or NONE
    private final String[] labels;

    ChoiceTree(int items) {
        this.items = items;
        grid = new Grid(2 * items + 1, (2 << items) - 1);
        above = new int[grid.size()];
        labels = new String[grid.size()];
        Arrays.fill(above, NONE);
        Arrays.fill(labels, "");
        dig(0, 0);
    }

    static String item(int index) {
        return Character.toString('a' + index);
    }

    /** Its items, with a separator between them. */
    static String spell(int subset, String separator) {
        StringBuilder text = new StringBuilder();
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            text.append(text.isEmpty() ? "" : separator).append(item(Integer.numberOfTrailingZeros(rest)));
        }
        return text.toString();
    }

    private void dig(int decided, int subset) {
        if (decided == items) {
            labels[node(decided, subset)] = subset == 0 ? "∅" : spell(subset, "");
            return;
        }
        branch(decided, subset, subset | 1 << decided, "+");
        branch(decided, subset, subset, "−");
    }

    private void branch(int decided, int subset, int next, String sign) {
        int child = node(decided + 1, next);
        for (int cell = node(decided, subset); cell != child; ) {
            int sideways = Integer.signum(grid.col(child) - grid.col(cell));
            int below = cell + (sideways != 0 ? sideways : grid.cols());
            above[below] = cell;
            cell = below;
        }
        labels[above[child]] = sign + item(decided);
        dig(decided + 1, next);
    }

    Grid grid() {
        return grid;
    }

    /** The fork, or the end, that is reached once so many items are decided. */
    int node(int decided, int subset) {
        int col = grid.cols() / 2;
        for (int i = 0; i < decided; i++) {
            int reach = 1 << (items - 1 - i);
            col += (subset >> i & 1) == 1 ? -reach : reach;
        }
        return grid.cell(2 * decided, col);
    }

    /** How many items are decided at a node. */
    int decided(int node) {
        return grid.row(node) / 2;
    }

    int above(int cell) {
        return above[cell];
    }

    boolean isOpen(int cell) {
        return above[cell] != NONE || cell == node(0, 0);
    }

    /** Whether the cell is on the way from the root to the end. */
    boolean leadsTo(int cell, int end) {
        return end != NONE && (cell == end || leadsTo(cell, above[end]));
    }

    String label(int cell) {
        return labels[cell];
    }
}
