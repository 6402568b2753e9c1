package clew.runner.python;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.runner.StandIn;
import clew.runner.StandIn.Answer;
import clew.runner.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What `clew.py watch` sends and says, however the program ends. */
class WatchTest {
    private static final String STORED = """
            {"link": "http://clew/1", "authorLink": "http://clew/2", "notes": ["A note."],
             "verdict": {"valid": false, "reason": "Wrong.", "file": "main.py", "line": 2}}""";

    @TempDir
    Path folder;

    private StandIn server;
    private Path runner;

    /** The runner lies beside the program, as it does after a download. */
    @BeforeEach
    void start() throws IOException {
        server = new StandIn(body -> new Answer(200, STORED));
        runner = Files.copy(Terminal.PYTHON_RUNNER, folder.resolve("clew.py"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void sendsTheProtocolsEventsAndEndsOnALineOfJson() throws Exception {
        Terminal run = watched("""
                seen = {(0, 0)}
                def grow(cell):
                    seen.add(
                        cell)
                    return [n for n in cell]
                print(grow((0, 1)), end="")
                """);

        assertThat(server.last().get("events").toString()).isEqualTo("""
                [["call","main.py",0,1],1,["new",1,"set","set"],["put",1,[0,0],null],["global","seen",{"ref":1}],2,6,\
                ["call","grow",0,2],["var","cell",[0,1]],3,["put",1,[0,1],null],5,\
                ["new",2,"list","list"],["splice",2,0,0,[0,1]],["return",{"ref":2}],["print","[0, 1]"],["return"]]""");
        assertThat(ending()).isEqualTo("finished: ");
        assertThat(run.errors())
                .isEqualTo("Clew runs main.py here, then sends its source and the run to %s.\nSending main.py.\n"
                        .formatted(server.address()));
        assertThat(run.output()).startsWith("""
                [0, 1]
                Wrong. (main.py, line 2)
                A note.
                Watch it: http://clew/1
                Delete it: http://clew/2
                """);
        assertThat(run.lastLine().get("link").asString()).isEqualTo("http://clew/1");
    }

    @Test
    void recordsOwnModulesEvenWithALibrarysNameButNoInstalledOne() throws Exception {
        Files.writeString(folder.resolve("queue.py"), "mine = 1\n");
        Files.writeString(folder.resolve("unused.py"), "secret = 1\n");
        Path installed = Files.createDirectories(folder.resolve("venv/site-packages"));
        Files.writeString(installed.resolve("theirs.py"), "value = 2\n");

        Terminal run = watched("""
                import sys
                sys.path.append("venv/site-packages")
                import queue, theirs
                print(queue.mine, theirs.value, __name__, sys.argv)
                """, "main.py", "--json", "b");

        assertThat(run.output()).startsWith("1 2 __main__ ['main.py', '--json', 'b']\n");
        assertThat(server.last().get("files").findValuesAsString("name")).containsExactly("main.py", "queue.py");
        assertThat(events("global")).containsExactly("[\"global\",\"queue.mine\",1]");
    }

    @ParameterizedTest
    @CsvSource({"a, input()", "{}, open(sys.argv[1]).read() + sys.stdin.read()"})
    void givesTheMazeAsInputOrAsAFile(String argument, String reading) throws Exception {
        Files.writeString(folder.resolve("maze.txt"), "S.G");

        Terminal run = watched("import sys\nprint(" + reading + ")", "--maze", "maze.txt", "main.py", argument);

        assertThat(run.output()).startsWith("S.G\n");
        assertThat(server.last().get("maze").asString()).isEqualTo("Uy5H");
    }

    @Test
    void aHeapChangesByAFewEntries() throws Exception {
        watched("import heapq\nheap = list(range(1000))\nheapq.heappush(heap, -1)\nheapq.heappop(heap)\n");

        assertThat(events("splice").skip(1)).hasSizeBetween(4, 24).allMatch(event -> event.length() < 30);
    }

    @Test
    void aChangeThatNoHookSeesIsToldLater() throws Exception {
        watched("cells = []\nexec('cells.append(7)')\n");

        assertThat(events("splice")).containsExactly("[\"splice\",1,0,0,[7]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 1;if x                                             | crashed: SyntaxError:                | 2
            exit()                                                 | finished:                            | 1
            x = 1;exit("No path")                                  | crashed: Exit status 1               | 2
            import os;os._exit(4)                                  | crashed: Exit status 4               | 2
            while True:; try: x = 1; except: pass                  | limit: 200,000 lines run             | 1
            while True: pass                                       | limit: 200,000 lines run             | 1
            while True: print("x" * 99999)                         | limit: 8 MB of events                | 1
            x = 1;x = [0] * 9_000_000                              | limit: 8 MB of events                | 2
            def f(): f();f()                                       | crashed: RecursionError: maximum     | 1
            import sys;sys.setrecursionlimit(9999);def f(): f();f() | limit: 1,000 calls deep             | 3
            """)
    void sendsTheRunSoFarAndWhyItEnded(String lines, String ending, int aLineThatRan) throws Exception {
        watched(lines.replace(';', '\n') + "\n");

        assertThat(ending()).startsWith(ending);
        assertThat(server.last()
                        .get("events")
                        .valueStream()
                        .anyMatch(event -> event.isInt() && event.asInt() == aLineThatRan))
                .isTrue();
    }

    @Test
    void aCrashReadsAsItDoesWithoutTheRunner() throws Exception {
        Terminal run = watched("""
                def step(grid):
                    grid[0][1] += 1
                def dive(depth):
                    try:
                        return dive(depth + 1)
                    except RecursionError:
                        return depth
                print(dive(0))
                step([[0]])
                """);
        Terminal plain = Terminal.python(folder, List.of("main.py"));

        assertThat(plain.status()).isOne();
        assertThat(run.output()).startsWith(plain.output());
        assertThat(run.errors()).contains(plain.errors()).doesNotContain("clew.py");
        assertThat(ending()).isEqualTo("crashed: IndexError: list index out of range");
        assertThat(events("throw")).hasSize(2);
    }

    @Test
    void theClockStopsAProgramThatRunsNoLinesButNotOneThatWaitsForInput() throws Exception {
        Files.writeString(runner, Files.readString(runner).replace("MAX_SECONDS = 60", "MAX_SECONDS = 2"));
        Terminal run = watch("import time\ninput('Ready?')\ntime.sleep(999)\n");
        await().pollDelay(Duration.ofMillis(2200))
                .atMost(Duration.ofMinutes(1))
                .until(() -> run.output().equals("Ready?"));
        run.type("yes\n");

        assertThat(run.status()).isZero();
        assertThat(ending()).isEqualTo("limit: 2 seconds of running");
        assertThat(server.last().get("events").toString()).endsWith("2,[\"print\",\"Ready?\"],3]");
    }

    @Test
    void controlCSendsTheRunEvenIfTheProgramCatchesEverything() throws Exception {
        Terminal run = watch("while True:\n    try: input('Ready?')\n    except: pass\n");
        await().atMost(Duration.ofMinutes(1)).until(() -> !run.output().isEmpty());
        List<ProcessHandle> children = run.process().descendants().toList();
        run.signal("INT");

        assertThat(run.status()).isZero();
        assertThat(ending()).isEqualTo("interrupted: Stopped with Ctrl+C");
        assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }

    private Terminal watch(String source, String... words) throws IOException {
        Files.writeString(folder.resolve("main.py"), source);
        List<String> all = new ArrayList<>(List.of("clew.py", "watch", "--server", server.address()));
        all.addAll(List.of("--no-open", "--json"));
        all.addAll(words.length == 0 ? List.of("main.py") : List.of(words));
        return Terminal.python(folder, all);
    }

    private Terminal watched(String source, String... words) throws Exception {
        Terminal run = watch(source, words).type("");
        assertThat(run.status()).as(run.errors()).isZero();
        return run;
    }

    private String ending() {
        JsonNode end = server.last().get("end");
        return end.get("reason").asString() + ": " + end.get("message").asString();
    }

    private Stream<String> events(String name) {
        return server.last()
                .get("events")
                .valueStream()
                .map(JsonNode::toString)
                .filter(event -> event.startsWith("[\"" + name + "\""));
    }
}
