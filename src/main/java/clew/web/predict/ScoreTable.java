package clew.web.predict;

import clew.web.export.Csv;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;

/** A class's scores, in the order of the paste. */
public record ScoreTable(List<Homework> quizzes, List<Row> rows, int leftOut) {
    /** One round of one run. Only scores on the same one can be compared. */
    public record Homework(int number, String title, String link) {}

    /**
     * A link, or a line without one.
     *
     * @param note what is odd about its score, or why it has none
     */
    public record Row(int line, String name, @Nullable Result result, String note) {}

    /**
     * A score, as the student's review shows it.
     *
     * @param wrong the numbers of the questions that were answered wrongly
     * @param link the review on this server
     */
    public record Result(Homework quiz, int right, int answered, int questions, String wrong, String link) {
        public int percent() {
            return Math.round(100f * right / questions);
        }
    }

    public String summary() {
        long scored = rows.stream().filter(row -> row.result != null).count();
        long others = rows.size() - scored;
        return scored
                + (scored == 1 ? " score" : " scores")
                + (others == 0 ? "" : ", and " + others + (others == 1 ? " row" : " rows") + " without one");
    }

    /** Empty if no line was left out. */
    public String note() {
        return leftOut == 0
                ? ""
                : "Left out: " + leftOut + (leftOut == 1 ? " line" : " lines")
                        + " of mail with no link, such as headers and greetings.";
    }

    public long scoresOn(Homework quiz) {
        return rows.stream()
                .filter(row -> row.result != null && row.result.quiz.equals(quiz))
                .count();
    }

    /** Its links lead to the Clew at this address. */
    void writeCsv(Writer out, String server) throws IOException {
        CSVPrinter csv = Csv.open(out);
        csv.printRecord(
                "Line", "Name", "Right", "Questions", "Percent", "Answered", "Wrong at", "Quiz", "Link", "Note");
        for (Row row : rows) {
            csv.print(row.line);
            csv.print(Csv.text(row.name));
            for (Object cell : cells(row.result, server).toList()) {
                csv.print(cell);
            }
            csv.print(Csv.text(row.note));
            csv.println();
        }
        if (leftOut > 0) {
            csv.printRecord(Stream.concat(Stream.generate(() -> "").limit(9), Stream.of(note())));
        }
        csv.flush();
    }

    private static Stream<?> cells(@Nullable Result result, String server) {
        return result == null
                ? Stream.generate(() -> "").limit(7)
                : Stream.of(
                        result.right,
                        result.questions,
                        result.percent(),
                        result.answered,
                        // A spreadsheet would take "1, 2" for a number or a date.
                        result.wrong.replaceAll("\\d+", "Q$0"),
                        "Quiz " + result.quiz.number + ": " + result.quiz.title,
                        server + result.link);
    }
}
