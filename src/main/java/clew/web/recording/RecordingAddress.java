package clew.web.recording;

import clew.format.reading.ReadOptions;
import clew.learn.check.Check;
import clew.learn.check.Spot;
import clew.learn.recording.Analysis;
import clew.learn.recording.RecordingReplay;
import clew.learn.recording.StoredRecording;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Choices;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.Playable;
import clew.run.address.Position;
import clew.run.cache.Footprint;
import clew.run.store.KeptStore;
import clew.solve.catalogue.Solver;
import clew.web.open.ReadParameters;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A recording, and what its address says about how to read it. */
public record RecordingAddress(StoredRecording stored, Params params, Choices choices) {

    static final String PATH = "/code/run";

    static final Parameter<Optional<String>> RECORDING =
            Parameter.text("recording", "A recorded program, in place of a maze and a solver");
    static final Parameter<Boolean> SWAP = Parameter.flag("swap", "Swaps a recording's rows and columns");
    static final Parameter<Integer> SEARCH = Parameter.whole(
            "search", 1, 1000, 1, "Which of a recorded program's searches is judged; by default the first wrong one");

    public static final List<Parameter<?>> DECLARED = List.of(RECORDING, SWAP, SEARCH);

    private static final List<String> NAMES = Stream.concat(
                    Stream.concat(DECLARED.stream(), ReadParameters.DECLARED.stream())
                            .map(Parameter::name),
                    Stream.of("solver", "start", "goal"))
            .toList();

    /** Empty if the parameters name no recording. */
    static Optional<RecordingAddress> parse(Params params, KeptStore store) {
        boolean swap = SWAP.read(params);
        int search = SEARCH.read(params);
        return RECORDING.read(params).map(id -> {
            ReadOptions legend = ReadParameters.read(params);
            Solver solver = params.choice("solver", Check.SOLVERS.toArray(Solver[]::new), Solver::id)
                    .orElse(null);
            Choices choices = new Choices(
                    legend,
                    swap,
                    solver,
                    params.text(SEARCH.name()).isPresent() ? search : 0,
                    spot(params, "start"),
                    spot(params, "goal"));
            return new RecordingAddress(StoredRecording.find(id, store), params.only(NAMES), choices);
        });
    }

    private static @Nullable Spot spot(Params params, String name) {
        return params.text(name)
                .map(text -> Position.parse(name, text))
                .map(position -> new Spot(position.row(), position.col()))
                .orElse(null);
    }

    String link() {
        return PATH + "?" + params.query();
    }

    Playable playable() {
        return new Playable(
                params,
                "A recorded program",
                PATH,
                params,
                null,
                Footprint.cellsIn(stored.weight()),
                mazes -> RecordingReplay.program(
                        Analysis.of(Recording.read(stored.json().get()), choices)));
    }
}
