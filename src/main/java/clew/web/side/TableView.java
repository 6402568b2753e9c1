package clew.web.side;

import clew.Refusal;
import clew.run.replay.Indexer;
import clew.run.replay.RecentRows;
import clew.view.Cursor;
import clew.view.TableRow;
import clew.view.TableRows;
import clew.view.View;
import java.util.ArrayList;
import java.util.List;

/**
 * The Table tab: the page of rows that the search is on, and the page before. Rows keep their places until a page is
 * full, so most steps send one or two of them.
 */
public final class TableView implements SideView<RecentRows> {
    private static final int PAGE = 20;

    /** How many rows are added each time that the user asks for earlier ones. */
    private static final int EARLIER = 100;

    @Override
    public String id() {
        return "table";
    }

    @Override
    public String title() {
        return "Table";
    }

    @Override
    public String hint(View view) {
        return "Choose a row to go to its step.";
    }

    @Override
    public boolean isOffered(View view) {
        return view.hasTable();
    }

    @Override
    public Indexer<RecentRows> indexer() {
        return RecentRows.INDEXER;
    }

    @Override
    public Sheet paint(RecentRows recent, Cursor cursor) {
        TableMarkup markup = new TableMarkup(cursor.view().table());
        int first = 1 + PAGE * Math.max(0, (cursor.expansions() - 1) / PAGE - 1);
        List<TableRow> rows = recent.since(first, cursor);
        List<String> parts = new ArrayList<>();
        for (int slot = 0; slot < 2 * PAGE; slot++) {
            String id = "slot-" + slot;
            if (slot < rows.size()) {
                parts.add(markup.row(id, rows.get(slot), slot == rows.size() - 1));
            } else {
                parts.add(slot == 0 ? markup.noRows(id) : markup.unused(id));
            }
        }
        return new Sheet(markup.head(rows), parts, markup.foot(), List.of("table", "tbody"));
    }

    /** The last rows at the cursor's step, as a table's body, to go above those that a page has. */
    public static String earlier(Cursor cursor) {
        if (!cursor.view().hasTable()) {
            throw new Refusal("This run has no table.");
        }
        TableMarkup markup = new TableMarkup(cursor.view().table());
        List<TableRow> rows = new TableRows(cursor, RecentRows.FOLD).last(EARLIER);
        StringBuilder html = new StringBuilder("<table><tbody>").append(markup.offerBefore(rows));
        rows.forEach(row -> html.append(markup.row("earlier-" + row.number(), row, false)));
        return html.append("</tbody></table>").toString();
    }
}
