package clew.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.testing.Instance;
import clew.testing.Needs;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The whole of `watch`, from its start to its link, for a search of 20×20 cells and one of ten times as many. */
public final class Recording {
    private static final int TRIES = 3;
    private static final int MOST_GROWTH = 20;
    private static final String RUNNERS = "src/main/resources/runners/";
    private static final String PROGRAMS = "src/test/resources/bench/";

    private record Language(String name, String tool, String runner, String program, int mostSeconds) {}

    private Recording() {}

    public static void main(String[] args) throws Exception {
        List<Language> languages = List.of(
                new Language("Python", Needs.python().toString(), RUNNERS + "clew.py", PROGRAMS + "room.py", 5),
                new Language("Java", Instance.tool("java"), RUNNERS + "Clew.java", PROGRAMS + "Room.java", 20));
        boolean met = true;
        try (Instance server = new Instance().awaitStart()) {
            System.out.println("Seconds, the median of three. Unrecorded times are in brackets.");
            for (Language language : languages) {
                for (String style : List.of("set", "map", "grid", "nodes")) {
                    met &= measure(language, style, "http://127.0.0.1:" + server.port());
                }
            }
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(Language language, String style, String server) throws Exception {
        List<String> plain = List.of(language.tool(), language.program(), style);
        List<String> watch = List.of(
                language.tool(),
                language.runner(),
                "watch",
                "--server",
                server,
                "--no-open",
                language.program(),
                style);
        double small = seconds(watch, 20, 20);
        double large = seconds(watch, 40, 100);
        boolean met = small < language.mostSeconds() && large / small <= MOST_GROWTH;
        System.out.printf(
                "%-6s %-5s 20×20 %5.2f (%.2f), under %2d   40×100 %5.2f (%.2f)   %4.1f×, at most %d×   %s%n",
                language.name(),
                style,
                small,
                seconds(plain, 20, 20),
                language.mostSeconds(),
                large,
                seconds(plain, 40, 100),
                large / small,
                MOST_GROWTH,
                met ? "met" : "MISSED");
        return met;
    }

    private static double seconds(List<String> command, int rows, int columns)
            throws IOException, InterruptedException {
        List<String> whole = Stream.concat(
                        command.stream(), Stream.of(rows, columns).map(String::valueOf))
                .toList();
        double[] seconds = new double[TRIES];
        for (int i = 0; i < TRIES; i++) {
            long start = System.nanoTime();
            Process process =
                    new ProcessBuilder(whole).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            // A limit would have stopped the program before it printed its count.
            if (process.waitFor() != 0 || output.lines().noneMatch((rows * columns + " cells")::equals)) {
                throw new IllegalStateException("The search was not recorded whole:\n" + output);
            }
            seconds[i] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        return seconds[TRIES / 2];
    }
}
