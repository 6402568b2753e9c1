package clew.learn.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Choices;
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
    void withMoreEntriesThanClewFollowsThereAreStepsButNoLayers() {
        String zeros = "0,".repeat(300_000);
        Analysis analysis = Analysis.of(
                Recording.read(Recordings.of("['call','p.py',0,1],1,['new',1,'list','list'],['splice',1,0,0,[" + zeros
                        + "0]],['var','big',{'ref':1}],['var','start',[0,1]],2")),
                Choices.NONE);
        assertThat(analysis.recording().total()).isEqualTo(3);
        assertThat(analysis.layers()).isEmpty();
        assertThat(analysis.whyNoVerdict()).contains("more entries than it can follow");
    }

    @Test
    void theHungriestKindsPlay() {
        Recordings.hungriest(40_000)
                .forEach((name, json) ->
                        assertThat(RecordingFuzzing.plays(json)).as(name).isTrue());
    }
}
