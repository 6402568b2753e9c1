package clew.web.player;

import static org.assertj.core.api.Assertions.assertThat;

import clew.draw.Typeface;
import clew.testing.WebTest;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A cell's name stays on one line for people, and keeps its plain space for programs. */
class CellNamesTest extends WebTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /?seed=1&solver=bfs&jump=cell:19,19                  | #note
            /?seed=1&step=5                                      | #caption
            /step?seed=1&step=5                                  | #caption
            /embed?seed=1&step=5                                 | #caption
            /transcript?rows=3&cols=3&seed=1                     | .transcript
            /learn/dfs?switch=no-pop&step=6                      | #caption, #invariant
            /compare?seed=1&jump=cell:3,3                        | #note
            /compare?seed=1&jump=difference                      | #caption
            /check?seed=1&solver=dfs&cells=AXicY2BgYGJABUwAADgABQ  | #verdict
            /predict?solver=dfs                                  | #caption
            /predict?solver=bfs&answers=0&show=mistake           | #caption, #correction
            /predict?solver=bfs&answers=0.0&show=review          | #mistakes
            """)
    void aPageCannotBreakALineInsideAName(String address, String parts) {
        String text = html(get(address)).select(parts).stream()
                .map(Element::wholeText)
                .collect(Collectors.joining());
        assertThat(text).containsPattern("\\(\\d+,\u00a0\\d+\\)").doesNotContainPattern("\\(\\d+, \\d+\\)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/steps", "/export/steps"})
    void programsGetPlainSpaces(String route) {
        assertThat(get(route + "?rows=3&cols=3&seed=1").body())
                .contains("(0, 0)")
                .doesNotContain("\u00a0");
    }

    @Test
    void aSlideKeepsANameOnOneLineHoweverNarrow() {
        assertThat(Typeface.wrap("From (10, 7), go", 34, 1)).containsExactly("From", "(10, 7),", "go");
    }
}
