package clew.format;

import static org.assertj.core.api.Assertions.assertThat;

import clew.Refusal;
import clew.format.legend.UnclearLegend;
import clew.run.address.Params;
import clew.web.open.ReadParameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case in forms.txt has a title with any parameters, a text, and its maze, or ? a question, or ! a refusal. */
class FormsTest {

    record Form(String title, String text, String expected) {
        String read() {
            String query = title.contains("?") ? title.substring(title.indexOf('?') + 1) : "";
            try {
                return Samples.shown(MazeReader.read(text, ReadParameters.read(Params.parse(query)))
                        .maze());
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
        return Arrays.stream(Files.readString(Path.of("src/test/resources/clew/format/forms.txt"))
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
        if (form.expected.matches("[?!] .*")) {
            assertThat(form.read()).startsWith(form.expected.substring(0, 2)).contains(form.expected.substring(2));
        } else {
            assertThat(form.read()).isEqualTo(form.expected);
        }
    }
}
