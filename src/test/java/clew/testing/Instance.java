package clew.testing;

import clew.ClewApplication;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.awaitility.Awaitility;
import org.springframework.util.FileSystemUtils;

/** Clew in a JVM of its own, on loopback, with the Dockerfile's options and as if in a container of 512 MB. */
public final class Instance implements AutoCloseable {
    public static final int CONTAINER_MEGABYTES = 512;

    private final int port = freePort();
    private final Path folder;
    private final Path log;
    private final Process process;

    /** Starts it with these options for the JVM, and does not wait. */
    public Instance(String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(tool("java"), "-XX:MaxRAM=" + CONTAINER_MEGABYTES + "m"));
        command.addAll(List.of(options));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ClewApplication.class.getName()));
        folder = Files.createTempDirectory("clew");
        log = folder.resolve("log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        for (String name : List.of("JAVA_TOOL_OPTIONS", "MALLOC_ARENA_MAX", "MALLOC_MMAP_THRESHOLD_")) {
            builder.environment().put(name, fromDockerfile(name));
        }
        builder.environment().put("CLEW_DATA", folder.toString());
        builder.environment().put("PORT", Integer.toString(port));
        builder.environment().put("SERVER_ADDRESS", "127.0.0.1");
        process = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    private static String fromDockerfile(String name) throws IOException {
        return Pattern.compile("ENV " + name + "=\"?([^\"\n]+)")
                .matcher(Files.readString(Path.of("Dockerfile")).replace("\\\n", ""))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    /** A program of this JDK. */
    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static boolean listens(int port) {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException refused) {
            return false;
        }
    }

    public Instance awaitStart() throws IOException {
        Awaitility.await().atMost(Duration.ofMinutes(3)).until(() -> !process.isAlive() || listens(port));
        if (!process.isAlive()) {
            throw new IllegalStateException("Clew did not start:\n" + log());
        }
        return this;
    }

    public int port() {
        return port;
    }

    public Process process() {
        return process;
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    /** The most memory that the process has held, which is what a container's limit counts. Only Linux tells. */
    public OptionalLong peakResidentMegabytes() throws IOException {
        Path status = Path.of("/proc", Long.toString(process.pid()), "status");
        return !Files.exists(status)
                ? OptionalLong.empty()
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                        .findFirst();
    }

    /** Kills it, with no time to finish anything. */
    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        FileSystemUtils.deleteRecursively(folder);
    }
}
