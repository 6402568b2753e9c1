package clew.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import clew.testing.LargestRequests.Request;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Many clients of one server at once. None asks for compression, so an answer is as large as it can be. */
public final class Crowd implements AutoCloseable {
    private static final int SLOW_BYTES = 15_000;
    private static final int SLOW_PAUSE_MS = 100;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> stalled = new ArrayList<>();
    private final int port;

    public Crowd(int port) {
        this.port = port;
    }

    public HttpResponse<String> get(String path) throws Exception {
        return send(Request.get(path));
    }

    public HttpResponse<String> send(Request request) throws Exception {
        return client.send(request.to(port), HttpResponse.BodyHandlers.ofString());
    }

    public Future<Integer> ask(Request request) {
        return ask(request, 0);
    }

    /** Reads the answer at 150 KB a second for so long, and then the rest at once. Gives its status. */
    public Future<Integer> ask(Request request, int slowSeconds) {
        return threads.submit(() -> {
            HttpResponse<InputStream> response =
                    client.send(request.to(port), HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                for (int left = slowSeconds * 1000;
                        left > 0 && body.readNBytes(SLOW_BYTES).length == SLOW_BYTES;
                        left -= SLOW_PAUSE_MS) {
                    Thread.sleep(SLOW_PAUSE_MS);
                }
                body.transferTo(OutputStream.nullOutputStream());
            }
            return response.statusCode();
        });
    }

    /** The statuses of so many requests that are sent together. */
    public List<Integer> together(int count, IntFunction<String> path, int slowSeconds) throws Exception {
        return statuses(IntStream.range(0, count)
                .mapToObj(i -> ask(Request.get(path.apply(i)), slowSeconds))
                .toList());
    }

    public static List<Integer> statuses(Collection<Future<Integer>> answers) throws Exception {
        List<Integer> statuses = new ArrayList<>();
        for (Future<Integer> answer : answers) {
            statuses.add(answer.get(5, TimeUnit.MINUTES));
        }
        return statuses;
    }

    /** Begins an upload, and sends no more of it until {@link #hangUp}. */
    @CanIgnoreReturnValue
    public Socket stall(int stated, int sent) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        stalled.add(socket);
        String head = "POST /api/v1/solve HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: " + stated + "\r\n\r\n";
        socket.getOutputStream().write((head + ".".repeat(sent)).getBytes(US_ASCII));
        return socket;
    }

    public void hangUp() throws IOException {
        for (Socket socket : stalled) {
            socket.close();
        }
        stalled.clear();
    }

    @Override
    public void close() throws IOException {
        hangUp();
        threads.shutdownNow();
    }
}
