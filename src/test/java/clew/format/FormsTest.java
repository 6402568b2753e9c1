package clew.format;

import static org.assertj.core.api.Assertions.assertThat;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.format.reading.Reading;
import clew.run.address.Params;
import clew.web.open.ReadParameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case in forms.txt has a title with any parameters, a text, and its maze, or ? a question, or ! a refusal. */
class FormsTest {

    record Form(String title, String text, String expected) {
        String read(Function<Reading, String> shown) {
            String query = title.contains("?") ? title.substring(title.indexOf('?') + 1) : "";
            try {
                return shown.apply(MazeReader.read(text, ReadParameters.read(Params.parse(query))));
            } catch (Refusal refusal) {
                return (refusal instanceof UnclearLegend ? "? " : "! ") + refusal.getMessage();
            }
        }

        @Override
        public String toString() {
            return title;
        }
    }

    static List<Form> forms() throws IOException {
        return formsIn("forms.txt");
    }

    static List<Form> formsIn(String file) throws IOException {
        return Arrays.stream(Files.readString(Path.of("src/test/resources/clew/format", file))
                        .split("(?m)^=== "))
                .skip(1)
                .map(form -> new Form(
                        form.substring(0, form.indexOf('\n')),
                        form.substring(form.indexOf('\n') + 1, form.lastIndexOf("--> ")),
                        form.substring(form.lastIndexOf("--> ") + 4).strip()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("forms")
    void eachFormGivesItsMazeOrNamesWhatStandsInTheWay(Form form) {
        String read = form.read(reading -> Samples.shown(reading.maze()));
        if (form.expected.matches("[?!] .*")) {
            assertThat(read).startsWith(form.expected.substring(0, 2)).contains(form.expected.substring(2));
        } else {
            assertThat(read).isEqualTo(form.expected);
        }
    }
}
