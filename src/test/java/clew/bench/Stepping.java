package clew.bench;

import clew.ClewApplication;
import clew.testing.Chromium;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Times a step in a real browser, from the key press to the paint, on small and large mazes in turn. */
public final class Stepping {
    private static final List<String> MAZES = List.of(
            "rows=21&cols=21",
            "rows=101&cols=101",
            "rows=1024&cols=1024",
            "shape=hex&rows=109&cols=110",
            "shape=triangle&rows=80&cols=150",
            "shape=round&rows=59",
            "rows=21&cols=21&tab=tree",
            "rows=1024&cols=1024&tab=tree");
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 5;

    /** Presses come at uneven moments, so that they do not fall in step with the display's frames. */
    private static final String FORTY_PRESSES = """
            async () => {
              const times = [];
              for (let i = 0; i < 40; i++) {
                await new Promise(done => setTimeout(done, (i * 7) % 17));
                const shown = new Promise(done => document.addEventListener('clew:frame', done, { once: true }));
                const start = performance.now();
                document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }));
                await shown;
                await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
                times.push(performance.now() - start);
              }
              return times;
            }""";

    private Stepping() {}

    public static void main(String[] args) {
        try (ConfigurableApplicationContext server = SpringApplication.run(
                ClewApplication.class, "--server.address=127.0.0.1", "--server.port=0", "--logging.level.root=warn")) {
            String root = "http://127.0.0.1:" + server.getEnvironment().getRequiredProperty("local.server.port");
            Page page = Chromium.browser().newPage(new Browser.NewPageOptions().setViewportSize(1366, 768));
            for (String solver : List.of("dfs-unwind", "bfs")) {
                measure(page, root, solver);
            }
        }
        System.exit(0);
    }

    private static void measure(Page page, String root, String solver) {
        List<List<Double>> times =
                MAZES.stream().<List<Double>>map(maze -> new ArrayList<>()).toList();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            for (int i = 0; i < MAZES.size(); i++) {
                String run = "%s/?%s&seed=42&solver=%s".formatted(root, MAZES.get(i), solver);
                page.navigate(run);
                int total = Integer.parseInt(page.locator("#scrubber").getAttribute("max"));
                page.navigate(run + "&step=" + total / 10 * (1 + Math.abs(round)));
                List<?> presses = (List<?>) page.evaluate(FORTY_PRESSES);
                for (Object press : round < 0 ? List.of() : presses) {
                    times.get(i).add(((Number) press).doubleValue());
                }
            }
        }
        for (int i = 0; i < MAZES.size(); i++) {
            System.out.printf(
                    "%-10s %-32s median %5.1f ms  %.2f× of 21×21  %.2f× of 101×101%n",
                    solver,
                    MAZES.get(i),
                    median(times.get(i)),
                    median(times.get(i)) / median(times.get(0)),
                    median(times.get(i)) / median(times.get(1)));
        }
        System.out.printf(
                "%-10s with the Tree, 1024×1024 takes %.2f× of 21×21%n",
                solver, median(times.get(MAZES.size() - 1)) / median(times.get(MAZES.size() - 2)));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }
}
