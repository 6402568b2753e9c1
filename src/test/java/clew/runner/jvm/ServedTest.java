package clew.runner.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import clew.runner.Terminal;
import clew.testing.Instance;
import clew.testing.JavaRunner;
import clew.testing.Needs;
import clew.testing.WebTest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Clew.java with the real server. */
class ServedTest extends WebTest {
    private static final Path PROJECT =
            Path.of("src/test/resources/programs/java/nodes").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void theServedFileRunsAsSourceAndKnowsItsServer() throws Exception {
        Files.writeString(folder.resolve("Clew.java"), get("/Clew.java").body());
        // A student's own classes lie beside it, and must not take the place of the library's.
        Path own = Files.writeString(
                folder.resolve("Own.java"), "class Queue {} class Map {} class Path {} class Character {}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", own.toString()))
                .isZero();
        String maze = PROJECT.resolve("maze.txt").toString();
        String main = PROJECT.resolve("maze/Main.java").toString();

        Terminal run = Watching.finished(new Terminal(
                folder,
                List.of(Instance.tool("java"), "-XX:TieredStopAtLevel=1", "Clew.java"),
                List.of("watch", "--no-open", "--json", "--maze", maze, main, "{}")));

        assertThat(run.output()).startsWith("Path of 12 moves");
        assertThat(run.lastLine().get("link").asString()).startsWith(url("/code/run?"));
        assertThat(run.lastLine().at("/verdict/valid").asBoolean()).isTrue();
    }

    @Test
    void aPythonProgramIsHandedToThePythonRunner() throws Exception {
        Needs.python();
        Files.writeString(folder.resolve("hello.py"), "import sys\nprint(sys.argv[1:])\n");

        Terminal run = Watching.finished(new Terminal(
                folder,
                JavaRunner.command(),
                List.of("watch", "--server", url(""), "--no-open", "--json", "hello.py", "--two words")));

        assertThat(run.output()).startsWith("['--two words']\n");
        assertThat(run.lastLine().get("link").asString()).startsWith(url("/code/run?"));
    }
}
