package clew.view;

import static clew.shape.Shape.NONE;

import clew.maze.Item;
import clew.maze.Maze;
import clew.space.Layer;
import clew.space.States;
import clew.trace.CellStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the states of a search with rules on the board: those of one layer, or of all layers at once. */
public final class Layers {
    /** In place of a layer's number. */
    public static final int ALL = NONE;

    private final States states;
    private final Maze maze;
    private final @Nullable Projection projection; // null with one layer, where a cell has one state
    private final Look scratch = new Look();
    private final List<Trail> threads = new ArrayList<>();

    // These take a state where a board's overlays take a cell.
    final List<Overlay> overlays = new ArrayList<>();
    final List<Overlay> labels = new ArrayList<>();

    /** Where all layers are shown at once, it picks the state that stands for a cell with several. */
    @Nullable
    Wave wave;

    Layers(States states) {
        this.states = states;
        maze = states.problem().maze();
        projection = states.isLayered() ? new Projection(states) : null;
    }

    public States states() {
        return states;
    }

    /** How many layers have a state that is reached at this step. */
    public int count() {
        return projection == null ? states.layerCount() : current(projection).layerCount();
    }

    /** The numbers of those layers, rising. The stream is lazy, and must be read before the step changes. */
    public IntStream reached() {
        return projection == null
                ? IntStream.range(0, states.layerCount())
                : current(projection).reachedLayers().stream();
    }

    /** How many states of a layer are reached at this step, in a search that {@linkplain States#isLayered has layers}. */
    public int statesIn(int layer) {
        return projection == null ? 0 : current(projection).statesIn(layer);
    }

    /** How each cell of a layer stands at this step: {@link CellState#OPEN} where the search has no state. */
    public IntFunction<CellState> cellsOf(int layer) {
        Projection counts = current(Objects.requireNonNull(projection, "This search has one layer"));
        return cell -> counts.shown(states.find(layer, cell));
    }

    /** Whether a cell has a key that the layer holds, a door that it can open, or a goal that it has visited. */
    public boolean isTaken(int number, int cell) {
        Item item = maze.item(cell);
        if (number < 0 || number >= states.layerCount() || (item == null && !maze.isGoal(cell))) {
            return false;
        }
        Layer layer = states.layer(number);
        boolean visited = layer.goals() != 0
                && maze.isGoal(cell)
                && (layer.goals() >> maze.goals().indexOf(cell) & 1) != 0;
        return visited || (item != null && layer.holds(item));
    }

    private Projection current(Projection counts) {
        counts.update(this::stateOf);
        return counts;
    }

    CellState stateOf(int state) {
        scratch.clear();
        for (Overlay overlay : overlays) {
            overlay.paint(state, scratch);
        }
        return scratch.state();
    }

    void written(int index) {
        if (projection != null) {
            projection.written(index);
        }
        for (Trail thread : threads) {
            thread.written(index);
        }
    }

    void thread(CellStack path, CellState state) {
        threads.add(new Trail(path, state, states));
    }

    /** Paints the cells of a layer, or of {@link #ALL}, while the step is about the given state. */
    Overlay board(int layer, int current) {
        Projection counts = projection == null || layer != ALL ? null : current(projection);
        int holder = layer == ALL ? states.layerOf(current) : layer;
        threads.forEach(thread -> thread.layIn(layer));
        int facing = current > States.SOURCE && states.problem().rules().turns()
                ? states.layer(states.layerOf(current)).facing().port()
                : NONE;
        return (cell, look) -> {
            paint(overlays, layer, counts, cell, look);
            if (counts != null && counts.statesAt(cell) > 1) {
                look.state(counts.shownAt(cell));
                if (wave != null) {
                    wave.paintMerged(cell, look);
                }
            }
            for (Trail thread : threads) {
                thread.paint(cell, look);
            }
            look.mark(Mark.BROKEN, maze.isWall(cell) && look.state() != CellState.WALL);
            if (facing != NONE && look.has(Mark.CURRENT)) {
                look.mark(PortMark.HEADING, facing);
            }
            look.mark(Mark.TAKEN, isTaken(holder, cell));
        };
    }

    /** Whether a cell with several states shows the nearest one's number. Otherwise it says how many they are. */
    boolean numbersNearest() {
        return wave != null && !labels.isEmpty();
    }

    Overlay boardLabels(int layer) {
        Projection counts = projection == null || layer != ALL ? null : current(projection);
        return (cell, look) -> {
            if (look.hasAny(PortMark.HEADING) || look.item() != null) {
                return;
            }
            paint(labels, layer, counts, cell, look);
            int here = counts == null ? 0 : counts.statesAt(cell);
            if (counts == null || here < 2) {
                return;
            }
            if (wave != null && numbersNearest()) {
                int nearest = wave.nearestAt(cell);
                if (counts.shown(nearest) != CellState.OPEN) {
                    labels.forEach(label -> label.paint(nearest, look));
                }
                // The sign must not make the number too long for its cell.
                look.label(look.label().length() < View.LABEL_LENGTH ? look.label() + "+" : "+");
            } else if (!look.has(Mark.START) && !look.hasAny(PortMark.THREAD)) {
                look.label(here < 1000 ? "×" + here : here < 100_000 ? "×" + here / 1000 + "k" : "many");
            }
        };
    }

    private void paint(List<Overlay> coats, int layer, @Nullable Projection counts, int cell, Look look) {
        int state = counts != null ? counts.onlyStateAt(cell) : states.find(Math.max(0, layer), cell);
        for (int i = 0; state != NONE && i < coats.size(); i++) {
            coats.get(i).paint(state, look);
        }
    }

    long bytes() {
        return (projection == null ? 0 : projection.bytes())
                + threads.stream().mapToLong(Trail::bytes).sum();
    }
}
