package clew.web.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MarkCommandTest extends RunnerTest {
    private static final String RIGHT = "exec awk -f ../../path.awk";
    private static final List<String> AWKWARD = List.of("=1+1", "@bo", "007", "O'Neil, \"Zed\"", "two words");

    private void submit(String name, String script) throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("class").resolve(name)).resolve("solve.sh"), script);
    }

    @BeforeEach
    void shareTheSearch() throws IOException {
        Files.copy(PLANTED.resolve("path.awk"), folder.resolve("path.awk"));
    }

    private Ran mark(String runner, List<String> names) throws Exception {
        List<String> words = new ArrayList<>(List.of("mark", "--solver", "bfs", "--gradescope", "results.json"));
        names.forEach(name -> words.add("class/" + name));
        Files.writeString(folder.resolve("class/notes.txt"), "");
        words.addAll(List.of("class/notes.txt", "--", "sh", "solve.sh"));
        Ran ran = run(runner, words);
        assertThat(ran.errors()).contains("Skipped class/notes.txt: it is a file, and not a folder.");
        return ran;
    }

    private JsonNode gradescope() throws IOException {
        return JsonMapper.shared().readTree(Files.readString(folder.resolve("results.json")));
    }

    @Test
    void aClassOfOneHundredAndTwentyIsMarkedInOneRun() throws Exception {
        Map<String, String> bad = new LinkedHashMap<>();
        bad.put("stack", "exec awk -v stack=1 -f ../../path.awk");
        bad.put("silent", "");
        bad.put("crash", "echo 'ValueError: no idea' >&2; exit 1");
        bad.put("endless", "exec yes");
        bad.put("bytes", "printf '\\377\\000\\033[2J'");
        List<String> names = new ArrayList<>(List.of("missing", "empty"));
        Files.createDirectories(folder.resolve("class/empty"));
        names.addAll(bad.keySet());
        names.addAll(AWKWARD);
        IntStream.range(names.size(), 120).forEach(number -> names.add("s" + number));
        for (String name : names.subList(2, 120)) {
            submit(name, bad.getOrDefault(name, RIGHT));
        }

        Ran ran = mark("clew.py", names);

        assertThat(ran.status()).as(ran.errors()).isOne();
        assertThat(ran.errors()).contains("your own rights");
        List<CSVRecord> rows = MarksApiTest.rows(ran.output());
        assertThat(rows)
                .extracting(row -> row.get("name"))
                .isEqualTo(names.stream()
                        .map(name -> AWKWARD.subList(0, 3).contains(name) ? "'" + name : name)
                        .toList());
        assertThat(rows.subList(7, 120))
                .allMatch(
                        row -> row.get("score").equals("26") && row.get("link").isEmpty());
        assertThat(rows.subList(0, 7))
                .allMatch(row ->
                        row.get("passed").equals("no") && !row.get("reason").isEmpty());
        assertThat(rows.subList(1, 7))
                .allMatch(
                        row -> get(row.get("link").substring(url("").length())).statusCode() == 200);
        assertThat(rows.get(2).toMap())
                .containsEntry("Walled in (of 2)", "2")
                .doesNotContainEntry("With loops (of 4)", "4");
        assertThat(rows.get(4).get("reason")).contains("ValueError: no idea");
        assertThat(gradescope().get("tests")).hasSize(120);
    }

    @Test
    void theJavaRunnerMarksOneFolderForGradescope() throws Exception {
        submit("ada", RIGHT);

        Ran ran = mark("Clew.java", List.of("ada"));

        assertThat(ran.status()).as(ran.errors()).isZero();
        assertThat(MarksApiTest.rows(ran.output()).get(0).toMap())
                .containsEntry("name", "ada")
                .containsEntry("passed", "yes");
        assertThat(gradescope().get("score").asInt()).isEqualTo(26);
    }
}
