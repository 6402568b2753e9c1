package clew.runner.python;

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
final class StandIn implements AutoCloseable {
    record Answer(int status, String body) {}

    final List<JsonNode> bodies = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    StandIn(Function<JsonNode, Answer> answers) throws IOException {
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

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    JsonNode last() {
        return bodies.get(bodies.size() - 1);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
