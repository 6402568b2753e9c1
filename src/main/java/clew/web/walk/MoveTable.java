package clew.web.walk;

import static clew.shape.Shape.NONE;

import clew.maze.Item;
import clew.maze.Maze;
import clew.run.walk.MoveGraph;
import clew.shape.Cost;
import clew.shape.Direction;
import clew.shape.Graph;
import clew.shape.Point;
import clew.shape.Shape;
import clew.space.Goals;
import clew.space.Layer;
import clew.space.Problem;
import clew.space.States;
import clew.view.Look;
import clew.view.PortMark;
import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that the page needs to answer a move without a request, as js/walk/maze.js reads it.
 *
 * @param ways the words for a cell's ports, once for each form of cell
 * @param threads the class that draws the thread to each port of a tile
 * @param items "key a" or "door A", by cell
 * @param costed whether some moves cost more than others
 */
record MoveTable(
        Iterable<CellRow> cells,
        List<List<String>> ways,
        List<String> threads,
        Iterable<StateRow> states,
        Iterable<LayerRow> layers,
        Map<Integer, String> items,
        List<Integer> goals,
        int fewestMoves,
        boolean diagonals,
        boolean costed) {
    /** @param open a bit for each port that has no wall */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record CellRow(double x, double y, int form, int open, List<Integer> across) {}

    /** @param next the next state on a best way to a goal */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record StateRow(int cell, int layer, boolean goal, int next, List<MoveRow> moves) {}

    /** @param port the one by which it leaves the cell, and none for a turn */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record MoveRow(int to, int port, double cost) {}

    /** @param goals the cells of those that have been visited, where all must be */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record LayerRow(String words, String keys, List<Integer> goals, int broken) {}

    static MoveTable of(MoveGraph graph) {
        Problem problem = graph.space().problem();
        Maze maze = problem.maze();
        Shape shape = maze.shape();
        List<List<String>> ways =
                shape.cells().mapToObj(cell -> ways(problem, cell)).distinct().toList();
        States ruled = graph.space().states().orElse(null);
        return new MoveTable(
                rows(shape.size(), cell -> cell(problem, cell, ways)),
                ways,
                IntStream.range(0, Direction.values().length)
                        .mapToObj(port -> new Look().mark(PortMark.THREAD, port).tokens(shape))
                        .toList(),
                rows(
                        graph.size(),
                        n -> new StateRow(
                                graph.cell(n),
                                ruled == null ? 0 : Math.max(0, ruled.layerOf(graph.state(n))),
                                graph.isGoal(n),
                                graph.next(n),
                                moves(graph, n))),
                ruled == null
                        ? List.of(new LayerRow("", "", List.of(), 0))
                        : rows(ruled.layerCount(), number -> layer(ruled, number)),
                maze.items().entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, entry -> entry.getValue().words())),
                maze.goals(),
                graph.fewestMoves(),
                problem.diagonals(),
                !problem.movesCostTheSame());
    }

    String json() {
        return JsonMapper.shared().writeValueAsString(this);
    }

    /** Each is made as it is written, so that the table is never held as objects. */
    private static <T> Iterable<T> rows(int count, IntFunction<T> row) {
        return () -> IntStream.range(0, count).mapToObj(row).iterator();
    }

    private static IntStream ports(Problem problem, int cell) {
        Shape shape = problem.maze().shape();
        return IntStream.range(0, problem.diagonals() ? Direction.values().length : shape.ports(cell));
    }

    /** A graph's edges have no words of their own: the page names the node at the other end. */
    private static List<String> ways(Problem problem, int cell) {
        Shape shape = problem.maze().shape();
        return shape instanceof Graph
                ? List.of()
                : ports(problem, cell).mapToObj(port -> shape.way(cell, port)).toList();
    }

    private static CellRow cell(Problem problem, int cell, List<List<String>> ways) {
        Shape shape = problem.maze().shape();
        if (!shape.has(cell)) {
            return new CellRow(0, 0, 0, 0, List.of());
        }
        Point centre = shape.centre(cell);
        return new CellRow(
                Math.round(100 * centre.x()) / 100.0,
                Math.round(100 * centre.y()) / 100.0,
                ways.indexOf(ways(problem, cell)),
                shape instanceof Graph ? 0 : problem.maze().openPorts(cell),
                ports(problem, cell).mapToObj(port -> shape.across(cell, port)).toList());
    }

    private static List<MoveRow> moves(MoveGraph graph, int from) {
        Shape shape = graph.space().maze().shape();
        int cell = graph.cell(from);
        return Arrays.stream(graph.moves(from))
                .mapToObj(to -> new MoveRow(
                        to,
                        cell == NONE || cell == graph.cell(to) ? NONE : port(shape, cell, graph.cell(to)),
                        Cost.value(graph.cost(from, to))))
                .toList();
    }

    /** On a square the other cell may be far away, at the end of a roll. */
    private static int port(Shape shape, int from, int to) {
        return shape.square().map(grid -> grid.port(from, to)).orElseGet(() -> shape.port(from, to));
    }

    private static LayerRow layer(States states, int number) {
        Layer layer = states.layer(number);
        Problem problem = states.problem();
        StringBuilder keys = new StringBuilder();
        Item.ALL.stream().filter(item -> !item.isDoor() && layer.holds(item)).forEach(key -> keys.append(key.letter()));
        List<Integer> visited = new ArrayList<>();
        List<Integer> goals =
                problem.rules().goals() == Goals.ALL ? problem.maze().goals() : List.of();
        for (int i = 0; i < goals.size(); i++) {
            if ((layer.goals() >> i & 1) != 0) {
                visited.add(goals.get(i));
            }
        }
        // The number that tells one layer from another means nothing to a walker.
        String words = states.layerName(number).replaceFirst(", layer \\d+$", "");
        return new LayerRow(words, keys.toString(), visited, layer.broken());
    }
}
