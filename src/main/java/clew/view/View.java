package clew.view;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.space.StateSpace;
import clew.trace.CellCollection;
import clew.trace.CellStack;
import clew.trace.Parents;
import clew.trace.Program;
import clew.trace.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How an algorithm's data structures are shown. The algorithm declares each part once; the parts are read afresh at
 * every step, so the screen cannot drift from the data.
 */
public final class View {
    /** A panel shows this many items and folds the rest. */
    public static final int PANEL_ITEMS = 12;

    /** A longer label would spill out of its cell. */
    static final int LABEL_LENGTH = 4;

    /** The word, but not the placeholder {@code {cell}} of a caption. */
    private static final Pattern CELL = Pattern.compile("(?<!\\{)\\bcell(?=s?\\b)");

    /** What is drawn on the current cell. */
    public enum Walker {
        MOUSE,
        FRAME
    }

    /** An entry of the legend: a sample cell and what it means. */
    public record Key(Look look, String meaning) {}

    private final List<Overlay> overlays = new ArrayList<>();
    private final List<Overlay> labels = new ArrayList<>();
    private final List<Key> legend = new ArrayList<>();
    private final Map<String, String> variables = new LinkedHashMap<>(); // the label of each id
    private final Map<String, Supplier<?>> facts = new HashMap<>();
    private final List<String> kinds;
    private final Panels panels = new Panels(this);
    private final Set<String> keyMoments = new HashSet<>();
    private final Set<CellState> reachedStates = EnumSet.of(CellState.FRONTIER, CellState.VISITED, CellState.PATH);
    private IntFunction<String> untouched = cell -> "This run never reaches " + shape().name(cell) + ".";
    private boolean changesWalls;
    private Shape shape = Look.SAMPLE_SHAPE;
    private Walls walls = Walls.BLOCK;
    private Walker walker = Walker.FRAME;
    private String theme = "";
    private String wallName = "Wall";
    private IntSupplier frontier = () -> 0;
    private IntPredicate keySteps = number -> false;
    private boolean walled = true;
    private @Nullable Supplier<Frame.Check> check;
    private @Nullable Layers layers;
    private @Nullable Wave wave;
    private @Nullable Growth tree;
    private @Nullable TraceTable table;
    private CellState lastFill = CellState.PATH;
    private Step step;

    View(Step step, List<String> kinds) {
        this.step = step;
        this.kinds = kinds;
    }

    /** An empty board. This or {@link #maze} comes first. */
    public View board(Shape cells, Walls kind) {
        shape = cells;
        walls = kind;
        return this;
    }

    /** A board that shows a maze: its walls, terrain, start and goals. */
    public View maze(Maze maze) {
        if (maze.hasTerrain()) {
            legend(new Look().terrain(6), "Cost to enter");
        }
        legend.addAll(RuleLegend.of(maze));
        walled = maze.shape() instanceof Tiling && maze.shape().cells().anyMatch(maze::isWall);
        return board(maze.shape(), maze.walls()).overlay(Painter.walls(maze)).overlay(Painter.ends(maze));
    }

    /**
     * Says that the algorithm's steps and structures hold the states of this space. From here on {@link #fill}, {@link
     * #thread}, {@link #arrows}, {@link #label} and {@link #name} take states, and {@link #overlay} still takes cells.
     */
    public View space(StateSpace space) {
        layers = space.states().map(Layers::new).orElse(null);
        return this;
    }

    /** Empty unless the search has rules. */
    public Optional<Layers> layers() {
        return Optional.ofNullable(layers);
    }

    /** Whether one cell can be several states. */
    public boolean isLayered() {
        return layers != null && layers.states().isLayered();
    }

    /** Where a state of the algorithm is on the board; {@code Shape.NONE} if nowhere. */
    public int cellOf(int state) {
        return layers == null ? state : layers.states().cell(state);
    }

    /** For a board that has no wall at any step. */
    public View withoutWalls() {
        walled = false;
        return this;
    }

    /** For a board whose walls go up or come down as the run goes on. */
    public View changingWalls() {
        changesWalls = true;
        return whereUntouched(cell -> "No wall goes up or comes down at " + name(cell) + " in this run.");
    }

    /** Says that this state only shades an area of work: a cell does not count as reached by being in it. */
    public View area(CellState state) {
        reachedStates.remove(state);
        return this;
    }

    /** What a user is told who chooses an open cell to which no step does anything. */
    public View whereUntouched(IntFunction<String> sentence) {
        untouched = sentence;
        return this;
    }

    /** An invariant, checked against the data at every step. */
    public View check(Supplier<Frame.Check> invariant) {
        check = invariant;
        return this;
    }

