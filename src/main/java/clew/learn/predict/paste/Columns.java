package clew.learn.predict.paste;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A table's header, which may say where the names are.
 *
 * @param names the columns that hold a name, or its parts
 */
record Columns(char delimiter, int count, List<Integer> names) {
    private static final int LONGEST_ROW = 2000;
    private static final Pattern NAME =
            Pattern.compile("(?i)(?:(?:student|pupil|your|full|first|last|given|family|sur|fore)[ _]?){0,2}names?");
    private static final Pattern STUDENT = Pattern.compile("(?i)students?");

    static Columns of(String header) {
        char delimiter = StudentNames.delimiter(header);
        List<String> titles = cells(header, delimiter);
        List<Integer> names = Stream.of(NAME, STUDENT)
                .map(title -> IntStream.range(0, titles.size())
                        .filter(column -> title.matcher(titles.get(column)).matches())
                        .boxed()
                        .toList())
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
        return new Columns(delimiter, titles.size(), names);
    }

    /** Empty for a row of another shape, or with nothing there. */
    Optional<String> nameIn(String row) {
        List<String> cells = cells(row, delimiter);
        return count < 2 || cells.size() != count
                ? Optional.empty()
                : Optional.of(names.stream().map(cells::get).collect(joining(" ")))
                        .map(name -> StudentNames.of(name.strip()))
                        .filter(name -> !name.isEmpty());
    }

    private static List<String> cells(String row, char delimiter) {
        return row.length() > LONGEST_ROW
                ? List.of()
                : StudentNames.fields(row, delimiter).toList();
    }
}
