package clew.web.check;

import clew.run.address.Params;
import clew.run.session.SolverSession;
import java.util.Objects;
import java.util.Optional;

/** Remembers the last output as it was pasted, if it is short. Without it, the box lists the same cells one to a line. */
record LastPaste(SolverSession.Storage storage) {
    private static final int MAX_TEXT = 8000;
    private static final int MAX_READING = 500;
    private static final String TEXT = "v1.paste";
    private static final String READING = "v1.paste-reading";

    /** @param reading what the student said about how to read it */
    void remember(Submission submission, String text, Params reading) {
        storage.put(TEXT, text.length() <= MAX_TEXT ? submission.id() + text : null);
        storage.put(
                READING, reading.list().isEmpty() || reading.query().length() > MAX_READING ? null : reading.query());
    }

    Params reading() {
        return Params.parse(Objects.requireNonNullElse(storage.get(READING), ""));
    }

    Optional<String> text(Submission submission) {
        String id = submission.id();
        return Optional.ofNullable(storage.get(TEXT))
                .filter(kept -> kept.startsWith(id))
                .map(kept -> kept.substring(id.length()));
    }
}
