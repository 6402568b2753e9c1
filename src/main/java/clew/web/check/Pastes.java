package clew.web.check;

import clew.play.SolverSession;
import java.util.Optional;

/** Remembers the last output as it was pasted, if it is short. Without it, the box lists the same cells one to a line. */
record Pastes(SolverSession.Storage storage) {
    private static final int MAX_TEXT = 8000;
    private static final String TEXT = "v1.paste";

    void remember(Submission submission, String text) {
        storage.put(TEXT, text.length() <= MAX_TEXT ? submission.id() + text : null);
    }

    Optional<String> text(Submission submission) {
        String id = submission.id();
        return Optional.ofNullable(storage.get(TEXT))
                .filter(kept -> kept.startsWith(id))
                .map(kept -> kept.substring(id.length()));
    }
}
