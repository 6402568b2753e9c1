package clew.web.print;

import clew.generate.level.MeasuredMaze;
import clew.learn.worksheet.Grading;
import clew.learn.worksheet.Worksheet;
import clew.run.address.Params;
import java.util.ArrayList;
import java.util.List;

/** A few of a set's pages, and what the whole set comes to. */
public record PrintPreview(
        long seed, String summary, long width, long height, List<PreviewPage> pages, SetMeasures measures) {
    public record PreviewPage(String image, String caption) {}

    /** @param lacksAddress whether codes are wanted, and left out because no phone could follow them */
    static PrintPreview of(Worksheet sheet, Params address, List<MeasuredMaze> puzzles, boolean lacksAddress) {
        List<PreviewPage> pages = new ArrayList<>(List.of(page(address, 1, "puzzles")));
        if (sheet.grading().grows() && sheet.puzzlePages() > 1) {
            pages.add(page(address, sheet.puzzlePages(), "hardest"));
        }
        if (sheet.keys()) {
            pages.add(page(address, sheet.puzzlePages() + 1, "answers"));
        }
        String summary = mazes(sheet, puzzles) + ", on "
                + sheet.puzzlePages() + (sheet.puzzlePages() == 1 ? " page" : " pages")
                + (sheet.keys() ? ", and " + sheet.puzzlePages() + " more of answer keys." : ".")
                + (lacksAddress ? " It has no QR codes: give Clew’s address under “Title, answers and QR codes”." : "");
        return new PrintPreview(
                sheet.recipe().seed(),
                summary,
                Math.round(sheet.pageWidth()),
                Math.round(sheet.pageHeight()),
                pages,
                SetMeasures.of(puzzles.stream().map(MeasuredMaze::difficulty).toList()));
    }

    private static String mazes(Worksheet sheet, List<MeasuredMaze> puzzles) {
        Grading grading = sheet.grading();
        boolean one = sheet.count() == 1;
        boolean oneLevel = grading.levels().size() == 1 || (one && grading.hasLevel());
        String mazes = sheet.count()
                + (one ? "" : " different")
                + (oneLevel ? " " + grading.first().id() : "")
                + (one ? " maze" : " mazes");
        if (one || !grading.grows()) {
            return mazes + " of " + puzzles.get(0).recipe().cells().words();
        }
        return mazes + " that grow "
                + (grading.levels().size() > 1
                        ? "from " + grading.first().id() + " to "
                                + grading.last().id()
                        : "harder");
    }

    private static PreviewPage page(Params address, int number, String what) {
        return new PreviewPage(
                "/print/page.svg?" + address.and("page", number).query(), "Page " + number + ": " + what);
    }
}
