package clew.web.open;

import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.replay.Viewport;
import clew.shape.CellNames;
import clew.shape.Graph;
import clew.shape.Grid;
import clew.space.Rules;
import clew.view.Painter;
import clew.view.Window;
import clew.web.player.BoardView;

/**
 * A file's maze as it was read, with the ends that the user chose.
 *
 * @param wanted the file's rules, or else those that the user came with
 */
public record OpenedFile(Address address, Maze maze, Reading reading, Rules wanted) {
    /** Too large for a CSS grid, and so for the editor. */
    public boolean large() {
        return Viewport.isWindowed(maze.shape());
    }

    public BoardView board() {
        return BoardView.of(
                "maze",
                Painter.of(maze).paint(Window.whole(maze.shape())),
                maze.walls().id());
    }

    public String size() {
        if (maze.shape() instanceof Graph graph) {
            return graph.words() + (graph.directed() ? ", directed" : ", undirected");
        } else if (!maze.isSquare()) {
            return maze.shape().words() + ", " + maze.walls().id() + " walls";
        }
        return maze.grid().rows() + " × " + maze.grid().cols() + " cells, "
                + maze.walls().id() + " walls";
    }

    public String ends() {
        return CellNames.unbroken(reading.ends().sentence(maze));
    }

    /** The rules by which it will be solved, as sentences; empty if there are none. */
    public String rules() {
        String dropped = address.options().rules().equals(wanted)
                ? ""
                : " The rules (" + wanted.names() + ") do not fit this " + noun() + ", and are left out.";
        return (String.join(" ", address.options().on(maze).ruleWords()) + dropped).strip();
    }

    /** "maze" or "graph". */
    public String noun() {
        return maze.shape() instanceof Graph ? "graph" : "maze";
    }

    public String pictureLink() {
        return "/open/preview.png?" + address.maze().params().query();
    }

    /** The editor takes a whole grid of square cells only. */
    public boolean drawable() {
        return maze.shape() instanceof Grid && !large();
    }

    /** A walk leads from a start to a goal. */
    public boolean walkable() {
        return maze.startCount() > 0 && !maze.goals().isEmpty();
    }

    public String walkLink() {
        return "/walk?" + address.maze().params().query();
    }

    public String drawLink() {
        return "/draw?" + address.params().query();
    }
}
