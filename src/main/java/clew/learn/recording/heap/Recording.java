package clew.learn.recording.heap;

import clew.trace.listing.Language;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;

/** A program's run, step by step. Its objects stand at one step at a time, so it is for one thread at a time. */
public final class Recording {

    /** A runner stops a program after so many lines. */
    public static final int MAX_LINES_RUN = 200_000;

    public static final int MAX_BYTES = 10 << 20;

    private final Submitted submitted;
    private final List<Moment> moments;
    private final List<Change> changes;
    private final HeapObject globals;
    private final String output;
    private final Ending ending;
    private final long bytes;
    private final long entries;
    private int played; // how many of the changes are in force
    private int step;

    /** Takes the objects as they stand at the last step, with all the changes made. */
    Recording(
            Submitted submitted,
            List<Moment> moments,
            List<Change> changes,
            HeapObject globals,
            String output,
            Ending ending,
            long bytes,
            long entries) {
        this.submitted = submitted;
        this.moments = moments;
        this.changes = changes;
        this.globals = globals;
        this.output = output;
        this.ending = ending;
        this.bytes = bytes;
        this.entries = entries;
        played = changes.size();
        seek(moments.size());
    }

    /** Reads what a runner sent, or refuses it. Past the limits, the first part is kept. */
    public static Recording read(byte[] json) {
        return RecordingReader.read(json);
    }

    /** Moves every object and variable to a step, counted from 1. */
    public void seek(int wanted) {
        step = Math.max(1, Math.min(total(), wanted));
        int target = moment(step).changes();
        while (played < target) {
            changes.get(played++).play(true);
        }
        while (played > target) {
            changes.get(--played).play(false);
        }
    }

    public int step() {
        return step;
    }

    public int total() {
        return moments.size();
    }

    public Moment moment(int number) {
        return moments.get(number - 1);
    }

    /** The step that it stands at. */
    public Moment now() {
        return moment(step);
    }

    public List<Change> changesAt(int number) {
        return changes.subList(
                number == 1 ? 0 : moment(number - 1).changes(), moment(number).changes());
    }

    public String printedAt(int number) {
        return output.substring(
                number == 1 ? 0 : moment(number - 1).printed(), moment(number).printed());
    }

    /** Everything that the program printed. */
    public String output() {
        return output;
    }

    /** The variables of modules, and static fields. */
    public HeapObject globals() {
        return globals;
    }

    /** The variables in reach at its step: of each function that is running, innermost first, and then the globals. */
    public List<HeapObject> scopes() {
        return Stream.concat(now().call().scopes().map(Call::variables), Stream.of(globals))
                .toList();
    }

    public Language language() {
        return submitted.language();
    }

    public List<Submitted.SourceFile> files() {
        return submitted.files();
    }

    /** The maze file that came with it; empty if none did. */
    public byte[] mazeFile() {
        return Base64.getDecoder().decode(submitted.maze());
    }

    public Ending ending() {
        return ending;
    }

    /** A new one, for one reading of the whole run. */
    public EntryBudget allowance() {
        return new EntryBudget(entries);
    }

    /** About how much heap it holds, with room to lay its grids on a maze. */
    public long bytes() {
        return bytes;
    }
}
