package clew.learn.recording;

import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.heap.Submitted.SourceFile;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program's files as one listing, one after another. Each line that runs is a kind of step of its own. */
final class SourceListing {

    private final Recording recording;
    private final Map<List<Integer>, String> kinds = new HashMap<>();

    SourceListing(Recording recording) {
        this.recording = recording;
        for (int step = 1; step <= recording.total(); step++) {
            kind(recording.moment(step));
        }
    }

    /** "line-17" in the first file, and "file-2-line-17" in the second. A line always gives the same instance, which a run finds quickly. */
    String kind(Moment moment) {
        int file = moment.call().file();
        return kinds.computeIfAbsent(
                List.of(file, moment.line()),
                first -> (file == 0 ? "" : "file-" + (file + 1) + "-") + "line-" + moment.line());
    }

    Listings listings() {
        List<Listing.Line> lines = new ArrayList<>();
        for (int file = 0; file < recording.files().size(); file++) {
            SourceFile source = recording.files().get(file);
            for (int line = 1; line <= source.lines().size(); line++) {
                String kind = kinds.get(List.of(file, line));
                lines.add(new Listing.Line(source.lines().get(line - 1), kind == null ? List.of() : List.of(kind)));
            }
        }
        return new Listings(List.of(new Listing(recording.language(), lines)));
    }
}
