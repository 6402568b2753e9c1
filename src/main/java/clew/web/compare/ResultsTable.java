package clew.web.compare;

import clew.run.address.Playable;
import clew.run.compare.Comparison;
import clew.run.compare.Competitor;
import clew.run.compare.Race;
import clew.shape.Cost;
import clew.solve.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.springframework.util.StringUtils;

/**
 * The closing table, whose figures are also the bars of a chart. Expansions have a column if a solver repeats its work.
 * Beside a walk they are called steps, and frontiers are left out.
 */
public record ResultsTable(List<String> columns, List<Row> rows, boolean withExpansions) {
    public record Row(String name, String link, List<Bar> bars) {}

    /** Its length is a percentage of the longest in its column. */
    public record Bar(String text, long length, boolean least) {}

    static ResultsTable of(Comparison comparison, Race race) {
        List<Competitor.Result> all =
                race.competitors().stream().map(Competitor::result).toList();
        List<Competitor.Result> found =
                all.stream().filter(Competitor.Result::found).toList();
        boolean withExpansions = !race.walked()
                && comparison.runs().stream()
                        .anyMatch(run -> run.options().solver().forgets());
        Map<String, Function<Competitor.Result, Bar>> columns = new LinkedHashMap<>();
        columns.put(
                StringUtils.capitalize(race.unit()) + "s visited",
                result -> bar(result, all, Competitor.Result::visited, Long::toString));
        if (race.walked()) {
            columns.put("Steps", result -> bar(result, all, Competitor.Result::steps, Long::toString));
        }
        if (withExpansions) {
            columns.put("Expan\u00adsions", result -> bar(result, all, Competitor.Result::expansions, Long::toString));
        }
        columns.put(
                race.walked() ? "Route" : "Route cost",
                result -> result.found()
                        ? bar(result, found, Competitor.Result::cost, Cost::text)
                        : new Bar(withoutRoute(result), 0, false));
        if (!race.walked()) {
            columns.put("Peak frontier", result -> bar(result, all, Competitor.Result::peakFrontier, Long::toString));
        }
        List<Playable> runs = comparison.playables();
        return new ResultsTable(
                List.copyOf(columns.keySet()),
                IntStream.range(0, all.size())
                        .mapToObj(i -> new Row(
                                comparison.titles().get(i),
                                runs.get(i).path() + "?" + runs.get(i).page().query(),
                                columns.values().stream()
                                        .map(column -> column.apply(all.get(i)))
                                        .toList()))
                        .toList(),
                withExpansions);
    }

    static String withoutRoute(Competitor.Result result) {
        if (result.outcome() == Outcome.COMPLETE) {
            return result.finding();
        }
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

    /** A solver that gave up did little work only because it did not finish, and one that sought no route was in another race. */
    private static boolean answered(Competitor.Result result) {
        return result.found() || result.outcome() == Outcome.NO_PATH;
    }
}
