package clew.web.side;

import clew.view.TableRow;
import clew.view.TraceTable;
import java.util.List;
import java.util.Locale;
import org.springframework.web.util.HtmlUtils;

/** The pieces of a trace table as HTML. A step compares them as text, to send only those that differ. */
record TableMarkup(TraceTable table) {

    /** All that stands above these rows. */
    String head(List<TableRow> rows) {
        String offer = offerBefore(rows);
        boolean longNumbers = !rows.isEmpty() && rows.get(0).number() > 900;
        String classes = (table.nodeTitle().equals("State") ? "states" : "") + (longNumbers ? " long" : "");
        StringBuilder html = new StringBuilder("<table id=\"trace-table\" class=\"" + classes + "\">");
        html.append("<thead><tr><th scope=\"col\">#</th>");
        html.append(heading("node", table.nodeTitle()));
        List<String> columns = table.columns();
        for (int i = 0; i < columns.size(); i++) {
            html.append(heading(table.isParent(i) ? "node" : "value", columns.get(i)));
        }
        table.frontiers().forEach(title -> html.append(heading("waiting", title)));
        return html + "</tr></thead>" + (offer.isEmpty() ? "" : "<tbody>" + offer + "</tbody>") + "<tbody>";
    }

    private static String heading(String kind, String title) {
        return "<th scope=\"col\" class=\"" + kind + "\">" + escaped(title) + "</th>";
    }

    /** The end of the table, and its export buttons. Those are shown only on a page that has the Export menu. */
    String foot() {
        return "</tbody></table><p class=\"table-exports needs-script\">"
                + "<button type=\"button\" data-export=\"table\">Save as CSV</button>"
                + "<button type=\"button\" data-export=\"exercise\">Print as an exercise</button></p>";
    }

    String row(String id, TableRow row, boolean current) {
        StringBuilder html =
                new StringBuilder("<tr id=\"" + id + "\"" + row.pointer().attributes());
        html.append(current ? " aria-current=\"step\">" : ">")
                .append("<th scope=\"row\">")
                .append(jump("row-" + row.number(), row.lastStep(), Integer.toString(row.number())))
                .append("</th><td class=\"node\">")
                .append(escaped(row.node()))
                .append("</td>");
        for (int i = 0; i < row.values().size(); i++) {
            html.append(table.isParent(i) ? "<td class=\"node\">" : "<td class=\"value\">")
                    .append(escaped(row.values().get(i)))
                    .append("</td>");
        }
        row.frontiers().forEach(waiting -> html.append(frontier(waiting, row.inProgress())));
        return html.append("</tr>").toString();
    }

    private static String frontier(TableRow.Waiting waiting, boolean inProgress) {
        StringBuilder html = new StringBuilder("<td class=\"waiting\">");
        for (TableRow.Entry entry : waiting.entries()) {
            html.append("<span>").append(escaped(entry.node()));
            html.append(entry.keys().isEmpty() ? "" : " " + keys(entry.keys()));
            html.append("</span> ");
        }
        html.append(waiting.rest().isEmpty() ? "" : "<i>" + waiting.rest() + "</i> ");
        return html + (inProgress ? "<em>so far…</em>" : "") + "</td>";
    }

    /** The key that orders the frontier stands out from one that only breaks a tie. */
    private static String keys(String keys) {
        String[] parts = escaped(keys).split(" ", 2);
        return "<b>" + parts[0] + "</b>" + (parts.length == 1 ? "" : " <small>" + parts[1] + "</small>");
    }

    String noRows(String id) {
        return "<tr id=\"" + id + "\" class=\"remark\">" + across("Nothing has been expanded yet.") + "</tr>";
    }

    String unused(String id) {
        return "<tr id=\"" + id + "\" hidden></tr>";
    }

    /**
     * A row with a button that loads earlier rows, or nothing if there are none. Without a script, the button goes back
     * to the step before these rows.
     */
    String offerBefore(List<TableRow> rows) {
        if (rows.isEmpty() || rows.get(0).number() == 1) {
            return "";
        }
        String text =
                String.format(Locale.ROOT, "Earlier rows (%,d)", rows.get(0).number() - 1);
        return "<tr class=\"remark\">" + across(jump("earlier-rows", rows.get(0).step() - 1, text)) + "</tr>";
    }

    private String across(String html) {
        int columns = 2 + table.columns().size() + table.frontiers().size();
        return "<td colspan=\"" + columns + "\">" + html + "</td>";
    }

    private static String jump(String id, int step, String text) {
        return "<button id=\"" + id + "\" form=\"transport\" name=\"jump\" value=\"step:" + step + "\">" + text
                + "</button>";
    }

    private static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, "UTF-8");
    }
}
