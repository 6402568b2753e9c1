package clew.bench;

import clew.ClewApplication;
import clew.testing.Chromium;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.context.ConfigurableApplicationContext;

/** Times a step in a real browser, from the key press to the paint. Arguments name the parts to run. */
public final class Stepping {
    /** A function that presses a key and gives the milliseconds until the next frame has been painted. */
    static final String PRESS = """
            async (key, shiftKey = false, showsFrame = true) => {
              const shown = showsFrame && new Promise(done => document.addEventListener('clew:frame', done, { once: true }));
              const start = performance.now();
              document.body.dispatchEvent(new KeyboardEvent('keydown', { key, shiftKey, bubbles: true }));
              await shown;
              await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
              return performance.now() - start;
            }""";

    private static final List<String> PARTS = List.of("size", "latency", "largest", "tree");
    private static final String SMALL = "rows=21&cols=21";
    private static final String HUGE = "rows=1024&cols=1024";
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 5;

    /** Presses come at uneven moments, so that they do not fall in step with the display's frames. */
    private static final String FORTY_PRESSES = """
            async () => {
              const press = %s;
              const times = [];
              for (let i = 0; i < 40; i++) {
                await new Promise(done => setTimeout(done, (i * 7) %% 17));
                times.push(await press('ArrowRight'));
              }
              return times;
            }""".formatted(PRESS);

    private Stepping() {}

    public static void main(String[] args) {
        try (ConfigurableApplicationContext server = SpringApplication.run(
                ClewApplication.class, "--server.address=127.0.0.1", "--server.port=0", "--logging.level.root=warn")) {
            String root = "http://127.0.0.1:" + server.getEnvironment().getRequiredProperty("local.server.port");
            Page page = Chromium.browser().newPage(new Browser.NewPageOptions().setViewportSize(1366, 768));
            for (String part : args.length == 0 ? PARTS : List.of(args)) {
                switch (part) {
                    case "size" -> compare(page, root, SMALL, "rows=101&cols=101");
                    case "latency" -> Latency.measure(page, root);
                    case "largest" ->
                        compare(
                                page,
                                root,
                                SMALL,
                                HUGE,
                                "shape=hex&rows=109&cols=110",
                                "shape=triangle&rows=80&cols=150",
                                "shape=round&rows=59");
                    case "tree" -> compare(page, root, SMALL + "&tab=tree", HUGE + "&tab=tree");
                    default -> throw new IllegalArgumentException("The parts are " + PARTS + ", not " + part);
                }
            }
        }
        System.exit(0);
    }

    /** Each maze against the first. */
    private static void compare(Page page, String root, String... mazes) {
        for (String solver : List.of("dfs-unwind", "bfs")) {
            List<Subject> subjects = new ArrayList<>();
            for (String maze : mazes) {
                String run = "%s/?%s&seed=42&solver=%s".formatted(root, maze, solver);
                page.navigate(run);
                int total = Integer.parseInt(page.locator("#scrubber").getAttribute("max"));
                subjects.add(new Subject(maze, run, total, new ArrayList<>()));
            }
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                for (Subject subject : subjects) {
                    page.navigate(subject.run() + "&step=" + subject.total() / 10 * (1 + Math.abs(round)));
                    List<?> presses = (List<?>) page.evaluate(FORTY_PRESSES);
                    for (Object press : round < 0 ? List.of() : presses) {
                        subject.times().add(((Number) press).doubleValue());
                    }
                }
            }
            for (Subject subject : subjects) {
                System.out.printf(
                        "%-10s %-32s median %5.1f ms  %.2f× of %s%n",
                        solver,
                        subject.maze(),
                        median(subject.times()),
                        median(subject.times()) / median(subjects.get(0).times()),
                        mazes[0]);
            }
        }
    }

    private record Subject(String maze, String run, int total, List<Double> times) {}

    static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }
}
