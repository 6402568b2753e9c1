package clew.format.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lines of a few numbers, which give a grid's size or its start and goal, and can look like rows of a matrix. */
final class NumberLines {
    private static final Pattern NUMBERS = Pattern.compile("[\\s(\\[]*+(?:\\d{1,4}(?!\\d)[\\s,;x×()\\[\\]]*+){1,6}");
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final Pattern GAP = Pattern.compile("[\\s,;x×]++");

    private NumberLines() {}

    static boolean isOne(Line line) {
        return NUMBERS.matcher(line.text()).matches();
    }

    /** Of a line that {@linkplain #isOne is one}. */
    static List<Integer> numbers(Line line) {
        return NUMBER.matcher(line.text())
                .results()
                .map(number -> Integer.valueOf(number.group()))
                .toList();
    }

    /** The block without those at its top and bottom that are unlike its rows. */
    static List<Line> strip(List<Line> block) {
        Map<Integer, Integer> lengthByFields =
                block.stream().collect(Collectors.toMap(NumberLines::fields, Line::length, Integer::sum));
        int usual = Collections.max(lengthByFields.entrySet(), Map.Entry.comparingByValue())
                .getKey();
        boolean matrix = block.get(block.size() / 2).hasDigit();
        // A spreadsheet pads such a line with empty cells.
        Predicate<Line> unlike = line ->
                isOne(line) && (fields(line) != usual || (!matrix && line.text().matches(".*[,;\\t]{2}")));
        int from = (int) block.stream().takeWhile(unlike).count();
        int to = block.size();
        while (to > from && unlike.test(block.get(to - 1))) {
            to--;
        }
        boolean slip = block.size() - (to - from) == 1 && isSlip(block.get(from == 1 ? 0 : to), usual, to - from);
        return slip ? block : block.subList(from, to);
    }

    /** One such line that is nearly as wide as the rows is a row with a slip, unless it gives their number. */
    private static boolean isSlip(Line line, int usual, int rows) {
        return Math.abs(fields(line) - usual) == 1
                && !Arrays.asList(line.text().split("\\D+")).contains(Integer.toString(rows));
    }

    /**
     * The number of fields in the line. For a line with no separator it is the number of characters, negated so that
     * the two counts cannot be confused.
     */
    private static int fields(Line line) {
        String text = line.slice(0, Table.WIDEST).text().strip();
        int fields = GAP.split(text).length;
        return fields > 1 ? fields : -text.length();
    }
}
