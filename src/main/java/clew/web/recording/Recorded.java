package clew.web.recording;

import clew.learn.recording.Analysis;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Verdict;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The API's answer to a recording. */
record Recorded(
        String link,

        @Schema(description = "The same page, with a button that deletes the run")
        String authorLink,

        @Schema(description = "Deletes the run; keep it secret")
        String key,

        int steps,
        List<FoundLayer> layers,

        @Schema(description = "Null if the visits cannot be told") @Nullable
        RecordedVerdict verdict,

        List<String> notes) {

    record FoundLayer(String name, String kind) {}

    record RecordedVerdict(
            boolean valid,
            String solver,
            String reason,

            @Schema(description = "The first wrong step") @Nullable
            Integer step,

            @Nullable String file,
            @Nullable Integer line) {}

    static Recorded of(Analysis analysis, String link, String authorLink, String key) {
        Recording recording = analysis.recording();
        Verdict verdict = analysis.verdict();
        Stream<String> ending = recording.ending().isFinished()
                ? Stream.empty()
                : Stream.of(recording.ending().sentence());
        return new Recorded(
                link,
                authorLink,
                key,
                recording.total(),
                analysis.layers().stream()
                        .map(layer -> new FoundLayer(layer.name(), layer.kind().id()))
                        .toList(),
                verdict == null ? null : of(verdict, recording),
                Stream.concat(ending, analysis.notes().stream()).toList());
    }

    private static RecordedVerdict of(Verdict verdict, Recording recording) {
        Verdict.Fault fault = verdict.fault();
        if (fault == null) {
            return new RecordedVerdict(true, verdict.solver().id(), verdict.reason(), null, null, null);
        }
        Moment moment = recording.moment(fault.step());
        String file = recording.files().get(moment.call().file()).name();
        return new RecordedVerdict(false, verdict.solver().id(), verdict.reason(), fault.step(), file, moment.line());
    }
}
