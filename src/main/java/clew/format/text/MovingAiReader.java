package clew.format.text;

import clew.Refusal;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.shape.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A map of the Moving AI benchmarks, whose header says where its rows are. */
final class MovingAiReader {
    private static final Pattern SIGN =
            Pattern.compile("(?im)^[ \\t]*+(?:type[ \\t]++octile[ \\t]*+$|width[ \\t]++\\d++\\s++map[ \\t]*+$)");

    private MovingAiReader() {}

    static boolean recognises(Source source) {
        return SIGN.matcher(source.text())
                .region(0, Math.min(source.text().length(), 2000))
                .find();
    }

    static Reading read(Source source, ReadOptions options) {
        List<Line> lines = source.lines().stream()
                .map(line -> line.with(line.text().strip()))
                .filter(line -> line.length() > 0)
                .toList();
        Line height = header(lines, "height", "\\s++\\d{1,9}");
        Line width = header(lines, "width", "\\s++\\d{1,9}");
        Grid grid = new Grid(number(height), number(width));
        Line map = header(lines.subList(lines.indexOf(height), lines.size()), "map", "");
        List<Line> below = lines.subList(lines.indexOf(map) + 1, lines.size());
        int rows = (int) below.stream()
                .takeWhile(line ->
                        line.text().matches("(?i)[.GS@OTW]++") || (line.length() == grid.cols() && !line.holds("` ")))
                .count();
        for (Line row : below.subList(0, Math.min(below.size(), grid.rows()))) {
            if (row.length() != grid.cols()) {
                throw row.refusal("is " + row.length() + " wide, and the header says " + grid.cols() + ".");
            }
        }
        if (rows != grid.rows()) {
            throw height.refusal("gives a height of " + grid.rows() + ", and the map is " + rows + " high.");
        }
        Alphabet alphabet = new Alphabet();
        Table table = new Table(below.subList(0, rows), Table.Form.QUOTED);
        Surroundings around = new Surroundings(source, table);
        around.lines().stream()
                .filter(line -> line.text().matches("(?i)(type|height|width|map)\\b.*"))
                .forEach(around::use);
        ReadOptions asMap = options.withFamily(Family.MOVING_AI.id()).withLayout(Layout.SINGLE);
        return new GridReader(table.map(alphabet::characters), alphabet, asMap, new ArrayList<>())
                .read(around, null, false);
    }

    private static Line header(List<Line> lines, String word, String rest) {
        return lines.stream()
                .limit(20)
                .filter(line -> line.text().matches("(?i)" + word + rest))
                .findFirst()
                .orElseThrow(() -> new Refusal("The header lacks its “" + word + "” line. "
                        + "A Moving AI map begins with lines such as: type octile, height 32, width 32, map."));
    }

    private static int number(Line header) {
        return Integer.parseInt(header.text().replaceAll("\\D", ""));
    }
}
