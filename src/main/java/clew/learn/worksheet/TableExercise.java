package clew.learn.worksheet;

import clew.Refusal;
import clew.draw.Pdf;
import clew.draw.Picture;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.view.Cursor;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One run's trace table as a blank exercise, followed by its key. */
public final class TableExercise {
    public static final int MAX_ROWS = TableSheet.MAX_ROWS;

    /** With the task above it, on the shorter paper. */
    private static final double BOARD_HEIGHT = 520;

    private static final int MAX_PAGES = 2;

    private final String title;
    private final Paper paper;
    private final TableSheet sheet;

    /** The cursor is of the task's run, and is not kept. */
    public TableExercise(TableTask task, Cursor cursor, Paper paper) {
        obstacle(task).ifPresent(reason -> {
            throw new Refusal(reason);
        });
        this.title = task.solver().title() + ": fill in the table";
        this.paper = paper;
        this.sheet = new TableSheet(task, cursor, paper, BOARD_HEIGHT, MAX_PAGES);
        if (!sheet.isLegible()) {
            throw new Refusal(tooLarge(task.problem().maze().shape()));
        }
    }

    /** Why this run makes no exercise, as far as can be told without laying it out; empty if it does. */
    public static Optional<String> obstacle(TableTask task) {
        Shape shape = task.problem().maze().shape();
        boolean fits = !(shape instanceof Tiling tiling)
                || (tiling.width() <= cellsAcross(shape) && tiling.height() <= cellsDown(shape));
        return task.obstacle().or(() -> fits ? Optional.empty() : Optional.of(tooLarge(shape)));
    }

    private static int cellsAcross(Shape shape) {
        double width = Paper.A4.width() - 2 * Slots.MARGIN;
        return (int) ((width - LabelledBoard.RULER) / LabelledBoard.leastCell(shape));
    }

    private static int cellsDown(Shape shape) {
        return (int) ((BOARD_HEIGHT - LabelledBoard.RULER) / LabelledBoard.leastCell(shape));
    }

    private static String tooLarge(Shape shape) {
        return shape instanceof Graph
                ? "This graph is too large to be read on one page, so it makes no exercise."
                : "An exercise has room for a maze about " + cellsDown(shape) + " cells high and " + cellsAcross(shape)
                        + " wide.";
    }

    public byte[] pdf() {
        List<Picture> pages =
                IntStream.range(0, 2 * sheet.pages()).mapToObj(this::page).toList();
        return Pdf.write(title, pages);
    }

    private Picture page(int index) {
        boolean key = index >= sheet.pages();
        int page = index % sheet.pages();
        return new Picture(paper.width(), paper.height(), "Page " + (index + 1), surface -> {
            if (page == 0) {
                Margins.drawHead(surface, paper.width(), title, key, true);
            }
            sheet.draw(surface, page, key, null);
            String foot = "Clew · " + (key ? "answer key · " : "") + "page " + (page + 1) + " of " + sheet.pages();
            Margins.drawFoot(surface, paper.width(), paper.height(), foot);
        });
    }
}
