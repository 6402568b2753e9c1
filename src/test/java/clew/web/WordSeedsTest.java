package clew.web;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A word is the same seed forever. A failure here means that links in people's course pages would change. */
class WordSeedsTest extends WebTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            hello, 754077114
            +HeLLo+, 754077114
            Week+3, 3633379138
            week%C2%A0+3, 3633379138
            week3, 3480226635
            caf%C3%A9, 2232384964
            CAFE%CC%81, 2232384964
            %E8%BF%B7%E8%B7%AF, 2215507643
            1.5, 2670305584
            42, 42
            %2B0042, 42
            %EF%BC%94%EF%BC%92, 42
            -9223372036854775808, -9223372036854775808
            """)
    void eachTextHasItsNumber(String typed, String number) {
        assertThat(json(get("/api/v1/solve?rows=2&cols=2&seed=" + typed))
                        .at("/maze/seed")
                        .asString())
                .isEqualTo(number);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?rows=4", "/compare?rows=4", "/predict?rows=4", "/embed?rows=4", "/print?count=1"})
    void aPageTakesAWord(String page) {
        assertThat(get(page + "&seed=hello").body()).contains("seed=754077114");
    }

    @Test
    void aCharacterWithNoMeaningYetIsRefused() {
        assertThat(get("/api/v1/solve?seed=a%F1%90%80%80").body()).contains("characters that Clew knows");
    }
}
