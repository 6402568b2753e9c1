package clew.learn.recording.search;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Call;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.SourceText;
import clew.learn.recording.layer.VariableLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The comparison that ends a search: one that comes out, after the last move, as it never did before.
 *
 * @param spot the cell that it was about
 * @param named whether it compares that cell with another variable
 */
public record GoalTest(int step, Spot spot, boolean named) {

    /** The test comes at most so many steps after the search ends. */
    private static final int NEAR = 400;

    private static final int RETURNS = 0;
    private static final Pattern CONDITION = Pattern.compile("^(} ?)?(else )?(if|elif|while)\\b");
    private static final Pattern COMPARES =
            Pattern.compile("(?i)[=!]=|equals|\\bis\\b|goal|target|exit|dest|finish|is_?end");

    /** A line, and the one that its function runs next. */
    private record Branch(int file, int line, int next) {}

    public static boolean isCondition(String line) {
        return CONDITION.matcher(line).find();
    }

    /** The tests in question, in order. Moves the recording. */
    static List<GoalTest> of(RecordedSearch search, List<VariableLayer> layers, LayerReader reader, SourceText source) {
        Map<Branch, List<Integer>> branches = branches(search, reader.recording());
        Map<List<Integer>, Integer> runs = new HashMap<>();
        branches.forEach((branch, steps) -> runs.merge(List.of(branch.file, branch.line), steps.size(), Integer::sum));
        int from = lastMove(search.main());
        List<Integer> tests = new ArrayList<>();
        branches.forEach((branch, steps) -> {
            int step = steps.get(0);
            boolean unique = steps.size() == 1 && runs.getOrDefault(List.of(branch.file, branch.line), 0) > 1;
            if (unique && step >= from && succeeds(branch, source.at(step))) {
                tests.add(step);
            }
        });
        return tests.stream()
                .sorted()
                .limit(NEAR)
                .flatMap(step -> {
                    List<Spot> cells = mentioned(step, layers, reader, source);
                    return cells.stream()
                            .findFirst()
                            .or(() -> top(step, search.main(), reader, source))
                            .map(spot -> new GoalTest(step, spot, Collections.frequency(cells, spot) > 1))
                            .stream();
                })
                .toList();
    }

    /** The first steps that take each branch, until the search's function returns. */
    private static Map<Branch, List<Integer>> branches(RecordedSearch search, Recording recording) {
        Map<Branch, List<Integer>> branches = new HashMap<>();
        int depth = search.depth(recording);
        Map<Call, Integer> running = new HashMap<>(); // the step of each call's last line
        for (int step = search.begin(); step <= Math.min(recording.total(), search.end() + NEAR); step++) {
            Moment moment = recording.moment(step);
            if (step > search.end() && moment.call().depth() < depth) {
                break;
            }
            if (moment.entry() == Moment.Entry.LINE) {
                note(running.put(moment.call(), step), moment.line(), recording, branches);
            }
            if (moment.exit() == Moment.Exit.RETURN) {
                note(running.remove(moment.call()), RETURNS, recording, branches);
            }
        }
        return branches;
    }

    private static void note(
            @Nullable Integer step, int next, Recording recording, Map<Branch, List<Integer>> branches) {
        if (step != null) {
            Moment moment = recording.moment(step);
            List<Integer> steps = branches.computeIfAbsent(
                    new Branch(moment.call().file(), moment.line(), next), first -> new ArrayList<>(1));
            if (steps.size() < 2) {
                steps.add(step);
            }
        }
    }

    /** It leaves its loop or its function, or enters the block below it. */
    private static boolean succeeds(Branch branch, String line) {
        boolean leaves = line.contains("while") || line.contains("break") || line.contains("return");
        boolean enters = branch.next > branch.line && branch.next <= branch.line + 3;
        return isCondition(line) && COMPARES.matcher(line).find() && (leaves || enters);
    }

    /**
     * The step of the search's last move. In a recursion that is the start of the last call that makes further calls,
     * since those may only reject their cells.
     */
    private static int lastMove(Visits main) {
        return main.source() == Visits.Source.CALLS
                ? main.cells().stream().mapToInt(Visits.Visit::since).max().orElseThrow()
                : main.cells().get(main.cells().size() - 1).step();
    }

    /** The cells that the line names. The one that varies most is first, since the other is what it is compared with. */
    private static List<Spot> mentioned(int step, List<VariableLayer> layers, LayerReader reader, SourceText source) {
        reader.recording().seek(step);
        return layers.stream()
                .filter(layer -> layer.kind() == LayerKind.CELL
                        && source.mentions(step, layer.place().last()) > 0)
                .sorted(Comparator.comparingInt(layer -> -layer.samples().size()))
                .flatMap(layer -> reader.read(layer).stream())
                .map(contents -> contents.items().get(0).spot())
                .toList();
    }

    /** As in stack[-1] == (4, 5). */
    private static Optional<Spot> top(int step, Visits main, LayerReader reader, SourceText source) {
        return source.at(step).contains(main.layer().place().last() + "[")
                        && main.layer().kind().isFrontier()
                ? reader.read(main.layer())
                        .flatMap(contents -> contents.items().stream().findFirst())
                        .map(Contents.Item::spot)
                : Optional.empty();
    }
}
