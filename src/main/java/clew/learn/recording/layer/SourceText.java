package clew.learn.recording.layer;

import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a program's text says about its data. It is matched by patterns and never parsed, so it only settles doubts. */
public final class SourceText {

    private static final int MAX_LINE = 200;
    private static final int MAX_UNPACKINGS = 100;
    private static final int SITE_DEPTH = 4;
    private static final Pattern INDEXED = Pattern.compile("(new )?\\b(\\w+)\\[([a-zA-Z_]\\w*)]\\[([a-zA-Z_]\\w*)]");
    private static final Pattern UNPACKING =
            Pattern.compile("^(?:for )?\\(?(\\w++(?: ?, ?\\w++){1,5})\\)? ?(?:=|in\\b)(.*)");
    private static final Pattern Y_COMMA_X = Pattern.compile("(?i)\\b(\\w{0,20})y(\\d?), ?(?:int )?\\1x\\2\\b");
    private static final Pattern X_COMMA_Y = Pattern.compile("(?i)\\b(\\w{0,20})x(\\d?), ?(?:int )?\\1y\\2\\b");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\d_$]+");
    private static final Pattern COMMENT = Pattern.compile("(^|\\s)(#|//)(\\s.*|\\w.*|$)");

    private final Recording recording;
    private final List<List<String>> files;
    private final List<MatchResult> unpackings;
    private final Set<String> grids = new HashSet<>();
    private final Map<String, String> columns = new HashMap<>(); // by the name of the row

    public SourceText(Recording recording) {
        this.recording = recording;
        files = recording.files().stream()
                .map(file -> file.lines().stream().map(SourceText::code).toList())
                .toList();
        unpackings = lines().flatMap(line -> UNPACKING.matcher(line).results())
                .limit(MAX_UNPACKINGS)
                .toList();
        lines().flatMap(line -> INDEXED.matcher(line).results())
                .filter(found -> found.group(1) == null && !found.group(3).equals(found.group(4)))
                .forEach(found -> {
                    grids.add(found.group(2));
                    columns.putIfAbsent(found.group(3), found.group(4));
                });
    }

    private static String code(String line) {
        String stripped = line.strip();
        return COMMENT.matcher(stripped.substring(0, Math.min(MAX_LINE, stripped.length())))
                .replaceFirst("");
    }

    private Stream<String> lines() {
        return files.stream().flatMap(List::stream);
    }

    public boolean has(Pattern pattern) {
        return lines().anyMatch(pattern.asPredicate());
    }

    /** The line that a step runs, without its indent and its comment. */
    public String at(int step) {
        Moment moment = recording.moment(step);
        List<String> lines = files.get(moment.call().file());
        return moment.line() >= 1 && moment.line() <= lines.size() ? lines.get(moment.line() - 1) : "";
    }

    /** How often a step's line has this word. */
    public long mentions(int step, String name) {
        return words(at(step)).filter(name::equals).count();
    }

    /** A step's line and those that wait for it, which tell apart the uses of one helper. */
    public List<Integer> site(int step) {
        Moment moment = recording.moment(step);
        List<Integer> site = new ArrayList<>(List.of(moment.line()));
        for (Call call = moment.call(); call != null && site.size() <= SITE_DEPTH; call = call.caller()) {
            site.add(call.isRecursive() ? 0 : call.callerLine());
        }
        return site;
    }

    /** The names on the left of each line that takes an entry of one of these apart. */
    Stream<List<String>> unpackings(Set<String> collections) {
        return unpackings.stream()
                .filter(found -> words(found.group(2)).anyMatch(collections::contains))
                .map(found -> List.of(found.group(1).split(" ?, ?", -1)));
    }

    private static Stream<String> words(String text) {
        return BETWEEN_WORDS.splitAsStream(text);
    }

    /** Whether the variable is used as in grid[a][b]. */
    boolean indexesTwice(String name) {
        return grids.contains(name);
    }

    /** Whether the program writes "y, x" more often than "x, y". */
    public boolean writesYFirst() {
        return count(Y_COMMA_X) > count(X_COMMA_Y);
    }

    private long count(Pattern pattern) {
        return lines().filter(pattern.asPredicate()).count();
    }

    /** The b of some grid[a][b], for an a. */
    @Nullable
    String columnOf(String row) {
        return columns.get(row);
    }
}
