package clew.web.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import clew.format.TextFormat;
import clew.format.reading.ReadOptions;
import clew.format.reading.Role;
import clew.learn.recording.Analysis;
import clew.learn.recording.StoredRecording;
import clew.learn.recording.heap.Recording;
import clew.learn.recording.search.Choices;
import clew.run.store.KeptStore;
import clew.runner.Terminal;
import clew.testing.JavaRunner;
import clew.testing.Needs;
import clew.testing.WebTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Programs are watched by the real runners, and the server must find their layers, their mazes and their bugs. */
class ReadingTest extends WebTest {
    private static final Path PROGRAMS = Path.of("src/test/resources/programs").toAbsolutePath();
    private static final Path EXAMPLE =
            Path.of("src/main/resources/runners/example").toAbsolutePath();

    @TempDir
    Path folder;

    @Autowired
    KeptStore store;

    @TestFactory
    Stream<DynamicTest> aSampleIsReadAsItIs() throws IOException {
        return cases("samples.txt", lines -> () -> watch(words(lines.get(0))), (lines, answer) -> {
            assertThat(layers(answer)).isEqualTo(lines.get(1));
            assertThat(maze(answer)).isEqualTo(lines.get(2));
            assertThat(outcome(answer)).startsWith(lines.get(3));
        });
    }

    @Test
    void everySampleIsListed() throws IOException {
        String listed = Files.readString(PROGRAMS.resolve("samples.txt"));
        try (Stream<Path> files = Files.walk(PROGRAMS, 2)) {
            assertThat(files.map(file -> PROGRAMS.relativize(file).toString())
                            .filter(name -> name.matches("(python|java|styles)/.*\\.(py|java)")))
                    .hasSizeGreaterThan(12)
                    .allSatisfy(name -> assertThat(listed).contains(name));
        }
    }

    @TestFactory
    Stream<DynamicTest> aChangedSampleGetsTheVerdictThatItDeserves() throws IOException {
        return cases(
                "changes.txt",
                lines -> () -> watch(changed(words(lines.get(1)), lines.subList(2, lines.size() - 1))),
                (lines, answer) -> assertThat(outcome(answer)).startsWith(lines.get(lines.size() - 1)));
    }

    @Test
    void theExampleIsWhatItsProgramRecords() throws Exception {
        JsonNode answer = watch(List.of(EXAMPLE.resolve("bfs.py").toString()));
        JsonNode fresh = JsonMapper.shared().readTree(stored(answer));
        JsonNode kept = JsonMapper.shared().readTree(Files.readAllBytes(EXAMPLE.resolve("recording.json")));
        assertThat(kept.get("files")).isEqualTo(fresh.get("files"));
        JsonNode keptAnswer =
                json(post("/api/v1/recordings", JsonMapper.shared().writeValueAsBytes(kept)));
        assertThat(layers(keptAnswer)).isEqualTo(layers(answer));
        assertThat(outcome(keptAnswer))
                .isEqualTo(outcome(answer))
                .startsWith("wrong: line 19 puts (-1, 4), a cell outside");
    }

    @Test
    void cellsAreNamedTheWayRoundThatTheProgramWritesThem() throws Exception {
        JsonNode answer = watch(words("python/astar_xy.py"));
        assertThat(answer.get("notes").toString()).contains("The start, (0, 1), is the program's start.");
        String query = URI.create(answer.get("link").asString()).getRawQuery();
        assertThat(html(get("/code/run?" + query + "&step=999999"))
                        .select("#switches")
                        .text())
                .contains("Cells are (column, row), as in the program.", "x, y (8, 2)")
                .doesNotContain("(2, 8)");
    }

