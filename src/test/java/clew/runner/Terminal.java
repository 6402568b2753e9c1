package clew.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One command run in a folder, and what it wrote. */
public final class Terminal {
    public static final Path PYTHON_RUNNER =
            Path.of("src/main/resources/runners/clew.py").toAbsolutePath();

    private final Path output;
    private final Path errors;
    private final Process process;

    public static Terminal python(Path folder, List<String> words) throws IOException {
        return new Terminal(folder, List.of(Needs.python().toString()), words);
    }

    public Terminal(Path folder, List<String> program, List<String> words) throws IOException {
        List<String> command = new ArrayList<>(program);
        command.addAll(words);
        output = Files.createTempFile(folder, "output", "");
        errors = Files.createTempFile(folder, "errors", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        builder.environment().put("PYTHONDONTWRITEBYTECODE", "1");
        builder.environment().put("PYTHONUTF8", "1");
        process = builder.start();
    }

    public Process process() {
        return process;
    }

    public Terminal type(String input) throws IOException {
        try (var keys = process.getOutputStream()) {
            keys.write(input.getBytes(UTF_8));
        }
        return this;
    }

    public void signal(String name) throws IOException {
        new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
    }

    public int status() throws InterruptedException {
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("It ends").isTrue();
            return process.exitValue();
        } finally {
            process.destroy();
        }
    }

    public String output() throws IOException {
        return new String(Files.readAllBytes(output), UTF_8);
    }

    public String errors() throws IOException {
        return new String(Files.readAllBytes(errors), UTF_8);
    }

    public JsonNode lastLine() throws IOException {
        return JsonMapper.shared()
                .readTree(output().lines().reduce((first, next) -> next).orElseThrow());
    }
}
