package clew.testing.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The programs behind one browser. They get a home folder of their own, and end together with all that they started. */
final class Programs implements AutoCloseable {
    private final List<Process> started = new ArrayList<>();
    private final Path home;
    private final Path log;

    Programs(Path home) {
        this.home = home;
        this.log = home.resolve("programs.log");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    }

    void start(Map<String, String> environment, Object... command) {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        builder.environment().put("HOME", home.toString());
        builder.environment().putAll(environment);
        try {
            started.add(builder.start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for a program to print something that matches, and returns the first group. */
    String awaitOutput(String regex) {
        Pattern pattern = Pattern.compile(regex, Pattern.MULTILINE);
        return Driver.patiently()
                .until(() -> pattern.matcher(output()).results().findFirst(), Optional::isPresent)
                .orElseThrow()
                .group(1);
    }

    private String output() throws IOException {
        String output = Files.readString(log);
        if (!started.stream().allMatch(Process::isAlive)) {
            throw new IllegalStateException("A program has ended:\n" + output);
        }
        return output;
    }

    @Override
    public void close() {
        for (int i = started.size() - 1; i >= 0; i--) {
            Process program = started.get(i);
            program.descendants().forEach(ProcessHandle::destroyForcibly);
            // Asked politely, Xvfb removes its socket.
            program.destroy();
            program.onExit()
                    .completeOnTimeout(program, 10, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
