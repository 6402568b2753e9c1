package clew.web.print;

import clew.learn.worksheet.PrintedMaze;
import clew.learn.worksheet.Worksheet;
import clew.run.address.Params;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;

/** The first page of puzzles and the first of keys, and what the whole set comes to. */
public record PrintPreview(long seed, String summary, long width, long height, List<Sheet> sheets) {
    public record Sheet(String image, String caption) {}

    static PrintPreview of(Worksheet sheet, Params address, List<PrintedMaze> puzzles, boolean codes) {
        List<Sheet> sheets = new ArrayList<>(List.of(page(address, 1, "the first puzzles")));
        if (sheet.keys()) {
            sheets.add(page(address, sheet.puzzlePages() + 1, "their answer keys"));
        }
        IntSummaryStatistics moves =
                puzzles.stream().mapToInt(puzzle -> puzzle.answer().moves()).summaryStatistics();
        String summary = (sheet.count() == 1 ? "1 maze of " : sheet.count() + " different mazes of ")
                + sheet.recipe().cells().words() + " and "
                + moves.getMin() + (moves.getMin() == moves.getMax() ? "" : " to " + moves.getMax()) + " moves, on "
                + sheet.puzzlePages() + (sheet.puzzlePages() == 1 ? " page" : " pages")
                + (sheet.keys() ? ", and " + sheet.puzzlePages() + " more of answer keys." : ".")
                + (sheet.keys() && !codes ? " The keys have no QR codes until you give Clew's address." : "");
        return new PrintPreview(
                sheet.recipe().seed(), summary, Math.round(sheet.pageWidth()), Math.round(sheet.pageHeight()), sheets);
    }

    private static Sheet page(Params address, int number, String what) {
        return new Sheet("/print/page.svg?" + address.and("page", number).query(), "Page " + number + ": " + what);
    }
}
