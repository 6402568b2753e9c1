package clew.runner.python;

import static org.assertj.core.api.Assertions.assertThat;

import clew.runner.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** At every line, a replay of the events equals all that the program holds; and the program does what it did. */
class RecorderTest {
    private static final Path RESOURCES = Path.of("src/test/resources").toAbsolutePath();
    private static final Path MAZE = RESOURCES.resolve("programs/python/maze.txt");
    private static final String AWKWARD = "recorder/awkward.py";

    @TempDir
    Path folder;

    static Stream<String> programs() {
        return Stream.concat(
                Stream.of(AWKWARD),
                Stream.of(
                                "astar_xy",
                                "cells",
                                "dijkstra",
                                "file_argument/solve",
                                "matrix",
                                "nodes",
                                "paths",
                                "paths_unguarded",
                                "recursion",
                                "stack_stdin")
                        .map(name -> "programs/python/" + name + ".py"));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void everyLineIsTrue(String program) throws Exception {
        Terminal recorded = replay(Terminal.PYTHON_RUNNER, program);
        Terminal plain = run(List.of(), program);

        assertThat(recorded.status()).as(recorded.errors()).isZero();
        assertThat(plain.status()).isZero();
        assertThat(recorded.errors()).matches("\\d{3,} lines are true\n");
        assertThat(recorded.output()).isNotEmpty().isEqualTo(plain.output());
    }

    @Test
    void theComparisonNoticesAChangeThatIsMissed() throws Exception {
        String blindToHeapq = Files.readString(Terminal.PYTHON_RUNNER).replace("self.library_sites.add(site)", "pass");
        Terminal recorded = replay(Files.writeString(folder.resolve("clew.py"), blindToHeapq), AWKWARD);

        assertThat(recorded.status()).isEqualTo(3);
        assertThat(recorded.errors()).contains("but was told as");
    }

    private Terminal replay(Path runner, String program) throws IOException {
        return run(List.of(RESOURCES.resolve("recorder/replay.py").toString(), runner.toString()), program);
    }

    private Terminal run(List<String> before, String program) throws IOException {
        List<String> words = new ArrayList<>(before);
        words.addAll(List.of(RESOURCES.resolve(program).toString(), MAZE.toString()));
        Terminal terminal = Terminal.python(folder, words);
        return program.contains("stdin") ? terminal.type(Files.readString(MAZE)) : terminal;
    }
}
