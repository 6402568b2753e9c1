package clew.web.recording;

import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Submitted.SourceFile;
import clew.learn.recording.heap.ValueText;
import clew.run.cache.Footprint;
import clew.trace.listing.Listing;
import clew.web.player.Syntax;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One file of a recorded program, coloured. */
public record SourceView(String name, List<Line> lines) {
    /** Past so many coloured tokens in a program, its text is plain, so that the page stays light. */
    private static final int MOST_COLOURED = 30_000;

    private static final int MOST_INDENT = 32;

    /** The kind is that of the steps that stop on the line, and is empty if none does. */
    public record Line(List<Syntax.Token> tokens, String kind) {
        /** The width of its indent, up to a limit, past which it hangs if it wraps. Null if it is too short to wrap. */
        public @Nullable Integer indent() {
            String text = tokens.stream()
                    .map(Syntax.Token::text)
                    .collect(Collectors.joining())
                    .replace("\t", "    ");
            int indent =
                    Math.min(MOST_INDENT, text.length() - text.stripLeading().length());
            return indent == 0 || text.length() < MOST_INDENT ? null : indent;
        }
    }

    /** The listing holds the same files, one after another. */
    static List<SourceView> of(Recording recording, Listing listing) {
        Iterator<Listing.Line> listed = listing.lines().iterator();
        List<SourceView> files = new ArrayList<>();
        int room = MOST_COLOURED;
        for (SourceFile file : recording.files()) {
            List<String> texts = file.lines().stream().map(ValueText::visible).toList();
            List<List<Syntax.Token>> coloured = Syntax.colour(texts, recording.language(), room);
            List<Line> lines = new ArrayList<>();
            for (List<Syntax.Token> tokens : coloured.subList(0, texts.size())) {
                lines.add(new Line(tokens, String.join(" ", listed.next().kinds())));
                room -= (int)
                        tokens.stream().filter(token -> !token.kind().isEmpty()).count();
            }
            files.add(new SourceView(ValueText.visible(file.name()), lines));
        }
        return files;
    }

    static Footprint footprint(Recording recording) {
        List<String> lines = recording.files().stream()
                .flatMap(file -> file.lines().stream())
                .toList();
        return Footprint.source(lines.stream().mapToInt(String::length).sum(), lines.size());
    }
}
