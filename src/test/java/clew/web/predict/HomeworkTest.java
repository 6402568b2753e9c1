package clew.web.predict;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.predict.Quiz;
import clew.solve.catalogue.Solver;
import clew.testing.WebTest;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Predict as homework: a question gives nothing away, and a review claims no more than was done. */
class HomeworkTest extends WebTest {
    private static final int COLS = 6;
    private static final Pattern TAKEN = Pattern.compile("The search takes (\\((\\d+), (\\d+)\\))");

    static Stream<String> rounds() {
        return Quiz.SOLVERS.stream()
                .map(Solver::id)
                .flatMap(solver -> Stream.of(
                                "6", "7", "8&diagonals=true", "9&diagonals=true&corners=cut&heuristic=euclidean")
                        .map(seed -> "/predict?generator=kruskal&rows=4&cols=" + COLS + "&loops=60&terrain=35&solver="
                                + solver + "&seed=" + seed));
    }

    @ParameterizedTest
    @MethodSource("rounds")
    void nothingOnAQuestionsPageSinglesOutTheAnswer(String round) {
        // The start is never the answer, so choosing it makes the correction name the right cell.
        String answers = "&answers=";
        Document question = html(get(round));
        assertThat(question.select("#cell")).isNotEmpty();
        while (!question.select("#cell").isEmpty()) {
            Matcher taken = TAKEN.matcher(html(get(round + answers + "0&show=mistake"))
                    .select("#correction")
                    .text());
            assertThat(taken.find()).isTrue();
            int right = Integer.parseInt(taken.group(2)) * COLS + Integer.parseInt(taken.group(3));
            assertKeepsSecret(question, right, taken.group(1));
            question = html(get(round + answers + right));
            answers += right + ".";
        }
        assertThat(question.select(".round").text()).contains("No mistakes.").doesNotContain("not answered");
    }

    private static void assertKeepsSecret(Document page, int right, String name) {
        List<Element> cells = page.select("#maze [data-state]");
        assertThat(cells.get(right).text()).isBlank();
        assertThat(page.select("#maze .here").attr("data-state")).isIn("visited", "path");
        assertThat(page.select("#lead-in").html()).doesNotContainPattern("frontier\\|[^|]*here");
        if (!page.select("#maze [data-state=frontier]").isEmpty()) {
            // Every waiting cell is listed, in an order that has nothing to do with the search.
            assertThat(page.select("#panels li:not(.more)").eachText())
                    .hasSizeGreaterThan(1)
                    .isSorted();
            page.select("#panels").remove();
        }
        page.select("#variables div:has(dt:matches(^Goal$))").remove();
        assertThat(page.text()).doesNotContain(name);
    }

    @Test
    void theSumsInExplanationsAddUp() {
        String round =
                "/predict?generator=scatter&rows=15&cols=15&seed=9&solver=astar&diagonals=true&heuristic=euclidean";
        int sums = 0;
        String answers = "&answers=";
        for (Document page = html(get(round)); !page.select("#cell").isEmpty() && sums < 60; ) {
            int waiting = page.select("#maze [data-state]")
                    .indexOf(page.select("#maze [data-state=frontier]").last());
            page = html(get(round + answers + waiting));
            String said = page.select("#praise").text()
                    + html(get(round + answers + waiting + "&show=mistake"))
                            .select("#caption")
                            .text();
            for (Matcher sum = Pattern.compile("([0-9.]+) \\+ ([0-9.]+) = ([0-9.]*[0-9])")
                            .matcher(said);
                    sum.find();
                    sums++) {
                assertThat(new BigDecimal(sum.group(1)).add(new BigDecimal(sum.group(2))))
                        .as(said)
                        .isEqualByComparingTo(sum.group(3));
            }
            answers += waiting + ".";
        }
        assertThat(sums).isGreaterThan(20);
    }

    @Test
    void aReviewCountsTheQuestionsThatWereLeftOut() {
        Document review = html(get(PredictTest.LESSON + "&answers=5&show=review"));
        assertThat(review.select("#score").text()).isEqualTo("1 of 5 right");
        assertThat(review.select(".round").text())
                .contains("4 questions are not answered.")
                .doesNotContain("No mistakes", "only part");
    }

    @Test
    void aReviewOfALateRoundSaysWhereItBegan() {
        assertThat(html(get(PredictTest.LESSON + "&step=2&answers=7&show=review"))
                        .select("#extent")
                        .text())
                .isEqualTo("This round is only part of the search: questions 2 to 5.");
    }

    @Test
    void aReviewSaysHowToHandItIn() {
        Document review = html(get(PredictTest.LESSON + "&answers=5&show=review"));
        assertThat(review.select("#hand-in").text()).contains("link to this page", "holds your answers");
        assertThat(review.select(".round button[data-copy-link]")).hasSize(1);
    }
}
