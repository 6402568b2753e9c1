package clew.web.lease;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.format.TextFormat;
import clew.testing.Crowd;
import clew.testing.Instance;
import clew.testing.LargestRequests;
import clew.testing.LargestRequests.Request;
import clew.testing.Recordings;
import clew.testing.Silhouettes;
import clew.testing.WebTest;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Loads one server, which has the heap of a 512 MB container, in every way that is known to be hard on it. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OverloadTest extends WebTest {
    private static final Map<String, String> PATH_VARIABLES =
            Map.of("{id}", "dfs", "{version}", "any", "{example}", "round");

    /** These take a recording's key, and use no maze or run. */
    private static final Set<String> KEYED = Set.of("/code/author", "/code/delete", "/api/v1/recordings/{key}");

    private static final int USERS = 4;

    private static Instance server;
    private static Crowd crowd;

    private record Route(RequestMethod method, String path) {}

    @Autowired
    @Qualifier("requestMappingHandlerMapping")
    RequestMappingHandlerMapping mappings;

    @BeforeAll
    static void start() throws IOException {
        server = new Instance("-Dclew.limits.heavy.patience=3s").awaitStart();
        crowd = new Crowd(server.port());
    }

    @AfterAll
    static void stop() throws IOException {
        crowd.close();
        server.close();
    }

    @AfterEach
    void theServerLivesAndFitsItsContainer() throws Exception {
        crowd.hangUp();
        assertThat(server.log()).doesNotContain("OutOfMemoryError", "ERROR");
        assertThat(crowd.get("/?seed=1").statusCode()).isEqualTo(200);
        server.peakResidentMegabytes().ifPresent(peak -> {
            System.out.println("Peak resident memory: " + peak + " MB");
            assertThat(peak).isLessThan(Instance.CONTAINER_MEGABYTES);
        });
    }

    @Order(1) // while the server is cold
    @ParameterizedTest
    @ValueSource(ints = {101, 1024})
    void aClassThatOpensOneLinkAtOnceIsAllServed(int side) throws Exception {
        String link = "/?rows=%d&cols=%d&seed=7&solver=bfs&step=900".formatted(side, side);

        assertThat(crowd.together(200, i -> link, 0)).containsOnly(200);
        assertThat(crowd.together(200, i -> link, 0)).as("cached").containsOnly(200);
    }

    @Test
    void twentyUsersPlayTheirOwnLargeComparisons() throws Exception {
        String play =
                "/compare/step?rows=101&cols=101&solver=dfs&solver=bfs&solver=astar&solver=greedy&shown=1&step=6&stride=5&count=58&seed=";

        assertThat(crowd.together(20, i -> play + i, 0)).containsOnly(200);
    }

    @Test
    void stalledUploadsHoldUpNobody() throws Exception {
        List<Socket> stalled = new ArrayList<>(List.of(crowd.stall(20 << 20, 140_000), crowd.stall(20 << 20, 140_000)));
        for (int i = 0; i < 200; i++) {
            stalled.add(crowd.stall(1000, 10));
        }

        assertSmallWorkIsServed();
        assertThat(crowd.ask(new Request("small", "/api/v1/solve", "S.G".getBytes(UTF_8)))
                        .get())
                .isEqualTo(200);
        assertThat(crowd.get("/export?rows=800&cols=800&seed=1").body()).hasSizeGreaterThan(1_200_000);

        // More than there is room for, or threads. Those are turned away, and still nothing waits for them.
        for (int i = 0; i < 400; i++) {
            crowd.stall(1000, 10);
        }
        assertSmallWorkIsServed();
        for (Socket socket : stalled) {
            assertThat(socket.getInputStream().available())
                    .as("not yet timed out")
                    .isZero();
        }
    }

    @Test
    void slowSearchesHoldUpNobody() throws Exception {
        List<Future<Integer>> slow = new ArrayList<>(slowSearches(3));
        await().atMost(Duration.ofMinutes(1)).until(() -> slow.stream().anyMatch(Future::isDone));
        // The others may all be about to end, since they began to wait together.
        slow.addAll(slowSearches(11));

        assertSmallWorkIsServed();
        assertThat(slow).as("still at work").anyMatch(answer -> !answer.isDone());
        assertThat(Crowd.statuses(slow)).isSubsetOf(200, 503).contains(200);
    }

    private static List<Future<Integer>> slowSearches(int firstSeed) {
        return IntStream.range(firstSeed, firstSeed + 8)
                .mapToObj(seed -> crowd.ask(Request.get("/?rows=257&cols=257&solver=flood-fill&seed=" + seed)))
                .toList();
    }

    private static void assertSmallWorkIsServed() throws Exception {
        for (String path : List.of("/readyz", "/livez", "/?rows=20&cols=20", "/step?seed=99&step=5")) {
            assertThat(crowd.get(path).statusCode()).as(path).isEqualTo(200);
        }
    }

    @Test
    void aRunTooLargeForTheContainerIsRefusedWithTheMemoryThatItNeeds() throws Exception {
        HttpResponse<String> refused = crowd.get("/api/v1/steps?rows=2049&cols=2049&seed=1");

        assertThat(refused.statusCode()).isEqualTo(400);
        assertThat(refused.body()).containsPattern("needs a heap of \\d+ MB, or a container of \\d+ MB");
    }

    /** Whether a route is refused at one size or another, it must be served at some size, or it was not really tried. */
    @Test
    void everyRouteIsAskedAtItsLargestManyAtOnceAndReadSlowly() throws Exception {
        List<Route> routes = routes();
        assertThat(routes)
                .contains(new Route(RequestMethod.GET, "/export/steps"), new Route(RequestMethod.POST, "/check"));
        assertThat(USERS
                        * routes.stream()
                                .filter(route -> route.method() == RequestMethod.POST)
                                .count())
                .as("uploads at once, within what docs/deploying.md promises to answer")
                .isLessThanOrEqualTo(100);
        Set<Route> served = new HashSet<>();
        int seed = 0;
        for (int side : List.of(2049, 1024, 101, 60, 5)) {
            Map<Future<Integer>, Route> answers = new LinkedHashMap<>();
            Bodies bodies = new Bodies(side);
            for (Route route : routes) {
                for (int user = 0; user < USERS; user++) {
                    answers.put(crowd.ask(request(route, side, ++seed, bodies), 3), route);
                }
            }
            assertThat(Crowd.statuses(answers.keySet())).as("at " + side).isSubsetOf(200, 400, 503);
            for (Route route : routes) {
                // In the crowd most heavy requests are turned away, so each also gets a turn alone.
                if (!served.contains(route)) {
                    int status = crowd.ask(request(route, side, ++seed, bodies)).get();
                    assertThat(status).as("%s at %d", route, side).isIn(200, 400);
                    if (status == 200) {
                        served.add(route);
                    }
                }
            }
        }
        assertThat(served).containsAll(routes);
    }

    private List<Route> routes() {
        List<Route> routes = new ArrayList<>();
        mappings.getHandlerMethods().forEach((mapping, handler) -> {
            if (!ErrorController.class.isAssignableFrom(handler.getBeanType())) {
                Set<RequestMethod> methods = mapping.getMethodsCondition().getMethods();
                for (RequestMethod method : methods.isEmpty() ? Set.of(RequestMethod.GET) : methods) {
                    mapping.getPatternValues().forEach(path -> routes.add(new Route(method, path)));
                }
            }
        });
        routes.removeIf(route -> KEYED.contains(route.path()));
        routes.sort(Comparator.comparing(Route::toString));
        return routes;
    }

    private static Request request(Route route, int side, int seed, Bodies bodies) {
        String path = route.path();
        for (Map.Entry<String, String> variable : PATH_VARIABLES.entrySet()) {
            path = path.replace(variable.getKey(), variable.getValue());
        }
        String query = LargestRequests.query(side, seed) + "&per-page=1&format=" + (seed % 2 == 0 ? "svg" : "png");
        if (path.endsWith("/run") && route.method() == RequestMethod.POST) {
            query = query.replace("binary-tree", "backtracker"); // it uploads a mask, which binary tree cannot take
        }
        if (path.equals("/api/v1/marks")) {
            query = "format=" + (seed % 2 == 0 ? "csv" : "gradescope");
        }
        if (List.of("/code/run", "/code/step", "/code/overview.png").contains(path)) {
            query += "&recording=example";
        }
        if (path.equals("/export/animation")) {
            query = LargestRequests.query(side, seed) + "&to=4&format=" + (seed % 2 == 0 ? "gif" : "pdf");
        }
        if (path.equals("/export/answer")) {
            query += "&problem=all-routes";
        }
        if (path.equals("/learn/problems")) {
            query = "problem=turn-costs";
        }
        return new Request(
                route.toString(), path + "?" + query, route.method() == RequestMethod.POST ? bodies.of(path) : null);
    }

    /** What a route takes as its body: a maze file unless it is known to take something else. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Bodies(byte[] maze, byte[] form, byte[] json, byte[] picture, byte[] paste, byte[] recording) {
        Bodies(int side) {
            this(
                    TextFormat.JSON
                            .write(LargestRequests.corridor(side), List.of())
                            .getBytes(UTF_8),
                    ("output=" + "(0,0)+".repeat(side * 400)).getBytes(UTF_8),
                    ("{\"visits\":[" + "[0,0],".repeat(side * 400) + "[0,0]]}").getBytes(UTF_8),
                    Silhouettes.disc(2 * side),
                    ("S" + (".".repeat(Math.min(side, 1000)) + "\n.").repeat(Math.min(side, 1000))
                                    + ".".repeat(Math.min(side, 1000) - 1) + "E")
                            .getBytes(UTF_8),
                    Recordings.search(Math.min(side, 200), 3900 * side));
        }

        byte[] of(String path) {
            if (path.endsWith("/run") || path.endsWith("/mask")) {
                return picture;
            }
            if (path.equals("/api/v1/recordings")) {
                return recording;
            }
            if (path.equals("/api/v1/tests")) {
                return LargestRequests.testedRun();
            }
            if (path.equals("/api/v1/marks")) {
                return LargestRequests.marks();
            }
            if (path.equals("/learn/problems")) {
                return paste;
            }
            return path.startsWith("/check") ? form : path.equals("/api/v1/check") ? json : maze;
        }
    }
}
