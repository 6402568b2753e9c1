package clew.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stands for Clew, so that a test can read what the runner sent, and choose the answer. */
public final class StandIn implements AutoCloseable {
    public record Answer(int status, String body) {}

    public final List<JsonNode> bodies = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    public StandIn(Function<JsonNode, Answer> answers) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/v1/", exchange -> {
            JsonNode body = JsonMapper.shared().readTree(exchange.getRequestBody());
            bodies.add(body);
            Answer answer = answers.apply(body);
            exchange.getResponseHeaders().add("Retry-After", "0");
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.body().getBytes(UTF_8));
            exchange.close();
        });
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public JsonNode last() {
        return bodies.get(bodies.size() - 1);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
