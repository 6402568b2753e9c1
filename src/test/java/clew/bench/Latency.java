package clew.bench;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Times steps at a reader's pace on a slow connection against a quick one. Each occasion for a press is timed apart. */
final class Latency {
    private static final int MILLISECONDS = 150;
    private static final int ROUNDS = 7;

    /** A reader takes about 300 ms over a step, and goes further than the steps fetched at first. */
    private static final String READING = """
            async ([one, other]) => {
              const press = %s;
              const times = [];
              const rest = () => new Promise(done => setTimeout(done, 290 + Math.random() * 17));
              const read = async (occasion, key) => {
                await rest();
                times.push([occasion, await press(key)]);
              };
              await read('after a load', one);
              for (let i = 0; i < 3; i++) await read('going on', one);
              await read('turning round', other);
              await press('ArrowRight', true);
              await read('after a jump', other);
              for (let i = 0; i < 2; i++) await read('going on', other);
              await read('turning round', one);
              await press(' ');
              await press(' ', false, false);
              await read('after a pause', one);
              return times;
            }""".formatted(Stepping.PRESS);

    private Latency() {}

    static void measure(Page page, String root) {
        CDPSession network = page.context().newCDPSession(page);
        network.send("Network.enable");
        Map<String, List<Double>> quick = new LinkedHashMap<>();
        Map<String, List<Double>> slow = new LinkedHashMap<>();
        read(page, root, 0, new LinkedHashMap<>());
        for (int round = 0; round < ROUNDS; round++) {
            delay(network, MILLISECONDS);
            read(page, root, round, slow);
            delay(network, 0);
            read(page, root, round, quick);
        }
        quick.forEach((occasion, times) -> {
            double delayed = Stepping.median(slow.getOrDefault(occasion, List.of()));
            System.out.printf(
                    "%d ms of latency, %-14s median %5.1f ms  %.2f× of none%n",
                    MILLISECONDS, occasion, delayed, delayed / Stepping.median(times));
        });
    }

    private static void read(Page page, String root, int round, Map<String, List<Double>> times) {
        page.navigate("%s/?rows=21&cols=21&seed=42&solver=dfs-unwind&step=%d".formatted(root, 20 + 10 * round));
        List<String> keys = round % 2 == 0 ? List.of("ArrowRight", "ArrowLeft") : List.of("ArrowLeft", "ArrowRight");
        for (Object press : (List<?>) page.evaluate(READING, keys)) {
            List<?> timed = (List<?>) press;
            for (String occasion : List.of("every press", (String) timed.get(0))) {
                times.computeIfAbsent(occasion, key -> new ArrayList<>()).add(((Number) timed.get(1)).doubleValue());
            }
        }
    }

    private static void delay(CDPSession network, int milliseconds) {
        JsonObject conditions = new JsonObject();
        conditions.addProperty("offline", false);
        conditions.addProperty("latency", milliseconds);
        conditions.addProperty("downloadThroughput", -1);
        conditions.addProperty("uploadThroughput", -1);
        network.send("Network.emulateNetworkConditions", conditions);
    }
}
