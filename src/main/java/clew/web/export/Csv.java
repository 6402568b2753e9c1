package clew.web.export;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** What every table for a spreadsheet has in common. */
public final class Csv {
    /** The cursor is shared, so it is borrowed for only this many rows at a time. */
    static final int BATCH = 500;

    private static final Pattern FORMULA = Pattern.compile("[=+\\-@\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    /** Up to here a spreadsheet shows a whole number just as it was written. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("0|[1-9][0-9]{0,10}");

    private static final String MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";

    /** A formula, even behind blanks or in wide characters; a truth value; or a number, a date or a time. */
    private static final Pattern VALUE = Pattern.compile(
            "(?is)[\\t\\r\\n].*|[\\s\\p{Z}]*+(?:[=+\\-@＝＋－＠].*|true|false|(?=.*\\d)\\P{L}*+(?:(?:(?<=\\d ?)(?:e(?=[-+]?\\d)|[ap]m)|"
                    + MONTH + ")\\P{L}*+)?)");

    private Csv() {}

    public static CSVPrinter open(Writer out) throws IOException {
        out.write('\uFEFF'); // without it, Excel misreads UTF-8
        return new CSVPrinter(out, CSVFormat.EXCEL);
    }

    /** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
    static String inert(String text) {
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }

    /** A user's text, such as a name, with an apostrophe in front if a spreadsheet would run it or make it a value. */
    public static String text(String text) {
        return VALUE.matcher(text).matches() && !PLAIN_NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
