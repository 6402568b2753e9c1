package clew.learn.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import clew.testing.Recordings;
import clew.trace.listing.Resources;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RecordingFuzzTest {
    private static final int TRIES = 600;

    @Test
    void aDamagedRecordingIsRefusedOrPlays() {
        List<JsonNode> whole = List.of(
                JsonMapper.shared().readTree(Resources.text("runners/example/recording.json")),
                JsonMapper.shared().readTree(Recordings.search(4, 9999)));
        AtomicInteger played = new AtomicInteger();
        for (int seed = 0; seed < TRIES; seed++) {
            byte[] json = RecordingFuzzing.mutated(whole.get(seed % 3 == 0 ? 0 : 1), new Random(seed));
            assertThatCode(() -> played.addAndGet(RecordingFuzzing.plays(json) ? 1 : 0))
                    .as("seed %d", seed)
                    .doesNotThrowAnyException();
        }
        assertThat(played.get()).as("both outcomes are tried").isBetween(TRIES / 4, TRIES * 9 / 10);
    }

    @Test
    void theHungriestKindsPlay() {
        Recordings.hungriest(40_000)
                .forEach((name, json) ->
                        assertThat(RecordingFuzzing.plays(json)).as(name).isTrue());
    }
}
