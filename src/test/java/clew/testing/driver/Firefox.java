package clew.testing.driver;

import clew.testing.Needs;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Headless Firefox, driven by WebDriver BiDi: numbered JSON commands and their answers, over a WebSocket. */
public final class Firefox implements Driver {
    private final Map<Integer, CompletableFuture<JsonNode>> answers = new ConcurrentHashMap<>();
    private final Programs programs;
    private final WebSocket socket;
    private final String tab;
    private int lastId;

    /** Starts it, with an empty folder for its profile. */
    public Firefox(Path home) {
        Path program = Needs.program("firefox-esr", "firefox");
        programs = new Programs(home);
        programs.start(Map.of(), program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0");
        URI address = URI.create(programs.awaitOutput("BiDi listening on (ws://\\S+)\\s") + "/session");
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(address, new Listener())
                .join();
        send("session.new", Map.of("capabilities", Map.of()));
        tab = send("browsingContext.create", Map.of("type", "tab"))
                .path("context")
                .asString();
        send("browsingContext.setViewport", Map.of("context", tab, "viewport", Map.of("width", 1366, "height", 768)));
    }

    @Override
    public void navigate(String url) {
        send("browsingContext.navigate", Map.of("context", tab, "url", url, "wait", "complete"));
    }

    @Override
    public String evaluate(String expression) {
        JsonNode outcome = send(
                "script.evaluate",
                Map.of(
                        "expression",
                        "String(" + expression + ")",
                        "target",
                        Map.of("context", tab),
                        "awaitPromise",
                        false));
        if (outcome.has("exceptionDetails")) {
            throw new IllegalStateException(expression + ": " + outcome.at("/exceptionDetails/text"));
        }
        return outcome.at("/result/value").asString();
    }

    @Override
    public void perform(Map<String, Object> sequence) {
        send("input.performActions", Map.of("context", tab, "actions", List.of(sequence)));
    }

    @Override
    public void close() {
        socket.abort();
        programs.close();
    }

    private JsonNode send(String method, Map<String, Object> params) {
        CompletableFuture<JsonNode> awaited = new CompletableFuture<>();
        answers.put(++lastId, awaited);
        String command =
                JsonMapper.shared().writeValueAsString(Map.of("id", lastId, "method", method, "params", params));
        socket.sendText(command, true).join();
        JsonNode answer =
                awaited.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
        if (answer.has("error")) {
            throw new IllegalStateException(method + ": " + answer);
        }
        return answer.path("result");
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                JsonNode answer = JsonMapper.shared().readTree(message.toString());
                message.setLength(0);
                CompletableFuture<JsonNode> awaited =
                        answers.remove(answer.path("id").asInt(0));
                if (awaited != null) {
                    awaited.complete(answer);
                }
            }
            return WebSocket.Listener.super.onText(from, part, last);
        }
    }
}
