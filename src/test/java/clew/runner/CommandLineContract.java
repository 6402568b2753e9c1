package clew.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.runner.StandIn.Answer;
import clew.testing.Instance;
import clew.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The words that both runners take, and how they treat the server and the program under test. */
public abstract class CommandLineContract {
    private static final String FORK = "sleep 999 & echo $! > child; ";

    @TempDir
    Path folder;

    /** The command that starts the runner. */
    protected abstract List<String> runner();

    @Test
    void withoutACommandItSaysHowToUseIt() throws Exception {
        Terminal run = new Terminal(folder, runner(), List.of());

        assertThat(run.status()).isZero();
        assertThat(run.output()).contains(" watch [--maze", " test --solver", " mark --solver");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            walk                                 | There is no command walk.
            watch --solver bfs a.py              | watch has no option --solver.
            watch absent.py                      | There is no file absent.py.
            test -- true                         | Name the search with --solver
            test --solver bfs --seed x -- true   | --seed needs a whole number.
            mark --solver bfs -- true            | Name the folders to mark
            test --solver bfs -- true            | Cannot reach Clew at http://127.0.0.1:
            """)
    void whatCannotRunIsOneSentence(String words, String sentence) throws Exception {
        Terminal run = run("http://127.0.0.1:" + Instance.freePort(), words);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.errors()).startsWith(sentence).hasLineCount(1);
        assertThat(run.lastLine().get("error").asString()).startsWith(sentence);
    }

    @Test
    void aBusyServerIsAskedAFewTimesAndThenQuoted() throws Exception {
        try (StandIn server = new StandIn(body -> new Answer(503, "{\"detail\": \"Too busy.\"}"))) {
            Terminal run = run(server.address(), "test --solver bfs --seed 5 --seconds 0.5 -- true");

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.errors()).isEqualTo("Clew refused: Too busy.\n");
            assertThat(server.bodies).hasSize(6);
            assertThat(server.last().get("seed").asInt()).isEqualTo(5);
            assertThat(server.last().get("seconds").asDouble()).isEqualTo(0.5);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat; exit 3              | 60  | exit   | S.G
            cat {}; cat              | 60  | exit   | S.G
            yes                      | 60  | output | y y y
            exec >&- 2>&- <&-; wait  | 0.5 | time   | ''
            """)
    void aRunEndsAndLeavesNoProcess(String script, double seconds, String ended, String output) throws Exception {
        try (StandIn server = new StandIn(body -> oneMaze(body, seconds))) {
            Terminal run = run(server.address(), "test --solver bfs -- sh -c", FORK + script);

            assertThat(run.status()).isOne();
            assertThat(run.output()).startsWith("It failed.\n");
            assertThat(server.last().at("/run/ended").asString()).isEqualTo(ended);
            assertThat(server.last().at("/run/output").asString().replace('\n', ' '))
                    .isEqualTo(output);
            awaitNoChild();
        }
    }

    @Test
    void anOrphanThatLeftItsGroupIsEndedToo() throws Exception {
        String script = "(setsid env -i sh -c 'echo $$ > child; exec sleep 999' >&- 2>&- &);"
                + " until [ -s child ]; do sleep 0.01; done";
        Needs.program("setsid");
        try (StandIn server = new StandIn(body -> oneMaze(body, 60))) {
            assertThat(run(server.address(), "test --solver bfs -- sh -c", script)
                            .status())
                    .isOne();
            awaitNoChild();
        }
    }

    @Test
    void beingTerminatedLeavesNoProcess() throws Exception {
        try (StandIn server = new StandIn(body -> oneMaze(body, 999))) {
            Terminal run = run(server.address(), "mark --solver bfs . -- sh -c", FORK + "wait");
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> folder.resolve("child").toFile().length() > 0);
            run.signal("TERM");

            assertThat(run.status()).isEqualTo(2);
            awaitNoChild();
        }
    }

    private void awaitNoChild() throws IOException {
        long child = Long.parseLong(Files.readString(folder.resolve("child")).strip());
        // A killed orphan has no command, but stays listed until init reaps it, which a container's may never do.
        await().pollDelay(Duration.ZERO)
                .until(() -> ProcessHandle.of(child)
                        .flatMap(found -> found.info().command())
                        .isEmpty());
    }

    private static Answer oneMaze(JsonNode body, double seconds) {
        return new Answer(
                200,
                body.has("run")
                        ? "{\"result\": {\"passed\": false, \"report\": \"It failed.\"}}"
                        : "{\"state\": \"1\", \"progress\": \"One\", \"maze\": \"S.G\", \"bytes\": 5, \"seconds\": %s}"
                                .formatted(seconds));
    }

    private Terminal run(String server, String words, String... more) throws IOException {
        List<String> all = new ArrayList<>(List.of(words.split(" ", -1)));
        all.addAll(1, List.of("--server", server, "--json"));
        all.addAll(List.of(more));
        return new Terminal(folder, runner(), all);
    }
}
