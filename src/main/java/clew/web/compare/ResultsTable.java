package clew.web.compare;

import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.shape.Cost;
import clew.solve.Outcome;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The closing table, whose figures are also the bars of a chart. */
public record ResultsTable(List<Row> rows) {
    public record Row(String name, String link, List<Bar> bars) {}

    /** Its length is a percentage of the longest in its column. */
    public record Bar(String text, long length, boolean least) {}

    static ResultsTable of(Comparison comparison, Race race) {
        List<Competitor.Result> all =
                race.competitors().stream().map(Competitor::result).toList();
        List<Competitor.Result> found =
                all.stream().filter(Competitor.Result::found).toList();
        return new ResultsTable(IntStream.range(0, all.size())
                .mapToObj(i -> {
                    Competitor.Result result = all.get(i);
                    Bar cost = result.found()
                            ? bar(result, found, Competitor.Result::cost, Cost::text)
                            : new Bar(withoutRoute(result), 0, false);
                    return new Row(
                            comparison.runs().get(i).options().solver().title(),
                            comparison.runs().get(i).link(),
                            List.of(
                                    bar(result, all, Competitor.Result::visited, Long::toString),
                                    cost,
                                    bar(result, all, Competitor.Result::peakFrontier, Long::toString)));
                })
                .toList());
    }

    static String withoutRoute(Competitor.Result result) {
        return result.outcome() == Outcome.NO_PATH ? "no path" : "gave up";
    }

    private static Bar bar(
            Competitor.Result result,
            List<Competitor.Result> rivals,
            ToLongFunction<Competitor.Result> figure,
            LongFunction<String> text) {
        long value = figure.applyAsLong(result);
        var range = rivals.stream().mapToLong(figure).summaryStatistics();
        return new Bar(
                text.apply(value),
                Math.round(100.0 * value / Math.max(1, range.getMax())),
                answered(result)
                        && value < range.getMax()
                        && rivals.stream()
                                .filter(ResultsTable::answered)
                                .allMatch(rival -> figure.applyAsLong(rival) >= value));
    }

    /** A solver that gave up did little work only because it did not finish. */
    private static boolean answered(Competitor.Result result) {
        return result.outcome() != Outcome.GAVE_UP;
    }
}
