package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.generate.level.MeasuredMaze;
import clew.space.Problem;
import clew.view.Cursor;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a worksheet: its puzzles and then, in the same places on pages of their own, their keys. A maze is made
 * again when it is drawn, so only one is held at a time.
 *
 * @param puzzles the set, or at least its beginning up to the last maze that will be drawn
 * @param links null for pages without QR codes
 */
public record Pages(
        Worksheet sheet,
        List<MeasuredMaze> puzzles,
        @Nullable CodeLinks links) {
    private static final double TEXT_SIZE = 10;

    /** For a child who is learning to read. */
    private static final double LARGE_SIZE = 20;

    public byte[] pdf() {
        return Pdf.write(
                sheet.title().isEmpty() ? "Mazes" : sheet.title(),
                IntStream.rangeClosed(1, sheet.pages()).mapToObj(this::page).toList());
    }

    /** How many cells the PDF draws, on its puzzles and its keys. */
    public long cells() {
        return (sheet.keys() ? 2 : 1)
                * puzzles.stream()
                        .mapToLong(puzzle -> puzzle.source().cellCount())
                        .sum();
    }

    /** One page of the PDF, counting from 1. */
    public Picture page(int number) {
        boolean key = number > sheet.puzzlePages();
        Slots slots = sheet.slots();
        int first = sheet.firstOn(number);
        String title = sheet.title().isEmpty() ? sheet.exercise().title() : sheet.title();
        return new Picture(sheet.pageWidth(), sheet.pageHeight(), "Page " + number, surface -> {
            Margins.drawHead(surface, sheet.pageWidth(), title, key, sheet.nameLine());
            if (sheet.exercise().tabled()) {
                drawTable(surface, first + 1, puzzles.get(first), key);
            } else {
                drawTask(surface, key);
                for (int i = first; i < sheet.countUpTo(number); i++) {
                    new PuzzlePanel(sheet, i + 1, puzzles.get(i), key)
                            .draw(surface, slots.panel(i - first), link(puzzles.get(i), key));
                }
            }
            boolean walkable = !key && link(puzzles.get(first), false) != null;
            String footer = (walkable ? "Scan a maze’s code to walk it on a screen · " : "") + "Clew · seed "
                    + sheet.recipe().seed() + " · page " + number + " of " + sheet.pages();
            Margins.drawFoot(surface, sheet.pageWidth(), sheet.pageHeight(), footer);
        });
    }

    /** An exercise on a search has a code only on its key, since Walk goes on to show the searches. */
    private @Nullable String link(MeasuredMaze puzzle, boolean key) {
        if (links == null || (!key && sheet.exercise().numbered())) {
            return null;
        }
        return key ? links.toSearch(puzzle, sheet) : links.toWalk(puzzle);
    }

    private void drawTask(Surface surface, boolean key) {
        double left = Slots.MARGIN;
        double width = sheet.pageWidth() - 2 * left;
        double y = Margins.FIRST_LINE;
        if (!key && !sheet.exercise().numbered()) {
            surface.text(sheet.task(), left, y + 5, LARGE_SIZE, Palette.INK);
            return;
        }
        String text = key
                ? sheet.answer() + (links == null ? "" : " Scan a code to watch the search, one step at a time.")
                : sheet.task();
        for (String line : Typeface.wrap(text, TEXT_SIZE, width)) {
            surface.text(line, left, y, TEXT_SIZE, Palette.INK);
            y += Slots.LINE;
        }
    }

    private void drawTable(Surface surface, int number, MeasuredMaze puzzle, boolean key) {
        TableTask task = new TableTask(sheet.exercise().solver(), new Problem(puzzle.make(), sheet.order(), false));
        Cursor cursor = new Cursor(task.solver().program(task.problem()).trace());
        new TableSheet(task, cursor, sheet.paper(), Worksheet.HEIGHT_ABOVE_TABLE, 1)
                .draw(surface, 0, key, link(puzzle, key));
        String label = "Maze " + number + " · " + task.solver().title();
        double x = sheet.pageWidth() - Slots.MARGIN - Typeface.width(label, TEXT_SIZE);
        surface.text(label, x, Slots.MARGIN - 8, TEXT_SIZE, Palette.QUIET);
    }
}
