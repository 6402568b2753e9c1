package clew.bench.load;

import clew.shape.Grid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

/** How much slower a step is while another user opens one largest maze after another. */
public final class Neighbour {
    private static final int USERS = 200;
    private static final int ROUNDS = 2;
    private static final int SECONDS = 10;
    private static final List<String> SOLVERS = List.of("bfs", "dijkstra", "dfs", "astar");

    private final int port;
    private int opened;
    private volatile boolean stopped;

    private Neighbour(int port) {
        this.port = port;
    }

    public static boolean measure(int port) throws Exception {
        Hall hall = new Hall(port, USERS, 100);
        Neighbour neighbour = new Neighbour(port);
        neighbour.during(hall); // warms up both
        int warmUp = neighbour.opened;
        List<Long> without = new ArrayList<>();
        List<Long> with = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            without.addAll(hall.step(SECONDS));
            with.addAll(neighbour.during(hall));
        }
        double ratio = Hall.percentile(with, 99) / Hall.percentile(without, 99);
        return Verdict.print(
                hall.isFaultless() && ratio <= 3,
                ("Neighbour: p99 %.1f ms beside %d of the largest mazes, %.1f ms without: %.1fx (at most 3);"
                                + " medians %.1f and %.1f ms; %s errors, %s wrong frames")
                        .formatted(
                                Hall.percentile(with, 99),
                                neighbour.opened - warmUp,
                                Hall.percentile(without, 99),
                                ratio,
                                Hall.percentile(with, 50),
                                Hall.percentile(without, 50),
                                hall.errors,
                                hall.wrongFrames));
    }

    private List<Long> during(Hall hall) throws Exception {
        stopped = false;
        FutureTask<Void> loop = new FutureTask<>(this::openMazes);
        new Thread(loop).start();
        List<Long> times = hall.step(SECONDS);
        stopped = true;
        loop.get();
        return times;
    }

    private Void openMazes() throws IOException {
        try (Connection connection = new Connection(port)) {
            for (; !stopped; opened++) {
                String page = "/?rows=%d&cols=%d&seed=%d&solver=%s"
                        .formatted(Grid.MAX_SIDE, Grid.MAX_SIDE, opened, SOLVERS.get(opened % SOLVERS.size()));
                int status = connection.get(page).status();
                if (status != 200) {
                    throw new IOException("Status " + status + " for " + page);
                }
            }
        }
        return null;
    }
}
