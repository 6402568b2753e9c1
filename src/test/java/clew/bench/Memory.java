package clew.bench;

import clew.ClewApplication;
import clew.run.cache.Admission;
import clew.testing.Instance;
import clew.testing.LargestRequests;
import clew.testing.LargestRequests.Request;
import clew.testing.Recordings;
import java.lang.management.ManagementFactory;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/**
 * Weighs the heap again and again while Clew serves each of the largest requests, and compares it with what the leases
 * and the cache have counted. Arguments choose the requests whose names contain them.
 */
public final class Memory {
    private static final long MB = 1 << 20;

    private Memory() {}

    public static void main(String[] args) throws Exception {
        List<Request> requests = new ArrayList<>(LargestRequests.runs());
        requests.addAll(LargestRequests.algorithms());
        requests.addAll(LargestRequests.files());
        requests.addAll(LargestRequests.misfits());
        Recordings.hungriest(8_000_000)
                .forEach((name, json) -> requests.add(new Request("a recording: " + name, "/api/v1/recordings", json)));
        requests.removeIf(request -> args.length > 0 && Arrays.stream(args).noneMatch(request.name()::contains));
        int port = Instance.freePort();
        double worst = 0;
        try (ConfigurableApplicationContext clew = SpringApplication.run(
                ClewApplication.class,
                "--server.port=" + port,
                "--server.address=127.0.0.1",
                "--clew.data=target/stores/bench",
                "--logging.level.root=warn")) {
            Admission admission = clew.getBean(Admission.class);
            HttpClient client =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
            for (Request request : requests) {
                worst = Math.max(worst, weigh(request, client, port, admission));
            }
        }
        System.out.printf("At most %.2f of what was counted was in use.%n", worst);
        System.exit(worst <= 1 ? 0 : 1);
    }

    /** The most heap in use, against the most that the request's lease held. */
    private static double weigh(Request request, HttpClient client, int port, Admission admission) throws Exception {
        long cached = admission.cachedBytes();
        long before = liveBytes();
        Future<HttpResponse<Void>> answer = client.sendAsync(request.to(port), HttpResponse.BodyHandlers.discarding());
        long used = 0;
        long leased = 1;
        while (!answer.isDone()) {
            Thread.sleep(100);
            leased = Math.max(leased, admission.leasedBytes());
            long taken = Math.max(0, cached - admission.cachedBytes()); // a cached result that the request now uses
            used = Math.max(used, liveBytes() - before + taken);
        }
        System.out.printf("%d %4d of %4d MB  %s%n", answer.get().statusCode(), used / MB, leased / MB, request.name());
        return leased < MB ? 0 : (double) used / leased;
    }

    private static long liveBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getCollectionUsage() != null)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
