package clew.bench;

import clew.bench.load.FirstPage;
import clew.bench.load.Neighbour;
import clew.bench.load.Soak;
import clew.bench.load.Throughput;
import clew.testing.Instance;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Puts a server under load, as docs/performance.md describes. Arguments name the parts to run, or with a leading dash
 * are options for the server's JVM. It fails if a target is missed.
 */
public final class Load {
    private static final List<String> PARTS = List.of("page", "steps", "users", "neighbour");

    private Load() {}

    public static void main(String[] args) throws Exception {
        List<String> named =
                Arrays.stream(args).filter(arg -> !arg.startsWith("-")).toList();
        // As in a container of 1 GB, in which the largest mazes work, unless a later option says otherwise.
        String[] options = Stream.concat(
                        Stream.of("-XX:MaxRAM=1g"), Arrays.stream(args).filter(arg -> arg.startsWith("-")))
                .toArray(String[]::new);
        boolean met = true;
        try (Instance server = new Instance(options).awaitStart()) {
            for (String part : named.isEmpty() ? PARTS : named) {
                met &= switch (part) {
                    case "page" -> FirstPage.measure(server.port());
                    case "steps" -> Throughput.measure(server.port());
                    case "users" -> Soak.measure(server);
                    case "neighbour" -> Neighbour.measure(server.port());

                    default -> throw new IllegalArgumentException("The parts are " + PARTS + ", not " + part);
                };
            }
            server.peakResidentMegabytes()
                    .ifPresent(peak -> System.out.println("Peak resident memory: " + peak + " MB"));
        }
        System.exit(met ? 0 : 1);
    }
}
