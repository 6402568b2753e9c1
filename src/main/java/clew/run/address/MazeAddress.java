package clew.run.address;

import clew.Refusal;
import clew.generate.locks.Locksmith;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.shape.Graph;
import clew.shape.Point;
import clew.trace.Budget;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The part of an address that decides the maze: its source, and any ends and places that are not the maze's own. */
public record MazeAddress(MazeSource source, List<String> starts, List<String> goals, List<NodePlace> places) {
    public static final Parameter<List<String>> START =
            Parameter.texts("start", "row,column, or a node's name; by default the maze's own. It may repeat");
    public static final Parameter<List<String>> GOAL =
            Parameter.texts("goal", "row,column, or a node's name. It may repeat, and any one ends the search");
    public static final Parameter<List<String>> PLACE = Parameter.texts(
            "place", "node,x,y: moves a graph's node, counted from 0 in the file's order. It may repeat");

    public MazeAddress(MazeSource source) {
        this(source, List.of(), List.of(), List.of());
    }

    public static MazeAddress parse(Params params, MazeSource source) {
        if (!(source instanceof MazeSource.Generated) && MazeSource.Generated.KEYS.read(params) > 0) {
            throw Refusal.ofParameter(
                    MazeSource.Generated.KEYS.name(),
                    "works only for a generated maze. Draw places keys and doors in a maze of your own.");
        }
        return new MazeAddress(
                source,
                START.read(params).stream()
                        .map(text -> spelling(source, "start", text))
                        .distinct()
                        .toList(),
                GOAL.read(params).stream()
                        .map(text -> spelling(source, "goal", text))
                        .toList(),
                places(params));
    }

    /** In the order of the nodes. Where one is placed twice, the last place counts. */
    private static List<NodePlace> places(Params params) {
        Map<Integer, NodePlace> places = new TreeMap<>();
        PLACE.read(params).stream().map(NodePlace::parse).forEach(place -> places.put(place.node(), place));
        return List.copyOf(places.values());
    }

    /** Rewrites a cell in its standard spelling, so that each run has exactly one address. */
    private static String spelling(MazeSource source, String parameter, String text) {
        return source.tiling().isPresent() ? Position.parse(parameter, text).text() : text.strip();
    }

    public Params params() {
        Params params = source.params();
        for (String start : starts) {
            params = params.and("start", start);
        }
        for (String goal : goals) {
            params = params.and("goal", goal);
        }
        return params.and(new Params(places.stream()
                .map(place -> new Params.Param(PLACE.name(), place.text()))
                .toList()));
    }

    /** Does the work of making it. A generated maze gets its keys last, since they depend on the ends. */
    public Maze load(Budget budget) {
        Maze maze = withEnds(source.load(budget));
        return source instanceof MazeSource.Generated generated ? Locksmith.lock(maze, generated.keys()) : maze;
    }

    /** The source's maze with these ends and places. */
    public Maze withEnds(Maze source) {
        Maze maze = places.isEmpty() ? source : placed(source);
        if (starts.isEmpty() && goals.isEmpty()) {
            return maze;
        }
        return maze.withEnds(
                starts.isEmpty()
                        ? maze.starts()
                        : starts.stream()
                                .map(start -> open(start, "start", maze))
                                .toList(),
                goals.isEmpty()
                        ? maze.goals()
                        : goals.stream().map(goal -> open(goal, "goal", maze)).toList());
    }

    private Maze placed(Maze maze) {
        if (!(maze.shape() instanceof Graph graph)) {
            throw Refusal.ofParameter(PLACE.name(), "moves the nodes of a graph, and this maze is not one.");
        }
        Point[] points = graph.cells().mapToObj(graph::centre).toArray(Point[]::new);
        for (NodePlace place : places) {
            if (place.node() >= points.length) {
                throw Params.refusal(PLACE.name(), place.text(), "a node from 0 to " + (points.length - 1));
            }
            points[place.node()] = place.place();
        }
        return MazeBuilder.open(graph.placed(node -> points[node]), maze.walls())
                .build(maze.starts(), maze.goals());
    }

    private static int open(String id, String parameter, Maze maze) {
        int cell = Position.cell(maze.shape(), parameter, id);
        if (maze.isWall(cell)) {
            throw Refusal.ofParameter(parameter, "takes an open cell, and " + id + " is a wall.");
        }
        return cell;
    }
}
