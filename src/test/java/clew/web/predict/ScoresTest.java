package clew.web.predict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;

class ScoresTest extends WebTest {
    static final String QUIZ = "https://school.example" + PredictTest.LESSON;
    static final String OTHER_QUIZ = "https://school.example/predict?rows=4&cols=6&seed=6&loops=60&solver=bfs";

    private Document table(String... lines) {
        HttpResponse<String> page =
                post("/predict/scores", String.join("\n", lines).getBytes(UTF_8));
        assertThat(page.statusCode()).isEqualTo(200);
        return html(page);
    }

    private static List<String> column(Document page, String cell) {
        return page.select("#scores tbody " + cell).stream()
                .map(td -> td.text())
                .toList();
    }

    @Test
    void eachScoreIsTheOneThatItsReviewShows() {
        Document page = table(
                "Ada " + QUIZ + "&answers=5.7&show=review",
                "Bo " + QUIZ + "&answers=1.7.0&show=review",
                "Cy " + OTHER_QUIZ + "&answers=6.1&show=review",
                "Di " + QUIZ + "&step=2&answers=7&show=review");

        assertThat(column(page, ".score")).startsWith("2 of 5", "1 of 5").endsWith("1 of 4");
        assertThat(page.select(".score a"))
                .hasSize(4)
                .allSatisfy(score -> assertThat(
                                html(get(score.attr("href"))).select("#score").text())
                        .isEqualTo(score.text() + " right"));
        assertThat(column(page, ".notes").get(1)).isEqualTo("Wrong at 1, 3. 2 not answered.");
        assertThat(column(page, ".quiz")).containsExactly("Quiz 1", "Quiz 1", "Quiz 2", "Quiz 3");
        assertThat(page.select("#quizzes li").last().text()).contains("from question 2");
    }

    @Test
    void aBadLineSaysWhyAndStopsNothing() {
        Document page = table(
                "Ada\t",
                "Bo " + QUIZ,
                "Cy https://school.example/?seed=1",
                "Di " + QUIZ + "&answers=9999",
                "Ed " + QUIZ + "&answers=5.5.5.5.5.5",
                "Flo " + OTHER_QUIZ.replace("&seed=6", "") + "&answers=1",
                "Gus " + OTHER_QUIZ.replace("bfs", "tremaux") + "&answers=1",
                "Hal " + OTHER_QUIZ + "&breaks=1&answers=1",
                "Ida https://school.example/predict?kept=gone&answers=1",
                "Jo " + QUIZ + "&answers=%zz",
                "Kit https://school.example/predict?maze=AAAA&answers=1",
                "Lu " + QUIZ + "&answers=5");

        assertThat(page.select("#summary").text()).isEqualTo("1 score, and 11 rows without one");
        assertThat(column(page, ".notes"))
                .zipSatisfy(
                        List.of(
                                "no link",
                                "no answers",
                                "not a link to a review",
                                "a cell of the maze",
                                "more answers",
                                "seed",
                                "solvers",
                                "plain search",
                                "does not have it",
                                "%",
                                "link",
                                "cut short"),
                        (note, reason) -> assertThat(note).contains(reason));
    }

    @Test
    void theRestOfAMailIsOneNote() {
        String mail = "From: Ada\nSubject: maze\nHello,\n" + QUIZ + "&answers=5\nBye";

        assertThat(column(table(mail), "th")).containsExactly("Ada");
        assertThat(table(mail).select("#left-out").text()).contains("3 lines");
        assertThat(post("/predict/scores.csv", mail.getBytes(UTF_8)).body().lines())
                .hasSize(3)
                .last()
                .asString()
                .contains(",,,\"Left out: 3 lines");
    }

    @Test
    void repeatsAndSecondTriesAreToldApart() {
        String wrong = QUIZ + "&answers=1&show=review";
        String right = QUIZ + "&answers=5&show=review";

        assertThat(column(
                        table("Ada " + wrong, "Ada " + wrong, "Bo " + wrong, "Ada " + right, "Cy " + right), ".notes"))
                .map(note -> note.replaceFirst(".*not answered\\. ?", ""))
                .containsExactly(
                        "", "Repeats line 1.", "The same answers as line 1.", "Another try, after line 2.", "");
    }

    @Test
    void namesStayTextInThePageAndTheCsv() throws IOException {
        List<String> names = List.of("<img src=x>", "=1+1", "@Ada", "007", "Zoë \"Z\" Ö");
        String[] lines =
                names.stream().map(name -> name + "\t" + QUIZ + "&answers=1.7").toArray(String[]::new);

        assertThat(column(table(lines), "th")).isEqualTo(names);
        String csv = post("/predict/scores.csv", (String.join("\n", lines) + "\nBo").getBytes(UTF_8))
                .body();
        List<CSVRecord> rows = CSVParser.parse(csv, CSVFormat.EXCEL).getRecords();
        assertThat(rows).allMatch(row -> row.size() == 10);
        assertThat(rows)
                .map(row -> row.get(1))
                .containsExactly("Name", "<img src=x>", "'=1+1", "'@Ada", "'007", "Zoë \"Z\" Ö", "Bo");
        assertThat(rows.get(1).toList())
                .containsSequence("1", "5", "20", "2", "Q1")
                .contains(url(PredictTest.LESSON + "&answers=1.7&show=review"));
    }

    @Test
    void aRefusedPasteIsStillInItsBox() {
        String paste = ("Ada " + QUIZ + "\n").repeat(1001);
        HttpResponse<String> refused = post("/predict/scores", paste.getBytes(UTF_8));

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(html(refused).select("#problem").text()).contains("1,000 links");
        assertThat(html(refused).select("#links").val()).isEqualTo(paste.strip());
    }

    @Test
    void theMazesOfOnePasteShareALimit() {
        String large = "Ada https://school.example/predict?rows=2049&cols=2049&seed=1&solver=tremaux&answers=1";

        assertThat(column(table(large, large, "Bo " + QUIZ + "&answers=5"), ":is(.score, .notes)"))
                .satisfies(cells -> assertThat(cells.get(3)).contains("5,000,000 cells"))
                .contains("1 of 5");
    }
}
