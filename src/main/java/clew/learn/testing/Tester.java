package clew.learn.testing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Leads a test: through the set of mazes, and then towards the smallest that fails. Each turn follows from the last alone. */
public final class Tester {
    private final Plan plan;
    private final MazeSet set;

    public Tester(Plan plan) {
        this.plan = plan;
        set = new MazeSet(plan);
    }

    public Turn begin() {
        return inSet(Progress.NONE);
    }

    /** What follows the run of the maze that came with this state. */
    public Turn after(String state, ProgramRun run) {
        Progress before = Progress.read(state);
        Shrinking shrinking = before.shrinking();
        int room = set.size() - before.passes().size();
        if (room < (shrinking == null ? 1 : 0) || before.runs() > Shrinking.MAX_RUNS - (before.confirming() ? 0 : 1)) {
            throw Progress.damaged();
        }
        if (shrinking == null) {
            return inSet(afterSetMaze(before, run));
        }
        Clock clock = before.clock();
        if (before.confirming()) {
            Failure again = judge(before.habit(), shrinking.best().maze(), run, clock.generousLimit(plan));
            return over(before, again == null ? before.first() : again);
        }
        Sketch maze = shrinking.next(plan).orElseThrow(Progress::damaged);
        Failure failure = judge(before.habit(), maze, run, clock.limit(plan));
        Shrinking further = shrinking.after(maze, failure);
        return shrink(before.with(further, clock.after(run, clock.limit(plan))), further);
    }

    private @Nullable Failure judge(Habit habit, Sketch maze, ProgramRun run, int seconds) {
        return new Examiner(plan, habit, maze).judge(run, seconds).orElse(null);
    }

    private Progress afterSetMaze(Progress before, ProgramRun run) {
        Sketch maze = set.maze(before.passes().size());
        int limit = before.clock().generousLimit(plan);
        boolean finished = run.ended() == ProgramRun.Ended.EXIT && run.status() == 0;
        Habit habit = finished ? before.habit().after(maze, run.output(), plan) : before.habit();
        Clock clock = before.clock().after(run, limit);
        if (before.habit().isKnown() && habit.prints() != before.habit().prints()) {
            if (before.first() == null) {
                // What passed as visits was meant as a path, so those mazes are judged again.
                return new Progress(List.of(), habit, clock, null, null, false, before.runs() + 1);
            }
            habit = before.habit();
        }
        Failure failure = judge(habit, maze, run, limit);
        List<Boolean> passes = new ArrayList<>(before.passes());
        passes.add(failure == null);
        Failure first = before.first() == null ? failure : before.first();
        return new Progress(passes, habit, clock, first, null, false, before.repeated());
    }

    private Turn inSet(Progress progress) {
        int index = progress.passes().size();
        Failure first = progress.first();
        if (index < set.size()
                && (first == null || (plan.all() && progress.clock().allowsMoreOfSet(plan)))) {
            String words = "Maze " + (index + 1) + " of " + set.size() + ": " + kind(index);
            return next(progress, words, set.maze(index), progress.clock().generousLimit(plan));
        } else if (first == null) {
            return over(progress, null);
        }
        Shrinking shrinking = Shrinking.of(first);
        return shrink(progress.with(shrinking, progress.clock()), shrinking);
    }

    private String kind(int index) {
        return set.kind(index).toLowerCase(Locale.ROOT);
    }

    private Turn shrink(Progress progress, Shrinking shrinking) {
        Clock clock = progress.clock();
        Failure best = shrinking.best();
        String cells = TerminalText.count(best.maze().size(), "cell");
        // One run is kept back, to confirm a time-out.
        Optional<Sketch> maze = progress.runs() < Shrinking.MAX_RUNS - 1 && clock.allowsShrinking(plan)
                ? shrinking.next(plan)
                : Optional.empty();
        if (maze.isPresent()) {
            String words = "It fails on " + cells + ". Trying fewer: run " + (progress.runs() + 1);
            return next(progress, words, maze.get(), clock.limit(plan));
        }
        if (best.fault() == Failure.Fault.TIME
                && !best.equals(progress.first())
                && clock.limit(plan) < plan.seconds()) {
            String words = "It times out on " + cells + ". Giving it longer";
            return next(progress.toConfirm(), words, best.maze(), clock.generousLimit(plan));
        }
        return over(progress, best);
    }

    private Turn next(Progress progress, String words, Sketch maze, int seconds) {
        return new Turn.Next(progress.write(), words, plan.symbols().write(maze) + "\n", seconds);
    }

    private Turn over(Progress progress, @Nullable Failure failure) {
        List<Boolean> passes = progress.passes();
        Habit habit = progress.habit();
        int failed = passes.indexOf(false);
        return new Turn.Over(
                plan,
                failure,
                scores(passes),
                progress.runs(),
                set.size() - passes.size(),
                habit.isJudgedOnBoth(plan)
                        ? "visits and path"
                        : habit.subject(plan).id(),
                failed < 0 ? "" : "maze " + (failed + 1) + " of " + set.size() + " (" + kind(failed) + ")");
    }

    /**
     * The score for each kind of maze. No point is given until the program passes two mazes that need a search: any
     * output may fit a tiny maze or one with no path, and a fixed route may fit one other.
     */
    private List<Score> scores(List<Boolean> passes) {
        boolean finds = IntStream.range(0, passes.size())
                        .filter(index -> passes.get(index) && set.needsSearch(index))
                        .count()
                > 1;
        Map<String, Score> scores = new LinkedHashMap<>();
        for (int index = 0; index < set.size(); index++) {
            boolean passed = finds && index < passes.size() && passes.get(index);
            scores.merge(
                    set.kind(index),
                    new Score(set.kind(index), passed ? 1 : 0, 1),
                    (sum, one) -> new Score(sum.name(), sum.passed() + one.passed(), sum.total() + 1));
        }
        return List.copyOf(scores.values());
    }
}
