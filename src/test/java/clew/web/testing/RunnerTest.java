package clew.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Needs;
import clew.testing.WebTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A test in which a real runner, as this server gives it out, runs real programs. */
abstract class RunnerTest extends WebTest {
    static final Path PLANTED = Path.of("src/test/resources/programs/planted").toAbsolutePath();

    @TempDir
    Path folder;

    record Ran(int status, String output, String errors) {
        JsonNode lastLine() {
            return JsonMapper.shared()
                    .readTree(output.lines().reduce((first, next) -> next).orElse(errors));
        }
    }

    /** @param runner clew.py or Clew.java */
    Ran run(String runner, List<String> words) throws Exception {
        Files.writeString(folder.resolve(runner), get("/" + runner).body());
        List<String> command = new ArrayList<>(
                runner.endsWith(".py")
                        ? List.of(Needs.python().toString(), "-S", "-X", "utf8")
                        : List.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC"));
        command.add(runner);
        command.addAll(words);
        Path output = folder.resolve("output");
        Path errors = folder.resolve("errors");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("It ends").isTrue();
        } finally {
            process.destroy();
        }
        return new Ran(process.exitValue(), Files.readString(output), Files.readString(errors));
    }

    /** @param options with a blank between them */
    Ran test(String runner, String options, List<String> command) throws Exception {
        List<String> words = new ArrayList<>(List.of(("test --json " + options + " --").split(" ", -1)));
        words.addAll(command);
        return run(runner, words);
    }

    /** The command for the Python search with these changes. In them, {@code ~} is a line break and {@code &} parts several. */
    List<String> search(String search, String prints, String from, String to) throws IOException {
        String source = Files.readString(PLANTED.resolve("search.py"));
        String[] olds = from.replace('~', '\n').split(" & ", -1);
        String[] news = to.replace('~', '\n').split(" & ", -1);
        for (int i = 0; i < olds.length; i++) {
            assertThat(source).contains(olds[i]);
            source = source.replace(olds[i], news[i]);
        }
        Files.writeString(folder.resolve("search.py"), source);
        return new ArrayList<>(List.of(Needs.python().toString(), "-S", "-E", "search.py", search, prints));
    }

    /** It failed on a small maze, and its link opens, as a page and as steps. */
    void assertShrunk(Ran ran, String reason) {
        assertThat(ran.status).as(ran.output + ran.errors).isOne();
        JsonNode result = ran.lastLine();
        String link = result.get("link").asString();
        assertThat(result.get("passed").asBoolean()).isFalse();
        assertThat(result.get("reason").asString()).contains(reason);
        assertThat(result.get("maze").asString().replace("\n", "")).hasSizeBetween(2, 12);
        assertThat(result.get("runs").asInt()).isLessThanOrEqualTo(200);
        assertThat(ran.output).contains("\n" + link + "\n");
        assertThat(link).startsWith(url("/"));
        assertThat(get(link.substring(url("").length())).statusCode()).isEqualTo(200);
        assertThat(get("/api/v1/steps" + link.substring(link.indexOf('?'))).statusCode())
                .isEqualTo(200);
    }
}
