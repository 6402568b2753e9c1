package clew.runner.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import clew.runner.StandIn;
import clew.runner.StandIn.Answer;
import clew.runner.Terminal;
import clew.testing.JavaRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A test that has Clew.java watch programs in a folder of its own, and reads what it sent. */
abstract class Watching {
    static final String LINKS = "Watch it: L\nDelete it: A\n";

    @TempDir
    Path folder;

    StandIn server;

    @BeforeEach
    void startServer() throws IOException {
        server = new StandIn(body -> new Answer(200, "{\"link\":\"L\",\"authorLink\":\"A\"}"));
    }

    @AfterEach
    void stopServer() {
        server.close();
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** Writes Main.java, with these members on line 1 and these statements from line 2. */
    void writeMain(String members, String statements) throws IOException {
        write(
                "Main.java",
                "import java.util.*; class Main { %s public static void main(String[] args) throws Exception {\n%s}}"
                        .formatted(members, statements));
    }

    Terminal watch(List<String> runner, String... words) throws IOException {
        List<String> all = new ArrayList<>(List.of("watch", "--server", server.address(), "--no-open"));
        all.addAll(List.of(words));
        return new Terminal(folder, runner, all);
    }

    Terminal watched(String... words) throws Exception {
        return finished(watch(JavaRunner.command(), words));
    }

    static Terminal finished(Terminal run) throws Exception {
        assertThat(run.type("").status()).as(run.errors()).isZero();
        return run;
    }

    /** The last recording, with a row for each line, call or return and the changes that follow it. */
    List<List<String>> steps() {
        List<List<String>> steps = new ArrayList<>();
        for (JsonNode event : server.last().get("events")) {
            if (event.isInt() || event.get(0).asString().matches("call|return|throw")) {
                steps.add(new ArrayList<>());
            }
            steps.get(steps.size() - 1).add(event.toString().replace("\"", "").replaceAll("\\{ref:(\\d+)}", "#$1"));
        }
        return steps;
    }

    List<String> rows() {
        return steps().stream().map(step -> String.join(" ", step)).toList();
    }
}
