package clew;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Needs;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a copy of mvnw against a mirror on loopback, whose Maven is a script that says what it was asked. */
@DisabledOnOs(OS.WINDOWS)
class MavenWrapperTest {
    private static final String PROPERTIES = ".mvn/wrapper/maven-wrapper.properties";

    @TempDir
    Path folder;

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer mirror;
    private String file;
    private byte[] archive;

    @BeforeEach
    void setUp() throws Exception {
        String properties = Files.readString(Path.of(PROPERTIES));
        String version = properties.replaceAll("(?s).*/apache-maven-([0-9.]+)-bin\\.zip.*", "$1");
        String name = "apache-maven-" + version;
        file = "/repo/org/apache/maven/apache-maven/" + version + "/" + name + "-bin.tar.gz";

        // The PATH has no unzip, so mvnw asks for the .tar.gz, in which a script can be made executable.
        Files.createDirectories(folder.resolve("path"));
        for (String tool : "uname grep sed tr dirname basename mktemp mkdir rm mv tar gzip curl".split(" ", -1)) {
            Files.createSymbolicLink(folder.resolve("path/" + tool), Needs.program(tool));
        }
        Path sum = Needs.program("sha256sum", "shasum");
        Files.createSymbolicLink(folder.resolve("path").resolve(sum.getFileName()), sum);
        script(name + "/bin/mvn", "echo downloaded Maven runs \"$@\"");
        new ProcessBuilder("tar", "czf", "maven.tar.gz", name)
                .directory(folder.toFile())
                .start()
                .waitFor();
        archive = Files.readAllBytes(folder.resolve("maven.tar.gz"));

        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(archive));
        Files.createDirectories(folder.resolve(".mvn/wrapper"));
        Files.writeString(folder.resolve(PROPERTIES), properties.replaceAll("Sha256Sum=.*", "Sha256Sum=" + hash));
        Files.copy(Path.of("mvnw"), folder.resolve("mvnw"));

        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        mirror.createContext("/", exchange -> {
            requests.add(exchange.getRequestURI().getPath());
            boolean found = exchange.getRequestURI().getPath().equals(file);
            exchange.sendResponseHeaders(found ? 200 : 404, found ? archive.length : -1);
            if (found) {
                exchange.getResponseBody().write(archive);
            }
            exchange.close();
        });
        mirror.start();
    }

    @AfterEach
    void stopMirror() {
        if (mirror != null) {
            mirror.stop(0);
        }
    }

    private void script(String path, String body) throws IOException {
        Path script = folder.resolve(path);
        Files.createDirectories(script.getParent());
        Files.writeString(script, "#!/bin/sh\n" + body + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
    }

    private String mvnw(String repository) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "./mvnw", "verify")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment.clear();
        environment.put("PATH", folder.resolve("path").toString());
        environment.put("HOME", folder.toString());
        environment.put(
                "MVNW_REPOURL", "http://127.0.0.1:" + mirror.getAddress().getPort() + repository);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }

    @ParameterizedTest
    @ValueSource(strings = {"/repo", "/repo/"})
    void mavenComesFromTheMirrorOnceAndTheDownloadIsAnnounced(String repository) throws Exception {
        assertThat(mvnw(repository)).contains("Downloading Maven", file, "downloaded Maven runs verify");
        assertThat(mvnw(repository)).isEqualTo("downloaded Maven runs verify\n");
        assertThat(requests).containsExactly(file);
    }

    @Test
    void aFailedDownloadSaysWhyAndWhatToDo() throws Exception {
        assertThat(mvnw("/elsewhere")).contains("error: 404", "install Maven 3.8 or later");
    }

    @Test
    void aDamagedDownloadIsNotRun() throws Exception {
        archive[archive.length - 1]++;
        assertThat(mvnw("/repo")).contains("Failed to validate").doesNotContain("Maven runs");
    }

    @Test
    void anInstalledMavenIsUsedUnlessItIsTooOld() throws Exception {
        script("path/mvn", "echo Apache Maven 3.8.7 runs \"$@\"");
        assertThat(mvnw("/repo")).isEqualTo("Apache Maven 3.8.7 runs verify\n");
        script("path/mvn", "echo Apache Maven 3.6.3 runs \"$@\"");
        assertThat(mvnw("/repo")).contains("downloaded Maven runs verify");
    }
}
