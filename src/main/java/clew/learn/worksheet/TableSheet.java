package clew.learn.worksheet;

import clew.draw.Palette;
import clew.draw.Surface;
import clew.draw.Typeface;
import clew.shape.Cost;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.view.Cursor;
import clew.view.TableRow;
import clew.view.TableRows;
import clew.view.TraceTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays out one table exercise below a page's head: the task, the board and the table. Its key has the same places. */
final class TableSheet {
    static final int MAX_ROWS = 40;

    private static final double SIZE = 9;
    private static final double LINE = 11.5;
    private static final double GAP = 14;
    private static final double LEFT = Slots.MARGIN;
    private static final double TOP = Margins.FIRST_LINE - SIZE;

    /** The task stands beside a board that leaves it this much width, and otherwise above. */
    private static final double LEAST_TEXT_WIDTH = 250;

    /** The rows that stand on one page, from one index up to another. */
    private record Part(double top, int from, int to) {}

    private final TableTask task;
    private final Solution answer;
    private final LabelledBoard board;
    private final RuledTable table;
    private final List<String> paragraphs;
    private final List<Part> parts = new ArrayList<>();
    private final double cell;
    private final double textWidth;
    private final double textHeight;
    private final double boardLeft;
    private final double boardTop;

    /** The cursor is of the task's run, and is not kept. The table ends where its pages do, if not before. */
    TableSheet(TableTask task, Cursor cursor, Paper paper, double boardHeight, int maxPages) {
        Problem problem = task.problem();
        double width = paper.width() - 2 * LEFT;
        double bottom = paper.height() - Slots.MARGIN;
        TraceTable columns = cursor.view().table();
        List<TableRow> rows =
                new TableRows(cursor, new TraceTable.Fold(task.listed(), Integer.MAX_VALUE)).from(1, MAX_ROWS);
        this.task = task;
        answer = (Solution) cursor.trace().result();
        table = new RuledTable(columns, rows, LEFT, width);
        paragraphs = task.paragraphs(columns.nodeTitle().toLowerCase(Locale.ROOT));
        board = new LabelledBoard(problem, task.solver().usesHeuristic());

        double besideWidth = width - GAP - board.width(board.cell(width, boardHeight));
        boolean beside = besideWidth >= LEAST_TEXT_WIDTH && TOP + write(null, paragraphs, besideWidth) <= bottom;
        textWidth = beside ? besideWidth : width;
        textHeight = write(null, paragraphs, textWidth);
        boardTop = beside ? TOP - LabelledBoard.RULER / 2 : TOP + textHeight;
        int blanks = blanks(rows.size());
        // A somewhat smaller board is worth it if the whole table then fits below.
        double below = bottom - boardTop;
        cell = IntStream.of(blanks, Math.min(blanks, rows.size() + 1), rows.size())
                .mapToDouble(count -> board.cell(width, Math.min(boardHeight, below - GAP - table.height(count))))
                .filter(snug ->
                        snug >= 1.25 * LabelledBoard.leastCell(problem.maze().shape()))
                .findFirst()
                .orElse(board.cell(width, Math.min(boardHeight, below)));
        boardLeft = LEFT + (width - board.width(cell)) / (beside ? 1 : 2);

        double top = Math.max(TOP + textHeight, boardTop + board.height(cell)) + GAP / 2;
        int from = 0;
        do {
            int to = Math.min(blanks, from + table.rowsWithin(bottom - top));
            parts.add(new Part(top, from, to));
            from = to;
            top = Slots.MARGIN;
        } while (from < rows.size() && parts.size() < maxPages); // spare rows get no page of their own
    }

    /** One to five more than are needed, so that their number says little. */
    private static int blanks(int needed) {
        return Math.min(MAX_ROWS, needed / 5 * 5 + 5);
    }

    /** Whether the board's small print can be read. */
    boolean isLegible() {
        return cell >= LabelledBoard.leastCell(task.problem().maze().shape());
    }

    int pages() {
        return parts.size();
    }

    /** Draws a page, counted from 0. A key has a QR code for the link, if there is one. */
    void draw(Surface surface, int page, boolean key, @Nullable String link) {
        if (page == 0) {
            QrCode code = key && link != null ? new QrCode(link, QrCode.USUAL_SIDE, textHeight) : null;
            double room = code == null ? 0 : code.side() + GAP;
            write(surface, key ? summary(code != null) : paragraphs, textWidth - room);
            if (code != null) {
                code.draw(surface, LEFT + textWidth - code.side(), TOP);
            }
            board.draw(surface, boardLeft, boardTop, cell, key ? answer.route() : List.of());
        }
        Part part = parts.get(page);
        if (part.to() > part.from()) {
            table.draw(surface, part.top(), part.from(), part.to(), key ? MAX_ROWS : 1);
        }
    }

    private List<String> summary(boolean withCode) {
        int shown = parts.get(parts.size() - 1).to();
        String rows = String.format(
                Locale.ROOT,
                "%s takes %,d %s%s.",
                task.solver().title(),
                answer.expansions(),
                answer.expansions() == 1 ? "row" : "rows",
                answer.expansions() > shown ? ", of which the table holds the first " + shown : "");
        String route = answer.found()
                ? "The route that it finds is drawn. It has " + answer.moves()
                        + (answer.moves() == 1 ? " move" : " moves")
                        + (TableTask.countsCosts(task.solver()) ? ", and costs " + Cost.text(answer.cost()) : "") + "."
                : "It finds no route.";
        String ties = task.solver() == Solver.ASTAR
                ? " Entries of the heap that have the same f show their estimate in brackets: the lower goes first."
                : "";
        return List.of(
                rows + " " + route + ties, withCode ? "Scan the code to watch the search, one step at a time." : "");
    }

    /** Gives the height of the text, and draws it if there is a surface. */
    private static double write(@Nullable Surface surface, List<String> paragraphs, double width) {
        double height = 0;
        for (String paragraph : paragraphs) {
            for (String line : Typeface.wrap(paragraph, SIZE, width)) {
                if (surface != null) {
                    surface.text(line, LEFT, TOP + SIZE + height, Typeface.fit(line, SIZE, width), Palette.INK);
                }
                height += LINE;
            }
            height += LINE / 2;
        }
        return height;
    }
}