    static Stream<String> programsThatWriteYFirst() {
        String bfs = """
                queue, seen = [cell(0, 0)], {(0, 0)}
                while queue:
                    y, x = numbers(queue.pop(0))
                    if (y, x) == (1, 3):
                        break
                    for dy, dx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                        ny, nx = y + dy, x + dx
                        if is_open(ny, nx) and (ny, nx) not in seen:
                            seen.add((ny, nx))
                            queue.append(cell(ny, nx))
                """;
        String tuples = "cell, numbers = lambda *both: both, tuple\n";
        String objects = """
                class cell:
                    def __init__(self, y, x):
                        self.y, self.x = y, x
                numbers = lambda at: (at.y, at.x)
                """;
        String floor = "is_open = lambda *at: at in {(0, 0), (0, 1), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3)}\n";
        String grid = """
                grid = open(0).read().split()
                is_open = lambda y, x: 0 <= y < 2 and 0 <= x < 4 and grid[y][x] != "#"
                """;
        String dfs = """
                seen = set()
                def dfs(y, x):
                    seen.add((y, x))
                    if grid[y][x] == "G":
                        return (y, x)
                    for dy, dx in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                        if is_open(y + dy, x + dx) and (y + dy, x + dx) not in seen:
                            if end := dfs(y + dy, x + dx):
                                return end
                y, x = dfs(0, 0)
                """;
        return Stream.of(floor + tuples + bfs, grid + tuples + bfs, grid + objects + bfs, grid + dfs);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("programsThatWriteYFirst")
    void aCellThatIsWrittenYFirstIsNamedAndDrawnYFirst(String source) throws Exception {
        Path maze = Files.writeString(folder.resolve("wide.txt"), "S.#.\n...G\n");
        Path program = Files.writeString(folder.resolve("search.py"), source);
        JsonNode answer = watch(List.of("--maze", maze.toString(), program.toString()));
        String query = URI.create(answer.get("link").asString()).getRawQuery();
        Elements switches = html(get("/code/run?" + query + "&step=999999")).select("#switches");

        assertThat(outcome(answer)).startsWith("right");
        assertThat(switches.text()).contains("y, x (1, 3)").doesNotContain("(column, row)");
        assertThat(switches.select("mark")).as("cells outside the maze").isEmpty();
    }

    @Test
    void aRoleThatTheStudentGivesIsNotInDoubt() throws Exception {
        Recording recording = Recording.read(stored(watch(words("styles/front.py"))));
        Choices floor = new Choices(ReadOptions.DEFAULT.withRole("1", Role.FLOOR), false, null, 0, null, null);
        assertThat(Analysis.of(recording, floor).verdict())
                .isNotNull()
                .satisfies(verdict -> assertThat(verdict.headline()).endsWith("turns down (1, 1)."));
    }

    @Test
    void aLegalCellBesideTheWrongOneIsLabelledBelow() throws Exception {
        JsonNode answer = watch(changed(words("python/matrix.py"), List.of("`popleft`", "`pop`")));
        assertThat(html(get("/code/run?"
                                + URI.create(answer.get("link").asString()).getRawQuery()))
                        .select("#pins .legal"))
                .isNotEmpty()
                .allMatch(pin -> pin.hasClass("low") == Integer.parseInt(pin.attr("data-rows")) > 3);
    }

    @Test
    void aCauseIsNamedOnlyIfTheKeysInTheHeapBearItOut() throws Exception {
        Path maze = Files.writeString(folder.resolve("costs.txt"), "G4S\n...\n");
        Path program = Files.writeString(folder.resolve("astar.py"), """
                from heapq import heappop, heappush
                grid = open(0).read().split()
                heuristic = lambda row, col: row * row + col * col
                heap, best = [(0, (0, 2))], {(0, 2): 0}
                while heap:
                    _, (r, c) = heappop(heap)
                    if grid[r][c] == "G":
                        break
                    for nr, nc in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
                        if 0 <= nr < 2 and 0 <= nc < 3:
                            g = best[r, c] + (4 if grid[nr][nc] == "4" else 1)
                            if g < best.get((nr, nc), 99):
                                best[nr, nc] = g
                                heappush(heap, (g + heuristic(nr, nc), (nr, nc)))
                """);

        assertThat(outcome(watch(List.of("--maze", maze.toString(), program.toString()))))
                .contains("its estimate is too high")
                .doesNotContain("terrain", "the same would come from");
    }

    @Test
    void whatTheRunnerSaysOfAFinishedRunIsANote() throws Exception {
        JsonNode answer = watch(changed(
                words("styles/front.py"),
                List.of("`queue = [`", "`import threading; threading.Thread(target=lambda: 0).start(); queue = [`")));
        assertThat(answer.get("notes").toString()).contains("Only the main thread was recorded");
    }

    /** A case is a paragraph of its file. Several run at once, since each mostly waits for a process to start. */
    private static Stream<DynamicTest> cases(
            String file, Function<List<String>, Callable<JsonNode>> run, BiConsumer<List<String>, JsonNode> check)
            throws IOException {
        ExecutorService pool =
                Executors.newFixedThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors() + 1));
        List<DynamicTest> tests = new ArrayList<>();
        for (String paragraph : Files.readString(PROGRAMS.resolve(file)).split("\n\n", -1)) {
            if (!paragraph.startsWith("//")) {
                List<String> lines = paragraph.lines().toList();
                Future<JsonNode> answer = pool.submit(run.apply(lines));
                tests.add(dynamicTest(lines.get(0), () -> check.accept(lines, answer.get())));
            }
        }
        pool.shutdown();
        return tests.stream();
    }

    private static List<String> words(String line) {
        return Stream.of(line.split(" "))
                .map(word -> word.contains("/") ? PROGRAMS.resolve(word).toString() : word)
                .toList();
    }

    /** Each change is a line with the text to find, and one with the text to put in its place. */
    private List<String> changed(List<String> words, List<String> changes) throws IOException {
        Path sample = Path.of(words.get(words.size() - 1));
        String source = Files.readString(sample);
        for (int i = 0; i < changes.size(); i += 2) {
            assertThat(source).contains(quoted(changes.get(i)));
            source = source.replace(quoted(changes.get(i)), quoted(changes.get(i + 1)));
        }
        Path file = Files.createTempDirectory(folder, "changed").resolve(sample.getFileName());
        List<String> changed = new ArrayList<>(words);
        changed.set(words.size() - 1, Files.writeString(file, source).toString());
        return changed;
    }

    private static String quoted(String line) {
        return line.substring(line.indexOf('`') + 1, line.lastIndexOf('`')).replace("\\n", "\n");
    }

    private JsonNode watch(List<String> program) throws Exception {
        List<String> words = new ArrayList<>(List.of("watch", "--server", url(""), "--no-open", "--json"));
        words.addAll(program);
        Terminal run = program.stream().anyMatch(word -> word.endsWith(".java"))
                ? new Terminal(folder, JavaRunner.command(), words)
                : new Terminal(folder, List.of(Needs.python().toString(), Terminal.PYTHON_RUNNER.toString()), words);
        assertThat(run.type("").status()).as(run.errors()).isZero();
        return run.lastLine();
    }

    private byte[] stored(JsonNode answer) {
        String id = URI.create(answer.get("link").asString()).getQuery().replace("recording=", "");
        return StoredRecording.find(id, store).json().get();
    }

    private static String layers(JsonNode answer) {
        return answer.get("layers")
                .valueStream()
                .map(layer ->
                        layer.get("name").asString() + ": " + layer.get("kind").asString())
                .collect(Collectors.joining("; "))
                .replace(": cell;", ";")
                .replaceFirst(": cell$", "");
    }

    private String maze(JsonNode answer) {
        Analysis analysis = Analysis.of(Recording.read(stored(answer)), Choices.NONE);
        return String.join(
                " ",
                TextFormat.TEXT
                        .write(analysis.found().maze(), List.of())
                        .lines()
                        .toList());
    }

    /** As "right bfs: …", "wrong: line 12 …", "route: line 12 …" or "none: …". */
    private static String outcome(JsonNode answer) {
        JsonNode verdict = answer.get("verdict");
        if (verdict.isNull()) {
            return "none: " + answer.get("notes").toString().replaceFirst(".*Clew gives no verdict, since ", "");
        }
        String reason = verdict.get("reason").asString();
        assertThat(reason.replace("The printed answer is not checked.", "")).doesNotContainIgnoringCase("print");
        if (verdict.get("valid").asBoolean()) {
            return "right " + verdict.get("solver").asString() + ": "
                    + reason.replaceFirst("^The visits are right on this maze\\. [^:]*: ", "");
        }
        boolean route = reason.startsWith("The visits are right");
        String opening = (route
                        ? "The visits are right, but the route goes wrong at step %d: "
                        : "Step %d is the first wrong step: ")
                .formatted(verdict.get("step").asInt());
        assertThat(reason).startsWith(opening + "line " + verdict.get("line").asInt() + " ");
        return (route ? "route: " : "wrong: ") + reason.substring(opening.length());
    }
}
