package clew.bench.load;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Walls;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.shape.CellNames;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.view.Board;
import clew.view.Cursor;
import clew.view.Look;
import clew.view.Window;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.springframework.web.util.HtmlUtils;

/**
 * A user on a default-sized maze of their own. They keep the board as the page's script does, and check every frame
 * against a trace made in this process.
 */
public final class Student {
    private static final List<Solver> SOLVERS = List.of(Solver.DFS_UNWIND, Solver.BFS, Solver.ASTAR, Solver.DFS);
    private static final Pattern RECOLOUR = Pattern.compile("data-recolour=\"(\\w+) (\\w+)\"");
    private static final Pattern CELLS = Pattern.compile("data-cells=\"([^\"]+)\"");
    private static final Pattern CAPTION = Pattern.compile("id=\"caption\"[^>]*>([^<]*)<");

    public final Connection connection;
    private final Params run;
    private final Cursor truth;
    private String[][] cells; // cells[slot]: its state, classes and label
    private int shown = 1;

    public Student(int port, int seed) {
        Grid grid = new Grid(MazeSource.DEFAULT_SIDE, MazeSource.DEFAULT_SIDE);
        Recipe recipe = new Recipe(Generator.BACKTRACKER, grid, seed, Walls.THIN);
        SearchOptions options = SearchOptions.of(SOLVERS.get(seed % SOLVERS.size()));
        this.connection = new Connection(port);
        this.run = new Address(new MazeSource.Generated(recipe), options).params();
        this.truth =
                new Cursor(options.solver().program(options.on(recipe.make())).trace());
    }

    public void openPage() throws IOException {
        cells = Jsoup.parse(ok(connection.get("/?" + run.query()))).select("#maze [data-state]").stream()
                .map(cell -> new String[] {cell.attr("data-state"), cell.className(), cell.text()})
                .toArray(String[][]::new);
        shown = 1;
    }

    public int total() {
        return truth.trace().total();
    }

    /**
     * What the page sends for each press of Next: the step now seen, and a request for the frames there and back that
     * have come within its reach. At the end it is the request for Home. The page asks two steps earlier than this does.
     */
    public String nextRequest() {
        return "/step?" + run.query() + "&resumable=true&shown=" + shown + "&shown-window=0%2C0&window=&speed=0&step="
                + next() + (shown < total() ? "&then=" + shown + "&seen=" + Math.max(1, shown - 1) : "");
    }

    private int next() {
        return shown % total() + 1;
    }

    /** Shows the answer to {@link #nextRequest}, and tells whether the screen is then right. */
    public boolean show(Connection.Reply reply) throws IOException {
        String[] frames = ok(reply).split("</template>\\s*+", 0);
        int from = shown;
        shown = next();
        if (shown == 1) {
            return frames.length == 1 && show(frames[0], shown);
        }
        // The way back is checked at every tenth step only, since checking takes time from the server's cores.
        return frames.length == 2
                && show(frames[0], shown)
                && (shown % 10 != 0 || (show(frames[1], from) && show(frames[0], shown)));
    }

    private boolean show(String fragment, int step) {
        paint(fragment);
        truth.seek(step);
        Matcher caption = CAPTION.matcher(fragment);
        return fragment.contains("data-step=\"" + step + "\"")
                && caption.find()
                && HtmlUtils.htmlUnescape(caption.group(1)).equals(CellNames.unbroken(truth.caption()))
                && shows(truth.board(Window.whole(truth.view().shape())));
    }

    private void paint(String fragment) {
        Matcher recolour = RECOLOUR.matcher(fragment);
        if (recolour.find()) {
            for (String[] cell : cells) {
                cell[0] = cell[0].equals(recolour.group(1)) ? recolour.group(2) : cell[0];
            }
        }
        Matcher changed = CELLS.matcher(fragment);
        if (changed.find()) {
            for (String group : HtmlUtils.htmlUnescape(changed.group(1)).split(";", -1)) {
                String[] parts = group.split("\\|", -1);
                int slot = 0;
                for (String gap : parts[0].split(" ", -1)) {
                    slot += Integer.parseInt(gap, 36);
                    cells[slot] = new String[] {parts[1], parts[2], parts[3]};
                }
            }
        }
    }

    private boolean shows(Board board) {
        for (int slot = 0; slot < board.size(); slot++) {
            Look look = board.look(slot);
            String[] cell = cells[slot];
            if (!cell[0].equals(look.state().id())
                    || !cell[1].equals(look.tokens(Look.SAMPLE_SHAPE))
                    || !cell[2].equals(look.label())) {
                return false;
            }
        }
        return cells.length == board.size();
    }

    private static String ok(Connection.Reply reply) throws IOException {
        if (reply.status() != 200) {
            throw new IOException("Status " + reply.status());
        }
        return reply.text();
    }
}
