package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.predict.Quiz;
import clew.solve.catalogue.Solver;
import clew.testing.WebTest;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HomeworkOfferTest extends WebTest {
    @ParameterizedTest
    @EnumSource(Solver.class)
    void shareAndYourTurnOfferOnlyWhatOpens(Solver solver) {
        Document page = html(get("/?rows=3&cols=3&seed=1&solver=" + solver.id()));
        List<String> links =
                page.select("main a[href^=/predict?], main a[href^=/check?]").eachAttr("href");

        assertThat(links).hasSize(Quiz.SOLVERS.contains(solver) ? 4 : 0);
        assertThat(links.stream().distinct())
                .allSatisfy(link -> assertThat(get(link).statusCode()).isEqualTo(200));
    }
}
