package clew.web.home;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.saved.MazeLink;
import clew.learn.Exercises;
import clew.testing.WebTest;
import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sends the pages' forms as a browser does: every field, whether it is hidden or not. */
class FormsTest extends WebTest {
    private static final String HILLY = "rows=6&cols=7&seed=5&terrain=40";

    /** Types into the page's form, as "name=value", and sends it. What has no field is the button that is pressed. */
    private HttpResponse<String> send(Document page, String... typed) {
        Map<String, String> changes = new HashMap<>();
        for (String each : typed) {
            changes.put(each.substring(0, each.indexOf('=')), each.substring(each.indexOf('=') + 1));
        }
        FormElement form = (FormElement) page.expectFirst("#run-form, #print-form");
        page.select("[form=" + form.id() + "]").forEach(form::addElement);
        StringBuilder query = new StringBuilder();
        for (var field : form.formData()) {
            String change = changes.remove(field.key());
            query.append(pair(field.key(), change == null ? field.value() : change));
        }
        query.append(changes.entrySet().stream()
                .map(button -> pair(button.getKey(), button.getValue()))
                .collect(Collectors.joining()));
        return get(form.attr("action") + "?" + query);
    }

    private static String pair(String name, String value) {
        return name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8) + "&";
    }

    private Document open(String address) {
        return html(get(address));
    }

    private static String target(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(problem(response)).isEqualTo(302);
        return response.headers().firstValue("Location").orElseThrow();
    }

    private static String problem(HttpResponse<String> response) {
        return html(response).select("#problem").text();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?solver=bfs&", "/compare?solver=bfs&solver=dfs&"})
    void theAdviceAboutTerrainWorksOnTheSameMaze(String path) {
        Document page = open(path + HILLY + "&goal=2,3");
        assertThat(problem(send(page, "solver=jump-point", "same=true"))).contains("Set “Terrain” to 0");
        for (String none : new String[] {"terrain=0", "terrain="}) {
            assertThat(target(send(page, "solver=jump-point", none, "rows=9", "same=true")))
                    .contains("rows=6&cols=7&seed=5&goal=2,3&solver=jump-point");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?solver=jump-point&", "/compare?solver=jump-point&solver=dfs&"})
    void itWorksFromARefusedAddressToo(String path) {
        assertThat(target(send(open(path + HILLY), "terrain=0", "same=true")))
                .contains("rows=6&cols=7&seed=5&solver=jump-point");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?solver=bfs&", "/compare?solver=bfs&solver=dfs&"})
    void withoutScriptsARefusedPageRemembersTheMaze(String path) {
        Document refused = html(send(open(path + HILLY), "solver=jump-point", "same=true"));
        assertThat(target(send(refused, "terrain=0", "same=true"))).contains("rows=6&cols=7&seed=5&solver=jump-point");
        String drawn = "maze=" + MazeLink.encode(Exercises.drawn("S9G/...")).orElseThrow();
        assertThat(target(send(open(path.replace("bfs", "jump-point") + drawn), "solver=astar", "same=true")))
                .contains(drawn + "&solver=astar");
    }

    @Test
    void choosingASolverKeepsTheTerrain() {
        assertThat(target(send(open("/?" + HILLY), "solver=astar", "same=true")))
                .contains(HILLY + "&solver=astar");
    }

    @Test
    void theTerrainOfADrawnMazeIsNotTheFormsToRemove() {
        String maze = "maze=" + MazeLink.encode(Exercises.drawn("S9G/...")).orElseThrow();
        Document page = open("/?" + maze);
        assertThat(problem(send(page, "solver=jump-point", "same=true")))
                .contains("out of your drawing or file")
                .doesNotContain("to 0");
        assertThat(target(send(page, "terrain=150", "same=true"))).contains(maze + "&solver=bfs");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/?seed=1", "/compare?seed=1"})
    void aHiddenFieldDoesNotCount(String address) {
        Document page = open(address);
        assertThat(target(send(page, "generator=prim", "density=150", "rule=oldest")))
                .doesNotContain("density", "rule");
        assertThat(target(send(page, "generator=scatter", "density=10", "rule=oldest")))
                .contains("density=10")
                .doesNotContain("rule");
        assertThat(target(send(page, "generator=growing-tree", "density=10", "rule=oldest")))
                .contains("rule=oldest")
                .doesNotContain("density");
    }

    @Test
    void norDoesOneOnPrint() {
        Document page = open("/print?seed=1&count=2");
        assertThat(printed(send(page, "generator=prim", "density=150", "rule=oldest", "order=ldru")))
                .contains("generator=prim")
                .doesNotContain("density", "rule", "order");
        assertThat(printed(send(page, "exercise=dfs", "order=ldru"))).contains("order=ldru");
        assertThat(printed(get("/print?seed=1&count=2&exercise=route&order=ldru")))
                .as("a saved address")
                .contains("order=ldru");
    }

    private static String printed(HttpResponse<String> response) {
        assertThat(problem(response)).isEmpty();
        return html(response).select("#preview").attr("data-address");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scatter       | density=150              | “Obstacles” takes a whole number from 0 to 100, not “150”.
            prim          | loops=-1                 | “Loops” takes a whole number from 0 to 100, not “-1”.
            prim          | terrain=lots             | “Terrain” takes a whole number from 0 to 100, not “lots”.
            prim          | cols=0                   | “Size” (columns) takes a whole number from 1 to 2049, not “0”.
            prim          | seed=9223372036854775808 | “Seed” takes a whole number of up to 18 digits, or a word, not “9223372036854775808”.
            aldous-broder | cols=300                 | “Size” (columns) takes at most 256 with Aldous-Broder, which walks at random, not 300.
            """)
    void aRefusalNamesTheLabelOnThePage(String generator, String typed, String message) {
        Document page = open("/?seed=1");
        assertThat(problem(send(page, "generator=" + generator, typed))).isEqualTo(message);
        assertThat(page.select("#run-form").text()).contains(message.substring(1, message.indexOf('”')));
    }

    @Test
    void theApiKeepsTheNamesOfItsParameters() {
        assertThat(get("/api/v1/solve?generator=prim&density=150").body())
                .contains("The parameter density takes a whole number from 0 to 100");
        assertThat(get("/api/v1/solve?generator=wilson&rows=600").body())
                .contains("The generator wilson walks at random, so it makes at most 512 rooms a side");
    }
}
