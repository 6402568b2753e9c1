package clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What a test needs beyond a JDK. Without it the test skips with a reason; in CI it fails. */
public final class Needs {
    private static Path python;

    private Needs() {}

    /** The first of these programs that is on the PATH. */
    public static Path program(String... names) {
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> missing(names[0] + " on the PATH"));
    }

    /** Python itself, since the python3 on the PATH may be a slow shim. */
    public static synchronized Path python() {
        if (python == null) {
            try {
                Process asked = new ProcessBuilder(
                                program("python3").toString(), "-c", "import sys; print(sys.executable)")
                        .start();
                python = Path.of(new String(asked.getInputStream().readAllBytes(), UTF_8).strip());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return python;
    }

    /** The folder of public maze files, which are not part of the project. */
    public static Path publicMazes() {
        return Optional.ofNullable(System.getProperty("clew.mazes", System.getenv("CLEW_MAZES")))
                .map(Path::of)
                .filter(Files::isDirectory)
                .orElseGet(() -> missing("the public maze files, named by -Dclew.mazes or CLEW_MAZES"));
    }

    private static Path missing(String what) {
        String reason = "Needs " + what;
        return System.getenv("CI") == null ? abort(reason) : fail(reason);
    }
}
