package clew.web.recording;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Recordings;
import clew.testing.WebTest;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecordingApiTest extends WebTest {
    private JsonNode store() {
        HttpResponse<String> answer = post("/api/v1/recordings", Recordings.search(3, 9999));
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return json(answer);
    }

    private static String query(JsonNode stored) {
        return URI.create(stored.get("link").asString()).getRawQuery();
    }

    private int delete(String key) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url("/api/v1/recordings/" + key)));
        return send(request.DELETE(), HttpResponse.BodyHandlers.ofString()).statusCode();
    }

    @Test
    void theStepsRouteTakesTheQueryOfItsLink() {
        JsonNode stored = store();
        JsonNode steps = json(get("/api/v1/steps?" + query(stored) + "&from=2&limit=1"));
        assertThat(steps.get("total")).isEqualTo(stored.get("steps"));
        assertThat(steps.at("/steps/0/kind").asString()).isEqualTo("line-2");
        assertThat(steps.at("/steps/0/cell").toString()).isEqualTo("[0,0]");
        assertThat(steps.at("/steps/0/caption").asString()).contains("(0, 0)", "queue");
        assertThat(stored.at("/verdict/valid").asBoolean()).isTrue();
    }

    @Test
    void theSameRunIsGivenAnotherAddressEachTime() {
        assertThat(query(store())).matches("recording=[0-9a-f]{32}").isNotEqualTo(query(store()));
    }

    @Test
    void onlyItsKeyDeletesItAndThenItIsGoneThoughItWasCached() {
        JsonNode stored = store();
        String key = stored.get("key").asString();
        assertThat(stored.get("link").asString()).doesNotContain(key);
        assertThat(delete(query(stored).replace("recording=", ""))).isEqualTo(400);
        assertThat(get("/step?" + query(stored)).statusCode()).isEqualTo(200);

        assertThat(delete(key)).isEqualTo(204);
        assertThat(get("/step?" + query(stored)).statusCode()).isEqualTo(410);
        assertThat(get("/api/v1/steps?" + query(stored)).body()).contains("Its author may also have deleted it");
        assertThat(delete(key)).isEqualTo(400);
    }

    @Test
    void anAddressCannotNameAnotherEntryOfTheStore() {
        assertThat(get("/api/v1/steps?recording=../shares/anonymous").statusCode())
                .isEqualTo(400);
    }

    @Test
    void oneThatIsTooLargeIsRefused() {
        HttpResponse<String> answer = post("/api/v1/recordings", new byte[(10 << 20) + 1]);
        assertThat(answer.statusCode()).isEqualTo(400);
        assertThat(answer.body()).contains("limit of 10 MB");
    }
}
