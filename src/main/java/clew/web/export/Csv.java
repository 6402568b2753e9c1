package clew.web.export;

import java.io.IOException;
import java.io.Writer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** What every table for a spreadsheet has in common. */
final class Csv {
    /** The cursor is shared, so it is borrowed for only this many rows at a time. */
    static final int BATCH = 500;

    private static final Pattern FORMULA = Pattern.compile("[=+\\-@\\t\\r]");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

    private Csv() {}

    static CSVPrinter open(Writer out) throws IOException {
        out.write('\uFEFF'); // without it, Excel misreads UTF-8
        return new CSVPrinter(out, CSVFormat.EXCEL);
    }

    /** A spreadsheet runs a cell that begins like a formula, unless an apostrophe comes first. */
    static String inert(String text) {
        return FORMULA.matcher(text).lookingAt() && !NUMBER.matcher(text).matches() ? "'" + text : text;
    }
}
