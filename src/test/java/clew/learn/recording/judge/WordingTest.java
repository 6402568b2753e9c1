package clew.learn.recording.judge;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Cause;
import java.util.List;
import org.junit.jupiter.api.Test;

class WordingTest {

    @Test
    void noAdviceSpeaksOfPrinting() {
        assertThat(Cause.values())
                .allSatisfy(cause ->
                        assertThat(Wording.advice(List.of(cause, cause))).doesNotContainIgnoringCase("print"));
    }
}
