package clew.learn.recording.heap;

import clew.Refusal;
import clew.trace.listing.Language;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** Reads version 1 of a recording, as docs/runner-api.md describes it. */
final class RecordingReader {

    private static final int MAX_FILES = 50;
    private static final int MAX_SOURCE_LINES = 10_000;
    private static final int MAX_SOURCE = 500_000;
    private static final int MAX_FILE_NAME = 400;
    private static final int MAX_MESSAGE = 500;
    private static final int BYTES_A_LINE = 200; // with its place in the listing

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Head(
            @Nullable Integer version,
            @Nullable String language,
            @Nullable List<@Nullable File> files,
            @Nullable String maze,
            @Nullable End end) {}

    private record File(@Nullable String name, @Nullable String text) {}

    private record End(@Nullable String reason, @Nullable String message) {}

    private RecordingReader() {}

    static Recording read(byte[] body) {
        if (body.length > Recording.MAX_BYTES) {
            throw new Refusal("This recording is larger than the limit of 10 MB.");
        }
        // The events are read in a second pass, since they need the files, which may stand after them.
        try (JsonParser json = JsonMapper.shared().createParser(body)) {
            Head head = head(body);
            Submitted submitted = new Submitted(language(head), files(head), maze(head));
            Ending ending = ending(head.end);
            Timeline timeline = new Timeline(body.length);
            timeline.count(submitted.maze().length());
            submitted.files().stream()
                    .flatMap(file -> file.lines().stream())
                    .forEach(line -> timeline.count(BYTES_A_LINE + 2L * line.length()));
            toEvents(json);
            boolean whole = new EventReader(json, timeline, submitted.files()).read();
            return timeline.finish(
                    submitted, whole ? ending : new Ending(Ending.Reason.LIMIT, "it holds more than Clew keeps"));
        } catch (JacksonException e) {
            throw new Refusal("This is not a recording: its JSON is broken, or a field holds the wrong kind of value.");
        }
    }

    private static Head head(byte[] body) {
        requireFewFiles(body);
        Head head = JsonMapper.shared().readValue(body, Head.class);
        if (head == null || !Objects.equals(head.version, 1)) {
            throw new Refusal("This server reads recordings of version 1. Download the runner from it again.");
        }
        return head;
    }

    /** Counted before they are read, since millions of empty files would fit in the body but not in memory. */
    private static void requireFewFiles(byte[] body) {
        try (JsonParser json = JsonMapper.shared().createParser(body)) {
            json.nextToken();
            while (toArray(json, "files")) {
                for (int count = 1; json.nextToken() != JsonToken.END_ARRAY; count++) {
                    if (count > MAX_FILES) {
                        throw new Refusal("A recording has at most " + MAX_FILES + " source files.");
                    }
                    json.skipChildren();
                }
            }
        }
    }

    private static void toEvents(JsonParser json) {
        json.nextToken();
        if (!toArray(json, "events")) {
            throw new Refusal("A recording needs the field events, an array.");
        }
    }

    private static boolean toArray(JsonParser json, String field) {
        for (String name = json.nextName(); name != null; name = json.nextName()) {
            if (json.nextToken() == JsonToken.START_ARRAY && name.equals(field)) {
                return true;
            }
            json.skipChildren();
        }
        return false;
    }

    private static Language language(Head head) {
        return switch (String.valueOf(head.language)) {
            case "python" -> Language.PYTHON;
            case "java" -> Language.JAVA;
            default -> throw new Refusal("A recording's language is python or java.");
        };
    }

    private static List<Submitted.SourceFile> files(Head head) {
        List<@Nullable File> files = head.files;
        if (files == null || files.isEmpty()) {
            throw new Refusal("A recording needs the field files, with the program's source.");
        }
        if (files.stream().mapToLong(file -> text(file).length()).sum() > MAX_SOURCE
                || files.stream().mapToLong(file -> text(file).lines().count()).sum() > MAX_SOURCE_LINES) {
            throw new Refusal("A recording's source has at most 10,000 lines and 500,000 characters.");
        }
        return files.stream().map(RecordingReader::source).toList();
    }

    private static String text(@Nullable File file) {
        if (file == null || file.text == null) {
            throw new Refusal("Each of a recording's files needs a name and a text.");
        }
        return file.text;
    }

    private static Submitted.SourceFile source(@Nullable File file) {
        if (file == null || file.name == null || file.name.length() > MAX_FILE_NAME) {
            throw new Refusal("Each of a recording's files needs a name of at most 200 characters.");
        }
        List<String> lines = text(file).replaceFirst("^\uFEFF", "").lines().toList();
        return new Submitted.SourceFile(file.name, lines.isEmpty() ? List.of("") : lines);
    }

    private static String maze(Head head) {
        String maze = Objects.requireNonNullElse(head.maze, "");
        try {
            return Base64.getDecoder().decode(maze).length == 0 ? "" : maze;
        } catch (IllegalArgumentException e) {
            throw new Refusal("A recording's maze is a file in Base64.");
        }
    }

    private static Ending ending(@Nullable End end) {
        String message = end == null || end.message == null ? "" : end.message;
        return Arrays.stream(Ending.Reason.values())
                .filter(reason -> end != null && reason.id().equals(end.reason))
                .map(reason -> new Ending(reason, ValueText.cut(message, MAX_MESSAGE)))
                .findFirst()
                .orElseThrow(() -> new Refusal("A recording's end.reason is finished, crashed, limit or interrupted."));
    }
}
