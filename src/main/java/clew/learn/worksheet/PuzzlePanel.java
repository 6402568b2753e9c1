package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.generate.level.MeasuredMaze;
import clew.maze.Maze;
import clew.solve.Solution;
import clew.space.Difficulty;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One maze's part of a page: its label in one top corner, its code in the other, and the maze in all that is left. */
record PuzzlePanel(Worksheet sheet, int number, MeasuredMaze puzzle, boolean key) {
    private static final double CODE_SIDE = 54;

    /** The blank border that a code needs, and that sets off a label. */
    private static final double CLEAR = 7;

    private static final double LABEL_SIZE = 12;
    private static final double NOTE_SIZE = 8.5;
    private static final double NOTE_LINE = 11.5;

    /** The room for a maze whose corners are not empty. It allows for a code, so that a set does not depend on that. */
    static Rectangle2D roomForRectangle(Rectangle2D panel) {
        return new Rectangle2D.Double(0, 0, panel.getWidth(), panel.getHeight() - CODE_SIDE - CLEAR - Signpost.REACH);
    }

    /** The link is for the code, if there is to be one. */
    void draw(Surface surface, Rectangle2D panel, @Nullable String link) {
        Maze maze = puzzle.make();
        Solution answer = sheet.solve(maze);
        List<Rectangle2D> taken = new ArrayList<>();
        double textWidth = panel.getWidth();
        if (link != null) {
            QrCode code = new QrCode(link, CODE_SIDE, 0.65 * Math.min(panel.getWidth(), panel.getHeight()));
            code.draw(surface, panel.getMaxX() - code.side(), panel.getY());
            taken.add(cleared(panel.getMaxX() - code.side(), panel.getY(), code.side(), code.side()));
            textWidth -= code.side() + CLEAR;
        }
        taken.add(drawLabel(surface, panel, textWidth, answer));
        List<Integer> route = key ? answer.path() : List.of();
        Placement.largest(maze, panel, taken).draw(surface, maze, drawing -> {
            if (sheet.exercise().numbered()) {
                int[] visits = answer.visits().limit(key ? maze.size() : 1).toArray();
                drawing.drawNumbers(
                        surface,
                        visits,
                        key ? route : List.of(maze.start(), maze.goals().get(0)));
            } else {
                drawing.drawRoute(surface, route);
            }
        });
    }

    /** Gives the area that it takes. */
    private Rectangle2D drawLabel(Surface surface, Rectangle2D panel, double room, Solution answer) {
        String label = "Maze " + number + heading(answer);
        double size = Typeface.fit(label, LABEL_SIZE, room);
        double width = Typeface.width(label, size);
        double y = panel.getY() + Typeface.CAP_HEIGHT * LABEL_SIZE;
        surface.text(label, panel.getX(), y, size, Palette.INK);
        if (key && !sheet.exercise().numbered()) {
            for (String line : Typeface.wrap(measures(puzzle.difficulty()), NOTE_SIZE, room)) {
                y += NOTE_LINE;
                surface.text(line, panel.getX(), y, NOTE_SIZE, Palette.QUIET);
                width = Math.max(width, Typeface.width(line, NOTE_SIZE));
            }
        }
        return cleared(panel.getX(), panel.getY(), width, y - panel.getY());
    }

    private String heading(Solution answer) {
        if (sheet.exercise().numbered()) {
            return key ? " · " + counted(answer.moves(), "move") + ", " + answer.visited() + " cells numbered" : "";
        }
        Difficulty difficulty = puzzle.difficulty();
        String level = " · " + difficulty.level().title();
        return key ? level + ", score " + difficulty.score() : sheet.grading().hasLevel() ? level : "";
    }

    private static String measures(Difficulty difficulty) {
        return counted(difficulty.moves(), "move") + ", " + counted(difficulty.decisions(), "decision")
                + ", dead-end depth " + difficulty.depth();
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    private static Rectangle2D cleared(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x - CLEAR, y - CLEAR, width + 2 * CLEAR, height + 2 * CLEAR);
    }
}
