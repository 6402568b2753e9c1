package clew.web.print;

import clew.format.mask.WordMask;
import clew.generate.level.MeasuredMaze;
import clew.learn.worksheet.Grading;
import clew.learn.worksheet.Worksheet;
import clew.run.address.Params;
import clew.shape.mask.Mask;
import clew.space.Level;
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
                + shortfall(sheet, puzzles)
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
        List<Level> levels = grading.hasLevel() ? levels(puzzles) : List.of();
        String range = levels.size() > 1
                ? levels.get(0).id() + " to " + levels.get(levels.size() - 1).id()
                : "";
        boolean grows = grading.grows() && !one;
        String mazes = sheet.count()
                + (one ? "" : " different")
                + (levels.size() == 1 ? " " + levels.get(0).id() : grows || range.isEmpty() ? "" : " " + range)
                + (one ? " maze" : " mazes");
        return grows
                ? mazes + " that grow " + (range.isEmpty() ? "harder" : "from " + range)
                : mazes + " of " + puzzles.get(0).recipe().cells().words();
    }

    /** Those that the mazes measure, easiest first. */
    private static List<Level> levels(List<MeasuredMaze> puzzles) {
        return puzzles.stream()
                .map(puzzle -> puzzle.difficulty().level())
                .distinct()
                .sorted()
                .toList();
    }

    /** Says so if the mazes are harder than was asked. */
    private static String shortfall(Worksheet sheet, List<MeasuredMaze> puzzles) {
        Grading grading = sheet.grading();
        List<Level> levels = levels(puzzles);
        if (!grading.hasLevel()
                || (levels.get(0).compareTo(grading.first()) <= 0
                        && levels.get(levels.size() - 1).compareTo(grading.last()) <= 0)) {
            return "";
        }
        Mask mask = sheet.recipe().mask();
        return " Even the smallest mazes " + (mask == null ? "of this kind" : "cut to " + mask.words())
                + " are usually harder than " + grading.first().id() + ", so Clew "
                + (grading.grows() ? "begins with the smallest." : "has picked the easiest that it found.")
                + (mask instanceof WordMask ? " Fewer letters make easier mazes." : "");
    }

    private static PreviewPage page(Params address, int number, String what) {
        return new PreviewPage(
                "/print/page.svg?" + address.and("page", number).query(), "Page " + number + ": " + what);
    }
}
