package clew.web.print;

import clew.space.Difficulty;
import clew.space.Level;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How hard a set's mazes measure: the least and most of each measure, and a chart with a bar for each maze's score.
 *
 * @param viewBox the chart's, in which a bar has a place 1 wide and is as high as its score
 */
public record SetMeasures(List<MeasureRange> ranges, String viewBox, List<LevelBars> levels) {
    private static final int LEAST_PLACES = 8;

    public record MeasureRange(String name, String values) {}

    /** The path data of the bars of one level, and the level in words. */
    public record LevelBars(String id, String words, String path) {}

    static SetMeasures of(List<Difficulty> set) {
        int top = Math.max(1, set.stream().mapToInt(Difficulty::score).max().orElseThrow());
        return new SetMeasures(
                List.of(
                        range("Moves to the flag", set, Difficulty::moves),
                        range("Decisions on the way", set, Difficulty::decisions),
                        range("Dead-end depth", set, Difficulty::depth),
                        range("Score", set, Difficulty::score)),
                "0 " + -top + " " + Math.max(LEAST_PLACES, set.size()) + " " + top,
                Arrays.stream(Level.values())
                        .map(level -> bars(level, set))
                        .filter(bars -> !bars.path().isEmpty())
                        .toList());
    }

    private static MeasureRange range(String name, List<Difficulty> set, ToIntFunction<Difficulty> measure) {
        IntSummaryStatistics all = set.stream().mapToInt(measure).summaryStatistics();
        return new MeasureRange(name, all.getMin() + (all.getMin() == all.getMax() ? "" : "–" + all.getMax()));
    }

    private static LevelBars bars(Level level, List<Difficulty> set) {
        String path = IntStream.range(0, set.size())
                .filter(i -> set.get(i).level() == level)
                .mapToObj(i -> "M" + i + " 0v-" + set.get(i).score() + "h.8V0z")
                .collect(Collectors.joining());
        String band = level == Level.FIENDISH ? level.least() + " or more" : level.least() + "–" + level.most();
        return new LevelBars(level.id(), level.title() + ": " + band, path);
    }
}
