package clew.run.address;

import clew.Refusal;
import clew.maze.Maze;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The part of an address that decides the maze: its source, and the ends if they are not the maze's own. */
public record MazeAddress(MazeSource source, @Nullable String start, List<String> goals) {
    public static final Parameter<Optional<String>> START =
            Parameter.text("start", "row,column, or a node's name; by default the maze's own");
    public static final Parameter<List<String>> GOAL =
            Parameter.texts("goal", "row,column, or a node's name. It may repeat, and any one ends the search");

    public MazeAddress(MazeSource source) {
        this(source, null, List.of());
    }

    public static MazeAddress parse(Params params, MazeSource source) {
        return new MazeAddress(
                source,
                START.read(params).map(text -> spelling(source, "start", text)).orElse(null),
                GOAL.read(params).stream()
                        .map(text -> spelling(source, "goal", text))
                        .toList());
    }

    /** One spelling for each cell, so that a run has one address. */
    private static String spelling(MazeSource source, String parameter, String text) {
        return source.tiling().isPresent() ? Position.parse(parameter, text).text() : text.strip();
    }

    public Params params() {
        Params params = start == null ? source.params() : source.params().and("start", start);
        for (String goal : goals) {
            params = params.and("goal", goal);
        }
        return params;
    }

    /** The source's maze with these ends. */
    public Maze withEnds(Maze maze) {
        if (start == null && goals.isEmpty()) {
            return maze;
        }
        return maze.withEnds(
                start == null ? maze.start() : open(start, "start", maze),
                goals.isEmpty()
                        ? maze.goals()
                        : goals.stream().map(goal -> open(goal, "goal", maze)).toList());
    }

    private static int open(String id, String parameter, Maze maze) {
        int cell = Position.cell(maze.shape(), parameter, id);
        if (maze.isWall(cell)) {
            throw Refusal.ofParameter(parameter, "takes an open cell, and " + id + " is a wall.");
        }
        return cell;
    }
}
