package clew.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.WebTest;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The description is valid, and real requests and answers keep to it. */
class OpenApiTest extends WebTest {
    private static final String LESSON = "S..\n.#.\n..G";

    private JsonNode description;

    @BeforeEach
    void fetch() {
        description = json(get("/api/v1/openapi"));
    }

    @Test
    void itIsValid() {
        var result = new OpenAPIV3Parser().readContents(description.toString(), null, new ParseOptions());

        assertThat(result.getMessages()).isEmpty();
        assertThat(result.getOpenAPI().getPaths()).hasSize(10);
    }

    @Test
    void eachParameterIsDeclaredOnceWithASchemaAndIsReallyRead() {
        description
                .get("paths")
                .forEachEntry((path, item) -> item.forEachEntry((method, operation) -> {
                    List<String> names = new ArrayList<>();
                    for (JsonNode parameter : operation.path("parameters")) {
                        String name = parameter.get("name").asString();
                        names.add(name);
                        assertThat(parameter.at("/schema/type").isMissingNode())
                                .as(name)
                                .isFalse();
                        if (method.equals("get")) {
                            // No parameter takes this, so one that is read is refused.
                            assertThat(get(path + "?" + name + "=99999999999999999999999")
                                            .statusCode())
                                    .as(path + " " + name)
                                    .isEqualTo(400);
                        }
                    }
                    assertThat(names).doesNotHaveDuplicates();
                }));
    }

    @Test
    void everyParameterInTheManualIsDescribed() throws IOException {
        String table = Files.readString(Path.of("docs/api.md"))
                .split("\\| Parameter \\|", 2)[1]
                .split("\n\n", 2)[0];
        List<String> documented = table.lines()
                .skip(2)
                .flatMap(row -> Pattern.compile("`([a-z]+)`")
                        .matcher(row.split("\\|", -1)[1])
                        .results())
                .map(name -> name.group(1))
                .toList();

        assertThat(documented).hasSizeGreaterThan(10);
        assertThat(description.at("/paths/~1api~1v1~1steps/get/parameters").findValuesAsString("name"))
                .containsAll(documented);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "algorithms",
                "solve?seed=1",
                "solve?seed=1&visits=true&diagonals=true&loops=90&solver=astar",
                "solve?generator=scatter&density=100",
                "solve?loops=200",
                "steps?seed=1",
                "steps?watch=generator&generator=kruskal",
                "steps?limit=0",
                "maze?format=nothing"
            })
    void anAnswerKeepsToIt(String request) {
        assertDescribed(get("/api/v1/" + request), "get");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve", "steps"})
    void soDoesAnAnswerAboutAPostedMaze(String route) {
        assertDescribed(post("/api/v1/" + route, LESSON.getBytes(UTF_8)), "post");
        assertDescribed(post("/api/v1/" + route, "no maze".getBytes(UTF_8)), "post");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"maze\":\"S.G\",\"visits\":\"(0,0) (0,1) (0,2)\"}",
                "{\"maze\":\"S.G\",\"solver\":\"dfs\",\"path\":[[0,0],[0,2]],\"diagonals\":true}",
                "{\"maze\":[[0,0],[0,0]],\"visits\":[[0,0]],\"path\":null}"
            })
    void soDoACheckAndItsVerdict(String body) {
        JsonNode schema = description.at("/paths/~1api~1v1~1check/post/requestBody/content/application~1json/schema");
        HttpResponse<String> verdict = post("/api/v1/check", body.getBytes(UTF_8));

        assertThat(faults(schema, JsonMapper.shared().readTree(body))).isEmpty();
        assertThat(verdict.statusCode()).isEqualTo(200);
        assertDescribed(verdict, "post");
    }

    @Test
    void aWrongAnswerWouldBeCaughtAndABusyServerIsDescribed() {
        JsonNode responses = description.at("/paths/~1api~1v1~1solve/get/responses");
        ObjectNode answer = (ObjectNode) json(get("/api/v1/solve"));
        answer.putNull("visited").remove("outcome");

        assertThat(faults(responses.at("/200/content/application~1json/schema"), answer))
                .hasSize(2);
        assertThat(responses.at("/503/headers").propertyNames()).contains("Retry-After");
        assertThat(responses.at("/503/content")).isEqualTo(responses.at("/400/content"));
    }

    private void assertDescribed(HttpResponse<String> answer, String method) {
        String type = answer.headers().firstValue("Content-Type").orElseThrow();
        JsonNode schema = description
                .get("paths")
                .path(answer.uri().getPath())
                .path(method)
                .at("/responses/" + answer.statusCode() + "/content")
                .path(type)
                .path("schema");

        assertThat(schema.isObject())
                .as("a schema for %d %s", answer.statusCode(), type)
                .isTrue();
        assertThat(faults(schema, json(answer))).isEmpty();
    }

    /** A field that the description does not name is a fault too. */
    private List<String> faults(JsonNode schema, JsonNode value) {
        ObjectNode whole = (ObjectNode) schema.deepCopy();
        JsonNode components = description.get("components").deepCopy();
        components.get("schemas").forEach(each -> ((ObjectNode) each).put("additionalProperties", false));
        whole.set("components", components);
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole)
                .validate(value)
                .stream()
                .map(Object::toString)
                .toList();
    }
}
