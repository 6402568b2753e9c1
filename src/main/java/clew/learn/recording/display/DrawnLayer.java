package clew.learn.recording.display;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.ValueText;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.VariableLayer;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.view.Look;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A layer, and how it is drawn all through the run.
 *
 * @param id its name as an address writes it
 * @param fills whether it also shades its cells, as the first set does. Without a set, a map of cells takes its place
 * @param colour which of the markers' colours it has, if it is a single cell
 */
public record DrawnLayer(VariableLayer layer, String id, Pen pen, boolean fills, int colour) {
    private static final int NAME_LENGTH = 40;
    private static final int COLOURS = 5;
    private static final List<Pen> CORNERS = List.of(Pen.TOP_RIGHT, Pen.BOTTOM_RIGHT, Pen.BOTTOM_LEFT);

    /** Frontiers first and single cells last. */
    public static List<DrawnLayer> of(Analysis analysis) {
        List<VariableLayer> layers = analysis.layers().stream()
                .sorted(Comparator.comparingInt(layer -> rank(layer.kind())))
                .toList();
        VariableLayer filling = layers.stream()
                .filter(layer -> rank(layer.kind()) == 1 || rank(layer.kind()) == 2)
                .findFirst()
                .orElse(null);
        List<DrawnLayer> drawn = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (VariableLayer layer : layers) {
            int earlier = (int) drawn.stream()
                    .filter(other -> rank(other.layer.kind()) == rank(layer.kind()))
                    .count();
            String id = ValueText.cut(layer.name(), NAME_LENGTH).replaceAll("[^\\w.]+", "-");
            id = !id.isEmpty() && !id.equals("-") && ids.add(id) ? id : id + "~" + drawn.size();
            drawn.add(new DrawnLayer(layer, id, pen(layer.kind(), earlier), layer.equals(filling), earlier % COLOURS));
        }
        return drawn;
    }

    private static int rank(LayerKind kind) {
        return switch (kind) {
            case QUEUE, STACK, HEAP -> 0;
            case CELLS, GRID -> 1;
            case NUMBERS, PARENTS -> 2;
            case PATH -> 3;
            case CELL -> 4;
        };
    }

    private static Pen pen(LayerKind kind, int earlier) {
        return switch (kind) {
            case QUEUE, STACK, HEAP -> earlier == 0 ? Pen.FRONTIER : Pen.SECOND_FRONTIER;
            case CELLS, GRID -> earlier == 0 ? Pen.FILL : CORNERS.get((earlier - 1) % CORNERS.size());
            case NUMBERS -> Pen.LABELS;
            case PARENTS -> Pen.ARROWS;
            case PATH -> earlier == 0 ? Pen.THREAD : Pen.SECOND_THREAD;
            case CELL -> Pen.MARKER;
        };
    }

    public String name() {
        return ValueText.visible(ValueText.cut(layer.name(), NAME_LENGTH));
    }

    public boolean isMarker() {
        return pen == Pen.MARKER;
    }

    public boolean isFrontier() {
        return pen.isFrontier();
    }

    public Look sample() {
        return fills ? Pen.FILL.draw(pen.sample()) : pen.sample();
    }

    /** Whether it only names the start or the goal, which the board marks already. Ask at the run's last step. */
    public boolean staysOnAnEnd(Analysis analysis) {
        if (!(layer.form() instanceof VariableLayer.OneCell one)
                || !analysis.found().known()) {
            return false;
        }
        Maze maze = analysis.found().maze();
        List<Integer> cells = layer.samples().stream()
                .map(value -> {
                    CellReader.Pair pair = one.read(value);
                    return pair == null
                            ? Shape.NONE
                            : analysis.found().orientation().spot(pair).cell(maze.shape());
                })
                .distinct()
                .toList();
        return cells.size() == 1
                && cells.get(0) != Shape.NONE
                && (maze.isStart(cells.get(0)) || maze.isGoal(cells.get(0)));
    }
}
