package clew.web.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.format.Samples;
import clew.testing.Instance;
import clew.testing.Needs;
import clew.testing.User;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Clew beside a real Redis. Starting it is slow, so the tests share one instance. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RedisTest {
    private static final String RUN = "generator=prim&rows=20&cols=20&seed=7&solver=bfs";

    private final int redisPort = Instance.freePort();
    private Path folder;
    private Process redis;
    private Instance clew;
    private int port;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        startRedis();
        clew = instance("-DCLEW_METRICS_PORT=-1");
        port = clew.awaitStart().port();
    }

    @AfterAll
    void stop() throws IOException {
        if (clew != null) {
            clew.close();
            stopRedis();
        }
    }

    @Test
    void usersKeepTheirPlacesAndMazesWhenAnInstanceDies() throws Exception {
        User linked = new User();
        User keeper = new User();
        String kept;
        String fragment;
        int metricsPort = Instance.freePort();
        try (Instance dying = instance("-DCLEW_METRICS_PORT=" + metricsPort)) {
            int other = dying.awaitStart().port();
            linked.get(other, "/?" + RUN);
            step(linked, other, RUN, 41);
            kept = User.link(keeper.open(other, Samples.perfect(200, 200, 1))).substring(2);
            fragment = step(keeper, other, kept, 900).body();

            await().atMost(Duration.ofMinutes(1)).until(() -> Instance.listens(metricsPort));
            assertThat(linked.get(metricsPort, "/metrics").body())
                    .contains("clew_computed_total", "clew_leased_bytes", "jvm_memory_used_bytes", "uri=\"/step\"");
            assertThat(linked.get(other, "/metrics").statusCode()).isEqualTo(404);
        }

        assertThat(counter(linked, "/")).startsWith("41 / ");
        assertThat(counter(keeper, "/")).startsWith("900 / ");
        assertThat(step(new User(), port, kept, 900).body())
                .as("a stranger")
                .isEqualTo(fragment)
                .contains("data-step=\"900\"");

        cli("CONFIG", "RESETSTAT");
        step(keeper, port, kept, 901);
        assertThat(cli("INFO", "commandstats"))
                .as("a step does not read the maze")
                .contains("cmdstat_hgetall")
                .doesNotContain("cmdstat_get");
        for (String key : cli("KEYS", "*").lines().toList()) {
            assertThat(key).matches("clew:v1:(sessions|mazes|shares):[-0-9a-z]+");
            assertThat(Long.parseLong(cli("TTL", key).strip())).as(key).isGreaterThan(3600);
        }
    }

    @Test
    void usersPlayOnWhileRedisIsDownAndHaveTheirSessionsWhenItIsBack() throws Exception {
        User user = new User();
        String kept = User.link(user.open(port, Samples.perfect(200, 200, 2)));
        user.get(port, "/?" + RUN + "&step=41");
        cli("SAVE");
        stopRedis();

        assertThat(counter(user, "/?" + RUN + "&step=7")).startsWith("7 / ");
        assertThat(user.get(port, "/readyz").statusCode()).isEqualTo(200);
        assertThat(user.get(port, kept).statusCode()).isEqualTo(503);
        assertThat(clew.log()).contains("Redis does not answer");

        // A client that backs off would try only a few times in this wait.
        try (ServerSocket silent = new ServerSocket(redisPort, 1, InetAddress.getLoopbackAddress())) {
            silent.setSoTimeout(5000);
            for (int attempt = 0; attempt < 16; attempt++) {
                silent.accept().close();
            }
        }
        startRedis();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> new User().get(port, kept).statusCode() == 200);
        assertThat(counter(user, "/")).startsWith("41 / ");
        assertThat(clew.log()).contains("Redis answers again");
    }

    @Test
    void aFullRedisRefusesNewMazesAndStillServesTheRest() throws Exception {
        User user = new User();
        String kept = User.link(user.open(port, Samples.perfect(200, 200, 3)));
        user.get(port, "/?" + RUN + "&step=41");
        cli("CONFIG", "SET", "maxmemory", "1");
        try {
            assertThat(step(user, port, RUN, 50).statusCode()).isEqualTo(200);
            assertThat(clew.log()).contains("OOM command not allowed");
            assertThat(counter(user, "/")).as("the session is still read").startsWith("41 / ");
            assertThat(counter(new User(), kept)).startsWith("1 / ");
            assertThat(User.text(user.open(port, Samples.perfect(200, 200, 4)), "#problem"))
                    .contains("store is full");
        } finally {
            cli("CONFIG", "SET", "maxmemory", "0");
        }
    }

    /** The file holds the keys as version 1 wrote them: a maze, a checked output, and the session that made both. */
    @Test
    void whatTheFirstReleaseStoredOpens() throws Exception {
        JsonNode keys = JsonMapper.shared().readTree(getClass().getResourceAsStream("/contract/redis-v1.json"));
        for (Map.Entry<String, JsonNode> key : keys.properties()) {
            if (key.getValue().isString()) {
                Path value = Files.write(
                        folder.resolve("value"),
                        Base64.getDecoder().decode(key.getValue().asString()));
                cli(Redirect.from(value.toFile()), "-x", "SET", key.getKey());
            } else {
                for (Map.Entry<String, JsonNode> field : key.getValue().properties()) {
                    cli("HSET", key.getKey(), field.getKey(), field.getValue().asString());
                }
                cli("HSET", key.getKey(), "lastAccessedTime", Long.toString(System.currentTimeMillis()));
            }
            cli("EXPIRE", key.getKey(), "14400");
        }
        String maze = "kept=384944eabd2604cbee458c3944f2ed3b";
        User owner = new User().withSession("d4da05c7-4c43-4ad4-8e59-4288770f8424");

        HttpResponse<String> resumed = owner.get(port, "/");
        assertThat(resumed.uri().getQuery()).startsWith(maze).endsWith("step=900");
        assertThat(User.text(resumed, "#listing")).contains("def ");
        assertThat(User.text(
                        owner.get(port, "/check?seed=1&solver=bfs&check=visits&cells=AXicY2BgYGSAAgAAFQAC"), "#output"))
                .isEqualTo("Visiting (0, 0)");
        assertThat(new User().get(port, "/api/v1/maze?" + maze).body())
                .isEqualTo(
                        owner.get(port, "/api/v1/maze?rows=170&cols=170&seed=1").body());
        assertThat(User.text(
                        new User().get(port, "/check?" + maze + "&solver=bfs&pasted=0858c9453e404df321dce2ff63ea7f76"),
                        "#verdict-title"))
                .isEqualTo("Your run is legal");
        assertThat(Long.parseLong(
                        cli("TTL", "clew:v1:mazes:" + maze.substring(5)).strip()))
                .isGreaterThan(Duration.ofDays(179).toSeconds());
    }

    private Instance instance(String option) throws IOException {
        return new Instance(
                "-XX:TieredStopAtLevel=1",
                "-Dspring.profiles.active=redis",
                "-Dspring.data.redis.url=redis://127.0.0.1:" + redisPort,
                "-Dspring.data.redis.timeout=10s", // a slow machine is not an outage
                option);
    }

    private void startRedis() throws IOException {
        redis = new ProcessBuilder(
                        Needs.program("redis-server").toString(),
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        Integer.toString(redisPort),
                        "--dir",
                        folder.toString())
                .redirectOutput(Redirect.DISCARD)
                .start();
        await().atMost(Duration.ofMinutes(1)).until(() -> cli("PING").contains("PONG"));
    }

    private void stopRedis() {
        redis.destroyForcibly().onExit().join();
    }

    @CanIgnoreReturnValue
    private String cli(String... command) throws IOException {
        return cli(Redirect.PIPE, command);
    }

    @CanIgnoreReturnValue
    private String cli(Redirect input, String... command) throws IOException {
        List<String> words =
                new ArrayList<>(List.of(Needs.program("redis-cli").toString(), "-p", Integer.toString(redisPort)));
        words.addAll(List.of(command));
        return new String(
                new ProcessBuilder(words)
                        .redirectInput(input)
                        .start()
                        .getInputStream()
                        .readAllBytes(),
                UTF_8);
    }

    @CanIgnoreReturnValue
    private static HttpResponse<String> step(User user, int port, String run, int step) throws Exception {
        return user.get(port, "/step?" + run + "&resumable=true&shown=" + (step - 1) + "&step=" + step);
    }

    private String counter(User user, String path) throws Exception {
        return User.text(user.get(port, path), "#counter");
    }
}
