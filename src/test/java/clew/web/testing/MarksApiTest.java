package clew.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import java.io.IOException;
import java.io.StringReader;
import java.net.http.HttpResponse;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class MarksApiTest extends WebTest {
    private static final String FAILED = """
            {"passed": false, "maze": "S#\\n.G", "reason": "=It is wrong.", "link": "http://clew.example/check?x", "runs": 41,
             "kinds": [{"name": "Oblong", "passed": 4, "total": 4}, {"name": "With loops", "passed": 3, "total": 4}],
             "report": "<b>Failed</b>"}""";

    static List<CSVRecord> rows(String csv) throws IOException {
        return CSVFormat.EXCEL
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv.replace("\uFEFF", "")))
                .getRecords();
    }

    private HttpResponse<String> marks(String query, String... submissions) {
        return post(
                "/api/v1/marks" + query,
                ("{\"submissions\": [" + String.join(",", submissions) + "]}").getBytes(UTF_8));
    }

    private static String failed(String name) {
        return "{\"name\": \"" + name + "\", \"result\": " + FAILED + "}";
    }

    private static String unrun(String name) {
        return "{\"name\": \"" + name + "\", \"error\": \"There is no folder.\"}";
    }

    @Test
    void aRowHasTheScoreByKindAndTheFirstFailure() {
        HttpResponse<String> csv = marks("", unrun("bo"), failed("Zoë"));

        assertThat(csv.headers().firstValue("Content-Type")).contains("text/csv;charset=UTF-8");
        assertThat(csv.body().lines())
                .containsExactly(
                        "\uFEFFname,score,out of,passed,Oblong (of 4),With loops (of 4),reason,maze,link",
                        "bo,0,8,no,0,0,It could not be run. There is no folder.,,",
                        "Zoë,7,8,no,4,3,'=It is wrong.,S# / .G,http://clew.example/check?x");
    }

    @Test
    void namesStayText() throws IOException {
        String csv = marks(
                        "",
                        unrun("=A1"),
                        unrun("\\t+1"),
                        unrun("007"),
                        unrun("3/4"),
                        unrun("a,\\\"b\\\"\\nc"),
                        unrun("\\ud83d"))
                .body();

        assertThat(rows(csv))
                .extracting(row -> row.get("name"))
                .startsWith("'=A1", "'\t+1", "'007", "'3/4", "a,\"b\"\nc")
                .hasSize(6);
    }

    @Test
    void gradescopeGetsATestForEachKindOfOneSubmission() {
        JsonNode results = json(marks("?format=gradescope", failed("ada")));

        assertThat(results.get("score").asInt()).isEqualTo(7);
        assertThat(results.get("output").asString()).isEqualTo("<b>Failed</b>");
        assertThat(results.get("output_format").asString()).isEqualTo("text");
        assertThat(results.get("tests").findValuesAsString("status")).containsExactly("passed", "failed");
        assertThat(results.at("/tests/1/max_score").asInt()).isEqualTo(4);
    }

    @Test
    void andATestForEachOfSeveralOrForOneThatCouldNotRun() {
        JsonNode several = json(marks("?format=gradescope", failed("ada"), unrun("bo")));
        JsonNode unrun = json(marks("?format=gradescope", unrun("bo")));

        assertThat(several.get("tests").findValuesAsString("name")).containsExactly("ada", "bo");
        assertThat(several.get("tests").findValuesAsString("score")).containsExactly("7", "0");
        assertThat(unrun.get("score").asInt()).isZero();
        assertThat(unrun.at("/tests/0/status").asString()).isEqualTo("failed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "{}",
                "{\"name\": \"a\"}",
                "{\"error\": \"e\"}",
                "{\"name\": \"a\", \"result\": {}}",
                "{\"name\": \"a\", \"result\": {\"reason\": \"\", \"kinds\": [null]}}",
                "{\"name\": \"a\", \"result\": {\"reason\": \"\", \"kinds\": [{\"name\": \"k\", \"passed\": 5, \"total\": 4}]}}"
            })
    void aBadSubmissionIsRefused(String submission) {
        HttpResponse<String> refused = marks("", submission);

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(json(refused).get("detail").asString()).contains("submission");
    }
}
