package clew.web.walk;

import clew.maze.Maze;
import clew.run.address.Params;
import clew.run.walk.MoveGraph;
import clew.run.walk.WalkAddress;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.space.Goals;
import clew.space.Problem;
import clew.view.CellState;
import clew.view.CellView;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.Window;
import clew.web.player.BoardView;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The page of a maze that is to be walked.
 *
 * @param task what the walker is to do, or why it cannot be done
 * @param rules a sentence for each rule beyond "walls stop you"
 * @param arrows the buttons that move the mouse
 * @param table the {@link MoveTable} as JSON
 */
public record WalkView(
        Params address,
        BoardView board,
        String task,
        boolean solvable,
        List<String> rules,
        List<Arrow> arrows,
        List<BoardView.Key> legend,
        String table) {
    /** A direction on the screen. */
    public enum Arrow {
        LEFT("M13 8H3m4-4L3 8l4 4"),
        UP_LEFT("M12 12 4 4m6 0H4v6"),
        UP("M8 13V3M4 7l4-4 4 4"),
        UP_RIGHT("m4 12 8-8M6 4h6v6"),
        DOWN_LEFT("m12 4-8 8m6 0H4V6"),
        DOWN("M8 3v10M4 9l4 4 4-4"),
        DOWN_RIGHT("m4 4 8 8m-6 0h6V6"),
        RIGHT("M3 8h10M9 4l4 4-4 4");

        private final String icon;

        Arrow(String icon) {
            this.icon = icon;
        }

        public String icon() {
            return icon;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static WalkView of(WalkAddress address, MoveGraph graph) {
        Problem problem = graph.space().problem();
        Maze maze = problem.maze();
        Shape shape = maze.shape();
        int first = graph.cell(0);
        Painter painter = Painter.of(maze).with((cell, look) -> look.mark(Mark.CURRENT, cell == first));
        String classes = maze.walls().id() + " walker-mouse" + (shape instanceof Graph ? " of-graph" : "");
        return new WalkView(
                address.params(),
                BoardView.of("maze", painter.paint(Window.whole(shape)), classes),
                task(graph),
                graph.isSolvable(),
                rules(problem, graph.isSolvable()),
                arrows(problem),
                List.of(key(CellState.PATH, "Your thread"), key(CellState.VISITED, "Walked and left")),
                MoveTable.of(graph).json());
    }

    private static BoardView.Key key(CellState state, String meaning) {
        return new BoardView.Key(CellView.of(Look.sample(state), Look.SAMPLE_SHAPE), meaning);
    }

    private static String task(MoveGraph graph) {
        Maze maze = graph.space().maze();
        Goals goals = graph.space().problem().rules().goals();
        if (!graph.isSolvable()) {
            return "This maze cannot be solved.";
        }
        if (goals != Goals.ANY) {
            return goals == Goals.ALL ? "Lead the mouse to every flag." : "Lead the mouse to every key.";
        }
        String flag = maze.goals().size() > 1 ? "any flag" : "the flag";
        return maze.keys() == 0 ? "Lead the mouse to " + flag + "." : "Use the keys to reach " + flag + ".";
    }

    private static List<String> rules(Problem problem, boolean solvable) {
        List<String> rules = new ArrayList<>(problem.ruleWords());
        Maze maze = problem.maze();
        if (!solvable) {
            rules.add(0, "You can still explore it.");
        }
        if (maze.startCount() > 1 && solvable) {
            rules.add("You begin at the best of them.");
        }
        if (problem.diagonals()) {
            rules.add("You may move diagonally. " + problem.corners().words() + ".");
        }
        if (maze.hasTerrain()) {
            rules.add("Darker ground costs more to enter.");
        }
        if (maze.shape() instanceof Graph graph && graph.directed()) {
            rules.add("An edge leads only the way that it points.");
        }
        if (maze.shape() instanceof Graph graph && graph.hasCosts()) {
            rules.add("An edge costs the number on it.");
        }
        return rules;
    }

    private static List<Arrow> arrows(Problem problem) {
        if (problem.diagonals()) {
            return List.of(Arrow.values());
        }
        return problem.maze().shape() instanceof Tiling tiling && tiling.kind() == TilingKind.HEX
                ? List.of(Arrow.LEFT, Arrow.UP_LEFT, Arrow.UP_RIGHT, Arrow.DOWN_LEFT, Arrow.DOWN_RIGHT, Arrow.RIGHT)
                : List.of(Arrow.LEFT, Arrow.UP, Arrow.DOWN, Arrow.RIGHT);
    }
}
