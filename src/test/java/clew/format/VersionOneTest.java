package clew.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.format.reading.ReadOptions;
import clew.format.saved.MazeLink;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** People keep links and files. These fixtures are never regenerated: every release must open them. */
class VersionOneTest {
    @ParameterizedTest
    @CsvSource({
        "block, S9#G/.#../..2G",
        "thin, +---+---+---+/|     5 | G |/+   +   +   +/| S |       |/+---+---+---+",
    })
    void aSavedLinkAndASavedFileOpenWhole(String name, String maze) throws IOException {
        assertThat(Samples.shown(MazeLink.decode(fixture(name + ".link").strip())))
                .isEqualTo(maze);
        assertThat(Samples.shown(MazeReader.read(fixture(name + ".json"), ReadOptions.DEFAULT)
                        .maze()))
                .isEqualTo(maze);
    }

    private static String fixture(String name) throws IOException {
        try (InputStream in = VersionOneTest.class.getResourceAsStream("version-1/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
