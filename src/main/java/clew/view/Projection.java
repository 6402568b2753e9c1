package clew.view;

import static clew.shape.Shape.NONE;

import clew.space.States;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Counts the reached states at each cell and in each layer. Only the states that a step wrote to are counted again, so
 * showing a step takes no longer when there are a million.
 */
final class Projection {
    /** Of the states at one cell, the first of these that any is in is shown. */
    private static final List<CellState> SHOWN =
            List.of(CellState.ROUTE, CellState.PATH, CellState.FRONTIER, CellState.VISITED);

    private final States states;
    private final byte[] rank; // rank[s]: 1 + the place in SHOWN of the state s, or 0 if it is not reached
    private final int[][] counts; // counts[r][c]: how many states at the cell c are in the rth of SHOWN
    private final int[] only; // only[c]: the XOR of the reached states at c, which is the state itself if there is one
    private final int[] inLayer;
    private final BitSet reachedLayers = new BitSet();
    private final BitSet written = new BitSet();
    private int layerCount;

    Projection(States states) {
        this.states = states;
        int cells = states.problem().maze().size();
        rank = new byte[states.size()];
        counts = new int[SHOWN.size()][cells];
        only = new int[cells];
        inLayer = new int[states.layerCount()];
        written.set(1, states.size());
    }

    void written(int state) {
        if (state != States.SOURCE && state < rank.length) {
            written.set(state);
        }
    }

    void update(IntFunction<CellState> stateOf) {
        for (int state = written.nextSetBit(0); state >= 0; state = written.nextSetBit(state + 1)) {
            int now = 1 + SHOWN.indexOf(stateOf.apply(state));
            if (now != rank[state]) {
                count(state, -1);
                rank[state] = (byte) now;
                count(state, 1);
            }
        }
        written.clear();
    }

    private void count(int state, int change) {
        if (rank[state] != 0) {
            int cell = states.cell(state);
            int layer = states.layerOf(state);
            counts[rank[state] - 1][cell] += change;
            only[cell] ^= state;
            layerCount -= inLayer[layer] > 0 ? 1 : 0;
            inLayer[layer] += change;
            layerCount += inLayer[layer] > 0 ? 1 : 0;
            reachedLayers.set(layer, inLayer[layer] > 0);
        }
    }

    int statesAt(int cell) {
        int all = 0;
        for (int[] count : counts) {
            all += count[cell];
        }
        return all;
    }

    /** The cell's one reached state, or {@code Shape.NONE} if it has more or fewer. */
    int onlyStateAt(int cell) {
        return statesAt(cell) == 1 ? only[cell] : NONE;
    }

    CellState shownAt(int cell) {
        for (int i = 0; i < counts.length; i++) {
            if (counts[i][cell] > 0) {
                return SHOWN.get(i);
            }
        }
        return CellState.OPEN;
    }

    CellState shown(int state) {
        return state == NONE || rank[state] == 0 ? CellState.OPEN : SHOWN.get(rank[state] - 1);
    }

    int statesIn(int layer) {
        return layer >= 0 && layer < inLayer.length ? inLayer[layer] : 0;
    }

    int layerCount() {
        return layerCount;
    }

    BitSet reachedLayers() {
        return reachedLayers;
    }

    long bytes() {
        return 2L * rank.length + 4L * (SHOWN.size() + 1) * only.length + 5L * inLayer.length;
    }
}
