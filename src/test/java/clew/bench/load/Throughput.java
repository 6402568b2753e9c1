package clew.bench.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Requests a second, from users who never pause: steps against the liveness probe's constant reply. */
public final class Throughput {
    private static final int USERS = 16;

    /** The Dockerfile has a method fully compiled only after some 50,000 calls. */
    private static final int WARM_UP_ROUNDS = 12;

    private static final int ROUNDS = 5;
    private static final long ROUND_NANOS = 2_500_000_000L;

    @SuppressWarnings("ArrayRecordComponent") // never compared as a record, and a copy would be timed
    private record Exchange(String request, byte[] answer) {}

    private record Script(Connection connection, List<Exchange> exchanges) {}

    private Throughput() {}

    public static boolean measure(int port) throws Exception {
        List<Script> steps = new ArrayList<>();
        List<Script> singles = new ArrayList<>();
        List<Script> constant = new ArrayList<>();
        for (int seed = 0; seed < USERS; seed++) {
            Student student = new Student(port, seed);
            Script script = rehearse(student);
            steps.add(script);
            singles.add(withoutTheWayBack(script));
            Exchange probe =
                    new Exchange("/livez", student.connection.get("/livez").body());
            constant.add(new Script(student.connection, List.of(probe)));
            student.connection.close();
        }
        boolean paired = compare("Steps as the page asks for them", steps, constant, WARM_UP_ROUNDS);
        return compare("Steps of one frame", singles, constant, 1) && paired;
    }

    private static boolean compare(String name, List<Script> steps, List<Script> constant, int warmUp)
            throws Exception {
        double[][] rounds = new double[ROUNDS][];
        for (int round = -warmUp; round < ROUNDS; round++) {
            rounds[Math.max(0, round)] = new double[] {rate(steps), rate(constant)};
        }
        Arrays.sort(rounds, (one, other) -> Double.compare(one[0] / one[1], other[0] / other[1]));
        double[] median = rounds[ROUNDS / 2];
        double ratio = median[0] / median[1];
        return Verdict.print(
                ratio >= 0.3,
                "%s: %.0f a second, against %.0f constant replies: %.2fx (rounds from %.2f to %.2f; at least 0.3)"
                        .formatted(
                                name,
                                median[0],
                                median[1],
                                ratio,
                                rounds[0][0] / rounds[0][1],
                                rounds[ROUNDS - 1][0] / rounds[ROUNDS - 1][1]));
    }

    /** Checks each frame of the run once, so that under load it is enough to compare bytes. */
    private static Script rehearse(Student student) throws IOException {
        student.openPage();
        List<Exchange> exchanges = new ArrayList<>();
        for (int step = 0; step < student.total(); step++) {
            String request = student.nextRequest();
            Connection.Reply reply = student.connection.get(request);
            if (!student.show(reply)) {
                throw new IllegalStateException("A wrong frame for " + request);
            }
            exchanges.add(new Exchange(request, reply.body()));
        }
        return new Script(student.connection, exchanges);
    }

    /** The same requests for their first frame alone, which is all that a press asks for when no frame is ready. */
    private static Script withoutTheWayBack(Script script) throws IOException {
        List<Exchange> exchanges = new ArrayList<>();
        for (Exchange paired : script.exchanges()) {
            String request = paired.request().replaceFirst("&then=.*", "");
            byte[] answer = script.connection().get(request).body();
            if (answer.length == 0 || !Arrays.equals(answer, Arrays.copyOf(paired.answer(), answer.length))) {
                throw new IllegalStateException("A wrong frame for " + request);
            }
            exchanges.add(new Exchange(request, answer));
        }
        return new Script(script.connection(), exchanges);
    }

    private static double rate(List<Script> scripts) throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(scripts.size());
        try {
            long start = System.nanoTime();
            List<Callable<Integer>> users = scripts.stream()
                    .<Callable<Integer>>map(script -> () -> repeat(script, start + ROUND_NANOS))
                    .toList();
            long requests = 0;
            for (Future<Integer> user : threads.invokeAll(users)) {
                requests += user.get();
            }
            return requests * 1e9 / (System.nanoTime() - start);
        } finally {
            threads.shutdown();
        }
    }

    private static int repeat(Script script, long end) throws IOException {
        int requests = 0;
        while (System.nanoTime() < end) {
            Exchange exchange =
                    script.exchanges().get(requests++ % script.exchanges().size());
            Connection.Reply reply = script.connection().get(exchange.request());
            if (reply.status() != 200 || !Arrays.equals(reply.body(), exchange.answer())) {
                throw new IllegalStateException("A wrong answer to " + exchange.request());
            }
        }
        return requests;
    }
}
