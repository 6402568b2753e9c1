package clew.learn.recording.heap;

import clew.trace.listing.Language;
import java.util.List;

/**
 * What a runner sends besides the events.
 *
 * @param maze a maze file in Base64, or empty
 */
public record Submitted(Language language, List<SourceFile> files, String maze) {

    public record SourceFile(String name, List<String> lines) {}
}