    public View walker(Walker drawn) {
        walker = drawn;
        return this;
    }

    /** A variant of the palette, known to the style sheet by this name. */
    public View theme(String name) {
        theme = name;
        return this;
    }

    public View overlay(Overlay overlay) {
        overlays.add(overlay);
        return this;
    }

    /** Shades the visited cells. It comes after their {@link #fill}. */
    public View wave(Wave shades) {
        wave = shades;
        legend.stream()
                .filter(key -> key.look().state() == CellState.VISITED)
                .forEach(key -> key.look().shade(1 + Look.SHADES / 2));
        if (layers != null) {
            layers.wave = shades;
        }
        return overlayOnStates(shades::paint);
    }

    public Optional<Wave> wave() {
        return Optional.ofNullable(wave);
    }

    /** An overlay that takes states, if there is a {@link #space}. */
    public View overlayOnStates(Overlay overlay) {
        (layers == null ? overlays : layers.overlays).add(overlay);
        return this;
    }

    /** Puts these cells in a state, over earlier overlays, and enters it in the legend. */
    public View fill(IntPredicate cells, CellState state, String meaning) {
        legend(Look.sample(state), meaning);
        lastFill = state;
        return overlayOnStates((cell, look) -> {
            if (cells.test(cell)) {
                look.state(state);
            }
        });
    }

    /** Draws a thread through the cells of a stack, in which no cell follows itself. It comes after their {@link #fill}. */
    public View thread(CellStack path) {
        if (layers != null) {
            layers.thread(path, lastFill);
            return this;
        }
        return overlay((cell, look) ->
                path.forEachAdjacent(cell, near -> look.mark(PortMark.THREAD, shape.port(cell, near))));
    }

    /** Points each cell of a search tree to its parent. */
    public View arrows(Parents parents) {
        return overlayOnStates((state, look) -> {
            int from = cellOf(parents.get(state));
            if (from != NONE && from != cellOf(state)) {
                look.mark(PortMark.ARROW, shape.port(cellOf(state), from));
            }
        });
    }

    /** Writes a few characters in these cells, where there is room. */
    public View label(IntPredicate cells, IntFunction<?> text) {
        (layers == null ? labels : layers.labels).add((cell, look) -> {
            if (cells.test(cell)) {
                String label = String.valueOf(text.apply(cell));
                look.label(label.length() <= LABEL_LENGTH ? label : "");
            }
        });
        return this;
    }

    public boolean hasLabels() {
        return !(layers == null ? labels : layers.labels).isEmpty();
    }

    public View legend(Look sample, String meaning) {
        legend.add(new Key(sample, worded(meaning)));
        return this;
    }

    /** A value shown beside the listing under its label. Captions can name it too, as {@code {id}}. */
    public View variable(String id, String label, Supplier<?> value) {
        variables.put(id, label);
        return fact(id, value);
    }

    /** A value for captions alone, worked out only when one names it. */
    public View fact(String name, Supplier<?> value) {
        if (facts.put(name, value) != null) {
            throw new IllegalArgumentException("Two variables or facts are called " + name);
        }
        return this;
    }

    public View panel(String title, CellCollection cells) {
        return panel(title, cells, this::name);
    }

    public View panel(String title, CellCollection cells, IntFunction<String> item) {
        panels.add(title, cells, item);
        return this;
    }

    /** The stream should be lazy: only its first items are read. */
    public View panel(String title, IntSupplier size, Supplier<Stream<String>> items) {
        panels.add(title, Panel.Form.LIST, size, items, IntStream::empty);
        return this;
    }

    /** A call stack, top first. Each call is about a state, which pointing at it lights. */
    public View calls(String title, IntSupplier size, Supplier<Stream<String>> calls, Supplier<IntStream> states) {
        panels.add(title, Panel.Form.STACK, size, calls, states);
        return this;
    }

    /** How the search tree grows. The algorithm has one from the first call on. */
    public Growth tree() {
        if (tree == null) {
            tree = new Growth();
        }
        return tree;
    }

    public boolean hasTree() {
        return tree != null;
    }

    /** How each state is painted at this step, without its label. Every answer is written on the same look. */
    public IntFunction<Look> looks() {
        Look look = new Look();
        if (layers != null) {
            Layers all = layers;
            return state -> look.state(all.stateOf(state));
        }
        Painter painter = painter();
        return cell -> painter.paint(cell, look, false);
    }

    /** The table of the algorithm's expansions. It has one from the first call on. */
    public TraceTable table() {
        if (table == null) {
            table = new TraceTable(this);
        }
        return table;
    }

