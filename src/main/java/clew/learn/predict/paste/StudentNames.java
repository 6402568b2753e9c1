package clew.learn.predict.paste;

import static java.util.stream.Collectors.joining;

import clew.Excerpts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Makes a name of the text beside a link. With no header, every column is kept, since any may be the one that matters. */
final class StudentNames {
    private static final int LONGEST = 200;

    /** Bullets, numbering, quoted mail, and whatever stands between a name and its link. */
    private static final Pattern EDGES =
            Pattern.compile("^(?:[-–—*•>:.]++(?:\\s++|$)|\\d{1,4}[.)](?:\\s++|$))++|(?:\\s++[-–—=>]++|\\s*+[:→])$");

    private static final Pattern BRACKETED = Pattern.compile("^[(\\[]([^()\\[\\]]*+)[)\\]]$");
    private static final Pattern CONNECTIVE = Pattern.compile("(?i)and|or|&|");

    private StudentNames() {}

    static String of(String... texts) {
        String name = Stream.of(texts)
                .flatMap(text -> fields(Excerpts.within(text, 5 * LONGEST)))
                .map(field -> EDGES.matcher(field.strip().replace('\t', ' ')).replaceAll(""))
                .map(field -> BRACKETED.matcher(field).replaceAll("$1"))
                .filter(field -> !CONNECTIVE.matcher(field).matches())
                .collect(joining(", "));
        return Excerpts.within(name, LONGEST);
    }

    private static Stream<String> fields(String text) {
        return text.isBlank() ? Stream.empty() : fields(text, delimiter(text));
    }

    static Stream<String> fields(String text, char delimiter) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return parser.getRecords().stream().flatMap(CSVRecord::stream);
        } catch (IOException impossible) {
            // Excel's format takes any text, whatever its quotes.
            throw new UncheckedIOException(impossible);
        }
    }

    /** The one that touches the link, if any does. */
    static char delimiter(String text) {
        String first = text.substring(0, 1);
        String last = text.substring(text.length() - 1);
        return Stream.of(last, first, "\t", ";", "|")
                .filter(symbol -> "\t;|,".contains(symbol) && text.contains(symbol))
                .findFirst()
                .orElse(",")
                .charAt(0);
    }
}
