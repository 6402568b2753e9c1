package clew.web.player.svg;

import static clew.shape.Shape.NONE;

import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Graph;
import clew.shape.Point;
import clew.shape.Shape;
import clew.shape.Side;
import clew.shape.Tiling;
import clew.view.CellState;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** A small copy of a maze as SVG, with a dot for each of its {@link Dots}. layers.css colours it. */
public final class Miniature {
    private static final List<CellState> DRAWN =
            List.of(CellState.VISITED, CellState.FRONTIER, CellState.PATH, CellState.ROUTE);

    private final Maze maze;
    private final Shape shape;
    private final Dots dots;
    private final boolean waved;

    /** @param waved whether the large board shows visited cells as a wave, and not in grey */
    public Miniature(Maze maze, boolean waved) {
        this.waved = waved;
        this.maze = maze;
        this.shape = maze.shape();
        this.dots = Dots.of(maze);
    }

    /** The floor and the walls, which a page holds once for all its copies. */
    public String backdrop() {
        String floor = path(dots.isSample() ? "copy-sample" : "copy-floor", dots.where(cell -> true));
        String lines = dots.isSample() ? "" : path("copy-lines", lines());
        String blocks =
                dots.isSample() && shape.square().isPresent() ? "" : path("copy-blocks", dots.where(maze::isWall));
        boolean graph = shape instanceof Graph;
        return "<defs><g id=\"layer-floor\">" + (graph ? lines : "") + floor + "</g><g id=\"layer-walls\">"
                + (graph ? "" : lines + blocks) + "</g></defs>";
    }

    /** A graph's edges, or a tiling's thin walls and its rim. */
    private String lines() {
        StringBuilder data = new StringBuilder();
        if (shape instanceof Graph graph) {
            graph.edges().forEach(edge -> line(data, graph.centre(edge.from()), graph.centre(edge.to())));
        } else if (shape instanceof Tiling tiling) {
            tiling.cells().forEach(cell -> {
                for (int port = 0; port < tiling.ports(cell); port++) {
                    int near = tiling.across(cell, port);
                    if (near == NONE || (near > cell && maze.walls() == Walls.THIN && !maze.isOpen(cell, port))) {
                        Side side = tiling.side(cell, port);
                        line(data, side.from(), side.to());
                    }
                }
            });
        }
        return data.toString();
    }

    private void line(StringBuilder data, Point from, Point to) {
        data.append('M').append(dots.place(from)).append(' ').append(dots.place(to));
    }

    /**
     * One layer.
     *
     * @param taken whether a cell's key, door or goal is done with, and so left out
     * @param current the cell to ring, or {@code Shape.NONE}
     */
    public String of(IntFunction<CellState> states, IntPredicate taken, int current) {
        StringBuilder svg = new StringBuilder("<svg aria-hidden=\"true\" viewBox=\"" + dots.viewBox()
                + "\" stroke-width=\"" + dots.width() + "\" stroke-linecap=\""
                + (shape.square().isPresent() ? "square" : "round") + "\"><use href=\"#layer-floor\"/>");
        DRAWN.forEach(state -> svg.append(path(classes(state), dots.where(cell -> states.apply(cell) == state))));
        svg.append("<use href=\"#layer-walls\"/>");
        things(taken).forEach((classes, data) -> svg.append(path(classes, data.toString())));
        if (current != NONE) {
            String dot = dot(current);
            svg.append(path("halo", dot)).append(path("now", dot));
        }
        return svg.append("</svg>").toString();
    }

    private String classes(CellState state) {
        return waved && state == CellState.VISITED ? "visited in-wave" : state.id();
    }

    private Map<String, StringBuilder> things(IntPredicate taken) {
        Map<String, StringBuilder> things = new TreeMap<>();
        dots.cells().filter(cell -> !dots.isSample() && !taken.test(cell)).forEach(cell -> {
            Item item = maze.item(cell);
            if (item != null || maze.isGoal(cell)) {
                String classes = item == null
                        ? "thing"
                        : (item.isDoor() ? "thing shut lock-" : "thing lock-")
                                + Item.key(item.lock()).letter();
                things.computeIfAbsent(classes, unused -> new StringBuilder()).append(dot(cell));
            }
        });
        return things;
    }

    private String dot(int cell) {
        return "M" + dots.place(shape.centre(cell)) + "h0";
    }

    private static String path(String classes, String data) {
        return data.isEmpty() ? "" : "<path class=\"" + classes + "\" d=\"" + data + "\"/>";
    }
}
