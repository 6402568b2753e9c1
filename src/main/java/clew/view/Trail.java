package clew.view;

import clew.shape.Graph;
import clew.shape.Shape;
import clew.space.Problem;
import clew.space.States;
import clew.trace.CellStack;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The thread through a stack of states, as it lies on the cells of one layer or of all. Only the moves that a step
 * changed are laid again, so a step takes no longer when the stack is deep.
 */
final class Trail {
    private final CellStack path;
    private final CellState state;
    private final States states;
    private final Shape shape;
    private final int ports;
    private final BitSet written = new BitSet();
    private char[] crossings = new char[0]; // crossings[c * ports + p]: how many laid moves go through that port
    private int[] laid = new int[16]; // the stack as it was when it was last laid
    private int size;
    private int layer = Layers.ALL;

    Trail(CellStack path, CellState state, States states) {
        this.path = path;
        this.state = state;
        this.states = states;
        Problem problem = states.problem();
        shape = problem.maze().shape();
        ports = shape instanceof Graph ? shape.size() : problem.maze().isSquare() && !problem.diagonals() ? 4 : 8;
    }

    void written(int index) {
        written.set(index);
    }

    /** A stack changes only at its top, so what is still as it was laid ends at the highest state not written since. */
    void layIn(int wanted) {
        while (size > 0 && (wanted != layer || written.get(laid[size - 1]))) {
            cross(--size, -1);
        }
        written.clear();
        layer = wanted;
        if (path.size() > 0 && crossings.length == 0) {
            crossings = new char[shape.size() * ports];
        }
        if (path.size() > laid.length) {
            laid = Arrays.copyOf(laid, Math.max(path.size(), laid.length * 3 / 2));
        }
        for (; size < path.size(); size++) {
            laid[size] = path.get(size);
            cross(size, 1);
        }
    }

    /** A move is drawn in the layer that it leaves and in the one that it enters. */
    private void cross(int place, int change) {
        int from = place == 0 ? States.SOURCE : laid[place - 1];
        int to = laid[place];
        if (from == States.SOURCE || to == States.SOURCE) {
            return;
        }
        if (layer == Layers.ALL || states.layerOf(from) == layer || states.layerOf(to) == layer) {
            int before = states.cell(from);
            for (int cell : states.cellsEntered(from, to)) {
                add(before * ports + shape.port(before, cell), change);
                add(cell * ports + shape.port(cell, before), change);
                before = cell;
            }
        }
    }

    private void add(int crossing, int change) {
        crossings[crossing] = (char) (crossings[crossing] + change);
    }

    void paint(int cell, Look look) {
        for (int port = 0; size > 0 && port < ports; port++) {
            if (crossings[cell * ports + port] != 0) {
                look.mark(PortMark.THREAD, port);
                if (look.has(PortMark.WALL, port)) {
                    look.mark(PortMark.UNSEEN_WALL, port); // a thin wall that was broken is left as a faint line
                }
                if (states.problem().rules().roll()) {
                    look.state(state); // a roll passes cells that are no states
                }
            }
        }
    }

    long bytes() {
        return 2L * ports * shape.size() + 6L * path.size() + states.size() / 4;
    }
}
