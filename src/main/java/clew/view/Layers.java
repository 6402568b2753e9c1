package clew.view;

import static clew.shape.Shape.NONE;

import clew.maze.Walls;
import clew.maze.Item;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.space.Layer;
import clew.space.States;
import clew.trace.CellStack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts the states of a search with rules on the board: those of one layer, or of all layers at once. */
public final class Layers {
    /** In place of a layer's number. */
    public static final int ALL = NONE;

    private record Trail(CellStack path, CellState state) {}

    private final States states;
    private final Maze maze;
    private final Shape shape;
    private final @Nullable Projection projection; // null with one layer, where a cell has one state
    private final Look scratch = new Look();
    private final List<Trail> threads = new ArrayList<>();

    // These take a state where a board's overlays take a cell.
    final List<Overlay> overlays = new ArrayList<>();
    final List<Overlay> labels = new ArrayList<>();

    Layers(States states) {
        this.states = states;
        maze = states.problem().maze();
        shape = maze.shape();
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
    }

    void thread(CellStack path, CellState state) {
        threads.add(new Trail(path, state));
    }

    /** Paints the cells of a layer, or of {@link #ALL}, while the step is about the given state. */
    Overlay board(int layer, int current) {
        Projection counts = projection == null || layer != ALL ? null : current(projection);
        Overlay belongings = belongings(layer == ALL ? states.layerOf(current) : layer);
        Map<Integer, Look> threaded = threaded(layer);
        boolean rolls = states.problem().rules().roll();
        int facing = current > States.SOURCE && states.problem().rules().turns()
                ? states.layer(states.layerOf(current)).facing().port()
                : NONE;
        return (cell, look) -> {
            paint(overlays, layer, counts, cell, look);
            if (counts != null && counts.statesAt(cell) > 1) {
                look.state(counts.shownAt(cell));
            }
            Look thread = threaded.get(cell);
            if (thread != null) {
                // A roll passes cells that are no states, and they take the thread's colour.
                look.state(rolls ? thread.state() : look.state());
                thread.ports(PortMark.THREAD).forEach(port -> look.mark(PortMark.THREAD, port));
                breach(thread, look);
            }
            look.mark(Mark.BROKEN, maze.isWall(cell) && look.state() != CellState.WALL);
            if (facing != NONE && look.has(Mark.CURRENT)) {
                look.mark(PortMark.HEADING, facing);
            }
            belongings.paint(cell, look);
        };
    }

    /** A thin wall that the thread goes through is left as a faint line. */
    private void breach(Look thread, Look look) {
        if (maze.walls() == Walls.THIN) {
            thread.ports(PortMark.THREAD)
                    .filter(port -> look.has(PortMark.WALL, port))
                    .forEach(port -> look.mark(PortMark.UNSEEN_WALL, port));
        }
    }

    /** A cell with several states says how many, since no one number would be true of them all. */
    Overlay boardLabels(int layer) {
        Projection counts = projection == null || layer != ALL ? null : current(projection);
        return (cell, look) -> {
            if (look.hasAny(PortMark.HEADING) || look.item() != null) {
                return;
            }
            paint(labels, layer, counts, cell, look);
            int here = counts == null ? 0 : counts.statesAt(cell);
            if (here > 1) {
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

    /** Marks the keys that a layer holds, the doors that they open, and the goals that it has visited. */
    private Overlay belongings(int number) {
        if (number < 0 || number >= states.layerCount()) {
            return (cell, look) -> {};
        }
        Layer layer = states.layer(number);
        List<Integer> goals = maze.goals();
        return (cell, look) -> {
            Item item = maze.item(cell);
            boolean visited = maze.isGoal(cell) && (layer.goals() >> goals.indexOf(cell) & 1) != 0;
            look.mark(Mark.TAKEN, visited || (item != null && layer.holds(item)));
        };
    }

    /** The thread at each cell that has one. A move is drawn in the layer that it leaves and in the one that it enters. */
    private Map<Integer, Look> threaded(int layer) {
        Map<Integer, Look> looks = new HashMap<>();
        for (Trail thread : threads) {
            for (int i = 1; i < thread.path.size(); i++) {
                int from = thread.path.get(i - 1);
                int to = thread.path.get(i);
                boolean shown = layer == ALL || states.layerOf(from) == layer || states.layerOf(to) == layer;
                if (shown && from != States.SOURCE && to != States.SOURCE) {
                    int before = states.cell(from);
                    for (int cell : states.cellsEntered(from, to)) {
                        join(looks, before, cell, thread.state);
                        join(looks, cell, before, thread.state);
                        before = cell;
                    }
                }
            }
        }
        return looks;
    }

    private void join(Map<Integer, Look> looks, int cell, int near, CellState state) {
        looks.computeIfAbsent(cell, key -> new Look()).state(state).mark(PortMark.THREAD, shape.port(cell, near));
    }

    long bytes() {
        return projection == null ? 0 : projection.bytes();
    }
}
