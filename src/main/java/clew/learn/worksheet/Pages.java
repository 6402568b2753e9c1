package clew.learn.worksheet;

import clew.draw.BoardDrawing;
import clew.draw.Looks;
import clew.draw.Palette;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.maze.Maze;
import clew.solve.Solution;
import clew.space.Problem;
import clew.view.CellState;
import clew.view.Cursor;
import clew.view.Overlay;
import clew.view.Painter;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a worksheet: its puzzles and then, in the same places on pages of their own, their keys.
 *
 * @param links gives the full address of a puzzle's run, for the QR code on its key; null for keys without codes
 */
public record Pages(Worksheet sheet, @Nullable Function<PrintedMaze, String> links) {
    private static final int PITCH = 33; // in the drawing's own units
    private static final double TEXT_SIZE = 10;
    private static final double QR_GAP = 10;

    public byte[] pdf() {
        List<PrintedMaze> puzzles = ClassSet.first(sheet.count(), sheet);
        List<Picture> pages = IntStream.rangeClosed(1, sheet.pages())
                .mapToObj(number -> page(number, puzzles))
                .toList();
        return Pdf.write(sheet.title().isEmpty() ? "Mazes" : sheet.title(), pages);
    }

    /** One page of the PDF, counting from 1. */
    public Picture page(int number) {
        return page(number, ClassSet.first(Math.min(sheet.count(), firstOn(number) + sheet.perPage()), sheet));
    }

    private int firstOn(int page) {
        return (page - 1) % sheet.puzzlePages() * sheet.perPage();
    }

    private Picture page(int number, List<PrintedMaze> puzzles) {
        boolean key = number > sheet.puzzlePages();
        Slots slots = sheet.slots();
        int first = firstOn(number);
        return new Picture(sheet.pageWidth(), sheet.pageHeight(), "Page " + number, surface -> {
            Margins.drawHead(surface, sheet.pageWidth(), sheet.title(), key, sheet.nameLine());
            if (sheet.exercise().tabled()) {
                drawTable(surface, first + 1, puzzles.get(first), key);
            } else {
                drawTask(surface, key);
                for (int i = first; i < Math.min(sheet.count(), first + sheet.perPage()); i++) {
                    drawPuzzle(surface, i + 1, puzzles.get(i), slots.slot(i - first), key);
                }
            }
            String footer = "Clew · seed " + sheet.recipe().seed() + " · page " + number + " of " + sheet.pages();
            Margins.drawFoot(surface, sheet.pageWidth(), sheet.pageHeight(), footer);
        });
    }

    private void drawTask(Surface surface, boolean key) {
        double left = Slots.MARGIN;
        double width = sheet.pageWidth() - 2 * left;
        double y = Margins.FIRST_LINE;
        String text = key
                ? sheet.answer() + (links == null ? "" : " Scan a code to watch the search, one step at a time.")
                : sheet.task();
        for (String line : Typeface.wrap(text, TEXT_SIZE, width)) {
            surface.text(line, left, y, TEXT_SIZE, Palette.INK);
            y += Slots.LINE;
        }
    }

    private void drawTable(Surface surface, int number, PrintedMaze puzzle, boolean key) {
        TableTask task = new TableTask(sheet.exercise().solver(), new Problem(puzzle.maze(), sheet.order(), false));
        Cursor cursor = new Cursor(task.solver().program(task.problem()).trace());
        new TableSheet(task, cursor, sheet.paper(), Worksheet.HEIGHT_ABOVE_TABLE, 1)
                .draw(surface, 0, key, links == null ? null : links.apply(puzzle));
        String label = "Maze " + number + " · " + task.solver().title();
        double x = sheet.pageWidth() - Slots.MARGIN - Typeface.width(label, TEXT_SIZE);
        surface.text(label, x, Slots.MARGIN - 8, TEXT_SIZE, Palette.QUIET);
    }

    private void drawPuzzle(Surface surface, int number, PrintedMaze puzzle, Rectangle2D slot, boolean key) {
        Looks looks = looks(puzzle, key);
        BoardDrawing board =
                BoardDrawing.of(looks, PITCH, Palette.USUAL, sheet.exercise().numbered());
        QrCode code = key && links != null ? new QrCode(links.apply(puzzle), slot.getHeight()) : null;
        double room = code == null ? 0 : code.side() + QR_GAP;
        // The code goes beside the maze or below it, whichever leaves the maze larger.
        double beside = scale(board, slot.getWidth() - room, slot.getHeight());
        double below = scale(board, slot.getWidth(), slot.getHeight() - room);
        double scale = Math.max(beside, below);
        double width = scale * board.width();
        double height = scale * board.height();
        double taken = beside >= below ? width + room : Math.max(width, room);
        double x = slot.getX() + (slot.getWidth() - taken) / 2;
        double y = slot.getY();
        surface.within(x, y, scale, () -> board.draw(surface));
        String label = "Maze " + number + (key ? " · " + summary(puzzle.answer()) : "");
        double labelWidth = Typeface.width(label, TEXT_SIZE);
        double labelX = Math.min(x, slot.getMaxX() - labelWidth);
        if (!key) {
            Signposts signs = new Signposts(
                    puzzle.maze(), BoardDrawing.bounds(looks), new Rectangle2D.Double(x, y, width, height));
            signs.draw(surface);
            labelX = signs.roomAbove(labelWidth);
        }
        surface.text(label, labelX, y - 4, TEXT_SIZE, Palette.INK);
        if (code != null) {
            code.draw(surface, beside >= below ? x + width + QR_GAP : x, beside >= below ? y : y + height + QR_GAP);
        }
    }

    private static double scale(BoardDrawing board, double width, double height) {
        return Math.min(width / board.width(), height / board.height());
    }

    private String summary(Solution answer) {
        return answer.moves() + " moves"
                + (sheet.exercise().numbered() ? ", " + answer.visited() + " cells numbered" : "");
    }

    /** A key's route is pale, to spare ink. */
    private Looks looks(PrintedMaze puzzle, boolean key) {
        Maze maze = puzzle.maze();
        Painter painter = Painter.of(maze).with(shading(cell -> cell == maze.start() || maze.isGoal(cell)));
        List<Integer> route = key ? puzzle.answer().path() : List.of();
        if (!sheet.exercise().numbered()) {
            return Looks.of(maze, painter.withRoute(route, CellState.PATH));
        }
        String[] labels = new String[maze.size()];
        Arrays.fill(labels, "");
        maze.goals().forEach(goal -> labels[goal] = " "); // moves the flag aside, to leave room for a number
        int[] visits = puzzle.answer().visits().limit(key ? maze.size() : 1).toArray();
        for (int i = 0; i < visits.length; i++) {
            labels[visits[i]] = String.valueOf(i + 1);
        }
        return Looks.of(
                maze,
                painter.with(shading(Set.copyOf(route)::contains)).with((cell, look) -> look.label(labels[cell])));
    }

    private static Overlay shading(IntPredicate cells) {
        return (cell, look) -> look.state(cells.test(cell) ? CellState.PATH : look.state());
    }
}
