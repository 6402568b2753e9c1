package clew.web.testing;

import static java.util.Objects.requireNonNullElse;

import clew.learn.testing.Score;
import clew.learn.testing.TestResult;
import clew.web.export.Csv;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVPrinter;

/** The marks as CSV. A score is a bare number, since a spreadsheet would take 3/4 for a date. */
final class MarkSheet {
    private MarkSheet() {}

    static String write(Submissions all) throws IOException {
        Map<String, Integer> kinds = all.kinds();
        int full = all.fullScore();
        StringWriter text = new StringWriter();
        CSVPrinter sheet = Csv.open(text);
        List<String> headings = new ArrayList<>(List.of("name", "score", "out of", "passed"));
        kinds.forEach((kind, total) -> headings.add(Csv.text(kind + " (of " + total + ")")));
        headings.addAll(List.of("reason", "maze", "link"));
        sheet.printRecord(headings);
        for (Submissions.Marked one : all.submissions()) {
            List<Object> row = new ArrayList<>(
                    List.of(Csv.text(one.name()), Score.passed(one.scores()), full, one.hasPassed() ? "yes" : "no"));
            for (String kind : kinds.keySet()) {
                row.add(Score.passed(one.scores().stream()
                        .filter(score -> score.name().equals(kind))
                        .toList()));
            }
            TestResult result = one.result();
            String maze = result == null ? "" : requireNonNullElse(result.maze(), "");
            String link = result == null ? "" : requireNonNullElse(result.link(), "");
            row.add(one.hasPassed() ? "" : Csv.text(one.reason()));
            row.add(Csv.text(maze.replace("\n", " / ")));
            row.add(Csv.text(link));
            sheet.printRecord(row);
        }
        return text.toString();
    }
}
