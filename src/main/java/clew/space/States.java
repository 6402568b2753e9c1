package clew.space;

import static clew.shape.Shape.NONE;

import clew.shape.Direction;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The states of a problem with rules. Each is a cell in a {@link Layer}, and layers are numbered from 0 as the search
 * meets them.
 *
 * <p>If all the layers {@linkplain StateLimit#fits fit}, a state's number is worked out from its layer and cell. If not,
 * states too are numbered as they are met, so that a search that needs few of very many can still finish.
 */
public final class States {
    /** A made-up state that leads to each of several starts at no cost. With it, a solver needs only one start. */
    public static final int SOURCE = 0;

    private final Problem problem;
    private final int cells;
    private final int size;
    private final boolean closed;
    private final Numbering layers;
    private final @Nullable Numbering met; // each value is a layer's number above a cell

    States(Problem problem, int room) {
        this.problem = problem;
        cells = problem.maze().size();
        layers = new Numbering(1, StateLimit.MAX);
        met = problem.mayRunOutOfStates() ? new Numbering(room, room) : null;
        size = 1 + (met == null ? (int) (cells * problem.layers()) : room);
        closed = false;
    }

    private States(States open) {
        problem = open.problem;
        cells = open.cells;
        layers = open.layers;
        met = open.met;
        size = 1 + (met == null ? cells * layers.size() : met.size());
        closed = true;
    }

    /** The states met so far, to which none can be added. Any number of threads may read them. */
    States closed() {
        return closed ? this : new States(this);
    }

    public Problem problem() {
        return problem;
    }

    /** Every state's number is below this. */
    public int size() {
        return size;
    }

    /** Whether one cell can be several states. */
    public boolean isLayered() {
        return problem.isLayered();
    }

    /** How many layers have been met. */
    public int layerCount() {
        return layers.size();
    }

    public Layer layer(int number) {
        return new Layer(layers.value(number));
    }

    /** The number of a state's layer; {@code Shape.NONE} for none, and for the source. */
    public int layerOf(int state) {
        if (state <= SOURCE) {
            return NONE;
        }
        return met == null ? (state - 1) / cells : (int) (met.value(state - 1) >> Integer.SIZE);
    }

    /** {@code Shape.NONE} for none, and for the source. */
    public int cell(int state) {
        if (state <= SOURCE) {
            return NONE;
        }
        return met == null ? (state - 1) % cells : (int) met.value(state - 1);
    }

    /** The state at a cell of a layer. It may be {@code Shape.NONE} if the search has not met it. */
    public int find(int layer, int cell) {
        if (layer < 0 || layer >= layers.size()) {
            return NONE;
        }
        int index = met == null ? layer * cells + cell : met.find((long) layer << Integer.SIZE | cell);
        return index == NONE ? NONE : 1 + index;
    }

    int add(Layer layer, int cell) {
        return add(closed ? layers.find(layer.bits()) : layers.add(layer.bits()), cell);
    }

    int add(int layer, int cell) {
        return met == null || closed ? find(layer, cell) : 1 + met.add((long) layer << Integer.SIZE | cell);
    }

    /** "(2, 3) [key a]". */
    public String name(int state) {
        if (state == SOURCE) {
            return "S*";
        }
        String cell = problem.maze().shape().name(cell(state));
        return isLayered() ? cell + " [" + layerName(layerOf(state)) + "]" : cell;
    }

    /** "keys a, b", "facing up", "1 break left". No two layers have the same name. */
    public String layerName(int number) {
        return LayerWords.name(problem, layer(number), number);
    }

    /** What a state is made of: "place, keys, breaks left". */
    public String parts() {
        return LayerWords.parts(problem);
    }

    /** What happens on a move besides the change of cell, as a sentence; empty if nothing does. */
    public String event(int from, int to) {
        return LayerWords.event(this, from, to);
    }

    /** How far a move turns the searcher: 0, 1 or 2. */
    int quarterTurns(int from, int to) {
        Direction before = layer(layerOf(from)).facing();
        Direction after = layer(layerOf(to)).facing();
        return before == after ? 0 : before.opposite() == after ? 2 : 1;
    }

    /** The cells that a move enters, in order: none for a turn, and several for a roll. */
    public List<Integer> cellsEntered(int from, int to) {
        int first = cell(from);
        int last = cell(to);
        if (first == last) {
            return List.of();
        }
        if (first == NONE || !problem.rules().roll()) {
            return List.of(last);
        }
        Grid grid = problem.maze().grid();
        List<Integer> entered = new ArrayList<>();
        for (int cell = first; cell != last; ) {
            cell = grid.beside(cell, grid.direction(first, last));
            entered.add(cell);
        }
        return entered;
    }

    /** About how much memory it holds. */
    public long bytes() {
        return layers.bytes() + (met == null ? 0 : met.bytes());
    }
}
