package clew.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/** Clew.java, compiled once for all tests: run as a source file, it would be compiled at every start. */
public final class JavaRunner {
    public static final Path SOURCE =
            Path.of("src/main/resources/runners/Clew.java").toAbsolutePath();

    private static final Path CLASSES = compile();

    private JavaRunner() {}

    /** What stands for `java Clew.java`, with any options for the JVM. The caller adds the words, and --server. */
    public static List<String> command(String... options) {
        List<String> command = new ArrayList<>(List.of(Instance.tool("java")));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", CLASSES.toString(), "Clew"));
        return command;
    }

    private static Path compile() {
        try {
            Path classes = Files.createTempDirectory(Path.of("target"), "java-runner");
            String[] words = {"-proc:none", "--release", "17", "-d", classes.toString(), SOURCE.toString()};
            if (ToolProvider.getSystemJavaCompiler().run(null, null, null, words) != 0) {
                throw new IllegalStateException(SOURCE + " does not compile");
            }
            return classes.toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
