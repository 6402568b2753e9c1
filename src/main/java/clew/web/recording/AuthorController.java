package clew.web.recording;

import clew.learn.recording.StoredRecording;
import clew.run.address.Params;
import clew.run.session.SolverSession;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.view.RedirectView;

/** Takes a recording's key out of the author's address and into their session, so the address that they share is harmless. */
@Controller
class AuthorController {

    static final String PATH = "/code/author";

    private static final String KEYS = "v1.recording-keys";
    private static final int MOST_KEYS = 20;

    @GetMapping(PATH)
    RedirectView open(Params params, SolverSession session) {
        String key = params.text("key").orElse("");
        Params named = Params.NONE.and(RecordingAddress.RECORDING.name(), StoredRecording.idOf(key));
        RecordingAddress address =
                RecordingAddress.parse(named, session.store()).orElseThrow();
        String keys = Stream.concat(Stream.of(key), keys(session))
                .distinct()
                .limit(MOST_KEYS)
                .collect(Collectors.joining(" "));
        session.storage().put(KEYS, keys);
        return new RedirectView(address.link(), true);
    }

    /** Empty unless this user has opened the recording as its author. */
    static Optional<String> keyOf(String id, SolverSession session) {
        return keys(session).filter(key -> StoredRecording.idOf(key).equals(id)).findFirst();
    }

    private static Stream<String> keys(SolverSession session) {
        return Arrays.stream(Objects.requireNonNullElse(session.storage().get(KEYS), "")
                        .split(" ", -1))
                .filter(key -> !key.isEmpty());
    }
}
