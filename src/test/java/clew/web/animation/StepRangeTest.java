package clew.web.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.run.address.Params;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StepRangeTest {
    @Test
    void anAutomaticRangeKeepsItsEndsAndSkipsNoMoreThanItMust() {
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            int total = 1 + random.nextInt(i % 2 == 0 ? 700 : 40_000_000);
            int from = 1 + random.nextInt(total);
            int limit = 2 + random.nextInt(299);
            StepRange range = StepRange.parse(Params.NONE.and("from", from), total, limit);

            assertThat(range.steps().toArray())
                    .startsWith(from)
                    .endsWith(total)
                    .isSorted()
                    .doesNotHaveDuplicates()
                    .hasSizeLessThanOrEqualTo(limit);
            if (range.every() > 1) {
                assertThat(new StepRange(from, total, range.every() - 1).count())
                        .isGreaterThan(limit);
            }
        }
    }

    @Test
    void bothWaysOutOfARefusalWork() {
        assertThatThrownBy(() -> StepRange.parse(Params.parse("from=11&to=900"), 1000, 300))
                .hasMessageContainingAll("up to 300", "to=310", "every=3");

        assertThat(StepRange.parse(Params.parse("from=11&to=310"), 1000, 300).count())
                .isEqualTo(300);
        assertThat(StepRange.parse(Params.parse("from=11&to=900&every=3"), 1000, 300)
                        .count())
                .isEqualTo(298);
    }

    @Test
    void stepsPastTheRunAreClampedAndARangeMayNotRunBackwards() {
        assertThat(StepRange.parse(Params.parse("from=-4&to=99999999999"), 5, 300)
                        .steps())
                .containsExactly(1, 2, 3, 4, 5);
        assertThatThrownBy(() -> StepRange.parse(Params.parse("from=9&to=7"), 5, 300))
                .hasMessage("The first step, 9, comes after the last, 7.");
    }
}
