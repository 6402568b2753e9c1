package clew.web.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestCommandTest extends RunnerTest {
    private static final String PYTHON = "clew.py";

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/programs/planted/bugs.csv", delimiter = '|', quoteCharacter = '`', numLinesToSkip = 1)
    void aPlantedBugIsCaughtAndShrunk(String bug, String search, String prints, String from, String to, String reason)
            throws Exception {
        assertShrunk(test(PYTHON, "--solver " + search, search(search, prints, from, to)), reason);
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/programs/planted/forms.csv", delimiter = '|', quoteCharacter = '`', numLinesToSkip = 1)
    void everyFormOfSearchPasses(String form, String search, String prints, String from, String to) throws Exception {
        Ran ran = test(PYTHON, "--solver " + search, search(search, prints, from, to));

        assertThat(ran.status()).as(ran.output() + ran.errors()).isZero();
        assertThat(ran.output()).startsWith("Passed. The program's " + prints);
        assertThat(ran.lastLine().get("link").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {PYTHON, "Clew.java"})
    void theMazeMayBeAFileWithOtherSymbols(String runner) throws Exception {
        List<String> command =
                search("dijkstra", "path", "\"#\", \"S\", \"G\" & \"23456789\"", "\"1\", \"2\", \"3\" & \"456789\"");
        command.add("{}");

        Ran ran = test(runner, "--solver dijkstra --prints path --symbols 1023 --seed 5", command);

        assertThat(ran.status()).as(ran.output() + ran.errors()).isZero();
    }

    /** Each run leaves a grandchild, which has a number of seconds that no other process has. */
    @ParameterizedTest
    @ValueSource(strings = {PYTHON, "Clew.java"})
    void aTimeOutIsAFailureAndLeavesNoProcess(String runner) throws Exception {
        String seconds = "600." + port + runner.length();

        Ran ran =
                test(runner, "--solver bfs --seconds 1", List.of("sh", "-c", "(sleep $0 & wait) & sleep $0", seconds));

        assertShrunk(ran, "timed out");
        // A process that was killed is listed until the system next runs it.
        await().untilAsserted(() -> assertThat(ProcessHandle.allProcesses()
                        .map(process -> process.info().commandLine().orElse("")))
                .noneMatch(line -> line.contains(seconds)));
    }

    @Test
    void aRefusalIsOneSentenceAndStatusTwo() throws Exception {
        Ran ran = test(PYTHON, "--solver bfs --symbols ##SG", List.of("true"));

        assertThat(ran.status()).isEqualTo(2);
        assertThat(ran.lastLine().get("error").asString()).contains("four different characters");
    }
}
