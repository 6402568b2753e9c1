package clew.view;

import clew.shape.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The looks of the cells in a window on a shape, at one step. */
public final class Board {
    private final Shape shape;
    private final Window window;
    // The parts of a look, each by slot:
    private final long[] bits;
    private final long[] lowPorts;
    private final Map<Integer, Set<Integer>> highPorts = new HashMap<>();
    private final String[] labels;

    /** Its maker must {@link #set} every slot. */
    Board(Shape shape, Window window) {
        this.shape = shape;
        this.window = window;
        bits = new long[window.size()];
        lowPorts = new long[window.size()];
        labels = new String[window.size()];
    }

    void set(int slot, Look look) {
        bits[slot] = look.bits;
        lowPorts[slot] = look.lowPorts;
        labels[slot] = look.label;
        if (!look.highPorts.isEmpty()) {
            highPorts.put(slot, look.highPorts);
        }
    }

    public Shape shape() {
        return shape;
    }

    public Window window() {
        return window;
    }

    public int size() {
        return bits.length;
    }

    /** The cell that a slot shows. */
    public int cell(int slot) {
        return window.cell(slot, shape);
    }

    /** A copy of the look of a slot. */
    public Look look(int slot) {
        return new Look(bits[slot], lowPorts[slot], highPortsAt(slot), labels[slot]);
    }

    private Set<Integer> highPortsAt(int slot) {
        return highPorts.isEmpty() ? Set.of() : highPorts.getOrDefault(slot, Set.of());
    }

    public boolean sameAt(int slot, Board other) {
        return bits[slot] == other.bits[slot]
                && lowPorts[slot] == other.lowPorts[slot]
                && labels[slot].equals(other.labels[slot])
                && ((highPorts.isEmpty() && other.highPorts.isEmpty())
                        || highPortsAt(slot).equals(other.highPortsAt(slot)));
    }

    /** This board with one more overlay painted over it. */
    public Board with(Overlay overlay) {
        Board next = new Board(shape, window);
        for (int slot = 0; slot < size(); slot++) {
            Look look = look(slot);
            overlay.paint(cell(slot), look);
            next.set(slot, look);
        }
        return next;
    }

    /** This board with every cell of one state put in another. */
    public Board recoloured(CellState from, CellState to) {
        return with((cell, look) -> look.state(look.state() == from ? to : look.state()));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board that
                && window.equals(that.window)
                && IntStream.range(0, size()).allMatch(slot -> sameAt(slot, that));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bits);
    }
}