    public boolean hasTable() {
        return table != null;
    }

    /** The kinds of step that are marked on the scrubber and reached with Shift and an arrow. */
    public View keyMoments(String... kinds) {
        keyMoments.addAll(List.of(kinds));
        return this;
    }

    /** More key moments, by their numbers. */
    public View keyMoments(IntPredicate numbers) {
        keySteps = numbers;
        return this;
    }

    /** How many cells the algorithm holds in its stack, queue or heap. */
    public View frontier(IntSupplier size) {
        frontier = size;
        return this;
    }

    /** The size of the {@linkplain #frontier frontier} at this step; 0 if the algorithm keeps none. */
    public int frontierSize() {
        return frontier.getAsInt();
    }

    /** Clew's own words, with "state" for "cell" among layers, and else "node" on a graph. The text must not hold a node's name yet. */
    public String worded(String text) {
        if (isLayered()) {
            return CELL.matcher(text).replaceAll("state");
        }
        return wordedForShape(text);
    }

    String wordedForShape(String text) {
        return shape instanceof Graph ? CELL.matcher(text).replaceAll("node") : text;
    }

    /** The step being shown. */
    public Step step() {
        return step;
    }

    public boolean at(String kind) {
        return step.kind().equals(kind);
    }

    /** Whether the run has a step of this kind anywhere. */
    public boolean has(String kind) {
        return kinds.contains(kind);
    }

    /** A cell or state as users read it, or a dash for none. */
    public String name(int state) {
        return state == NONE
                ? "–"
                : layers == null ? shape.name(state) : layers.states().name(state);
    }

    public Shape shape() {
        return shape;
    }

    public Walls walls() {
        return walls;
    }

    /** A dart that shows the way faced leaves no room for the mouse. */
    public Walker walker() {
        return legend().stream().anyMatch(key -> key.look().hasAny(PortMark.HEADING)) ? Walker.FRAME : walker;
    }

    public String theme() {
        return theme;
    }

    public List<Key> legend() {
        Stream<Key> wall = walled && walls == Walls.BLOCK
                ? Stream.of(new Key(new Look().state(CellState.WALL), wallName))
                : Stream.empty();
        Stream<Key> rules = layers == null ? Stream.empty() : RuleLegend.of(layers).stream();
        return Stream.of(legend.stream(), rules, wall).flatMap(keys -> keys).toList();
    }

    public boolean isKeyMoment(Step candidate) {
        return keyMoments.contains(candidate.kind()) || keySteps.test(candidate.number());
    }

    /** The present value of a variable or fact. */
    public String read(String name) {
        Supplier<?> fact = facts.get(name);
        if (fact == null) {
            throw new IllegalArgumentException("No variable or fact is called " + name);
        }
        return String.valueOf(fact.get());
    }

    void reword(Program.Wording<?> wording) {
        theme = wording.theme().isEmpty() ? theme : wording.theme();
        wallName = wording.wall();
    }

    /** Gives each variable the label that comes of its id and its label so far. */
    void relabel(BinaryOperator<String> label) {
        variables.replaceAll(label);
    }

    /** Reads what is fixed for the whole run. The algorithm's structures must stand at the last step. */
    void surveyEnd() {
        int states = layers == null ? shape.size() : layers.states().size();
        if (wave != null) {
            wave.measure(states);
            if (isLayered()) {
                wave.merge(states, shape.size(), this::cellOf);
            }
        }
    }

    void moveTo(Step next) {
        step = next;
    }

    Painter painter() {
        return painter(Layers.ALL);
    }

    Painter painter(int layer) {
        if (layers == null) {
            return new Painter(shape, overlays, labels, step.cell());
        }
        boolean isHere = layer == Layers.ALL || layer == layers.states().layerOf(step.cell());
        return new Painter(shape, overlays, List.of(layers.boardLabels(layer)), isHere ? cellOf(step.cell()) : NONE)
                .with(layers.board(layer, step.cell()));
    }

    boolean meansReached(CellState state) {
        return reachedStates.contains(state);
    }

    boolean changesWalls() {
        return changesWalls;
    }

    String untouched(int cell) {
        return untouched.apply(cell);
    }

    public List<Frame.Variable> readVariables() {
        return variables.entrySet().stream()
                .map(entry -> new Frame.Variable(worded(entry.getValue()), read(entry.getKey())))
                .toList();
    }

    Frame.@Nullable Check readCheck() {
        return check == null ? null : check.get();
    }

    List<Panel> readPanels() {
        return panels.folded();
    }

    public List<Panel> readUnfoldedPanels() {
        return panels.unfolded();
    }
}
