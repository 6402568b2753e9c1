package clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.format.PictureFormat;
import clew.format.TextFormat;
import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.learn.testing.Plan;
import clew.learn.testing.Symbols;
import clew.learn.testing.Tester;
import clew.learn.testing.Turn;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.run.address.MazeSource;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Transparency;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The requests that need the most memory, for each route. Each asks for a maze of its own when given another seed. */
public final class LargestRequests {
    /** A body of null makes it a GET. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Request(String name, String path, byte[] body) {
        public static Request get(String path) {
            return new Request(path.replaceAll("kept=[^&]+", "kept=corridor"), path, null);
        }

        public HttpRequest to(int port) {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
            return (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofByteArray(body))).build();
        }
    }

    private static final String PLAIN = "generator=binary-tree&rows=2049&cols=2049&seed=1";
    private static final String ROUGH = PLAIN + "&loops=50&terrain=50";
    private static final int LIMIT = 20 << 20;

    private LargestRequests() {}

    /** With the largest value of every parameter that any route takes; a route ignores those that it does not know. */
    public static String query(int side, int seed) {
        return "generator=binary-tree&rows=%d&cols=%d&seed=%d&loops=50&terrain=50".formatted(side, side, seed)
                + "&visits=true&limit=10000&solution=true&count=60&stride=5&shown=1&step=6";
    }

    /** One corridor through every cell. No maze has a longer route. */
    public static Maze corridor(int side) {
        Grid grid = new Grid(side, side);
        MazeBuilder builder = MazeBuilder.open(grid, Walls.THIN);
        for (int cell = 0; cell < grid.size(); cell++) {
            builder.wall(cell, Direction.DOWN, grid.col(cell) != (grid.row(cell) % 2 == 0 ? side - 1 : 0));
        }
        return builder.build();
    }

    /** Every solver and generator, at 2049 cells a side or its own limit. */
    public static List<Request> algorithms() {
        List<String> paths = new ArrayList<>();
        for (Solver solver : Solver.values()) {
            boolean costs = solver == Solver.DIJKSTRA || solver == Solver.ASTAR;
            String largest = solver == Solver.FLOOD_FILL ? "rows=257&cols=257&seed=3" : costs ? ROUGH : PLAIN;
            paths.add("/?" + largest + "&solver=" + solver.id());
        }
        for (Generator generator : Generator.values()) {
            paths.add("/step?generator=%s&rows=%d&cols=%2$d&seed=1&terrain=50&watch=generator"
                    .formatted(generator.id(), generator.maxSide()));
        }
        return paths.stream().map(Request::get).toList();
    }

    /** Every export, and the hungriest algorithms on the worst mazes. */
    public static List<Request> runs() {
        Maze longest = corridor(2049);
        String corridor = MazeSource.of(longest).params().query();
        List<String> paths = new ArrayList<>();
        for (String format : List.of("json", "text", "matrix", "map", "svg", "png", "pdf")) {
            String maze = format.matches("matrix|map") ? "generator=binary-tree&rows=1024&cols=1024&seed=1" : ROUGH;
            paths.add("/api/v1/maze?" + maze + "&solution=true&format=" + format);
        }
        for (String query : List.of("solver=dijkstra&visits=true", "solver=tremaux&visits=true")) {
            paths.add("/api/v1/solve?" + corridor + "&" + query);
        }
        paths.addAll(List.of(
                "/?" + PLAIN + "&solver=jump-point",
                "/step?generator=prim&rows=2049&cols=2049&seed=1&terrain=50&watch=generator",
                "/?" + corridor + "&solver=dijkstra",
                "/?" + corridor + "&solver=dfs-unwind",
                "/export?" + corridor + "&solution=true&format=json",
                "/export?" + corridor + "&solution=true&format=text",
                "/export?" + corridor + "&solution=true&format=svg",
                "/?" + ROUGH + "&solver=astar&goal=900,900&diagonals=true&corners=cut&step=99999999",
                "/?rows=1024&cols=1024&seed=1&watch=distances",
                "/export/step?" + PLAIN + "&goal=40,9&step=50",
                "/export/animation?rows=101&cols=101&seed=1&loops=50&terrain=50&solver=dijkstra&format=gif",
                "/export/animation?shape=round&rows=60&seed=1&terrain=50&solver=dijkstra&format=pdf",
                "/preview.png?shape=hex&rows=109&cols=110&seed=1&solver=dfs&solver=bfs&solver=astar&step=9999",
                "/export/steps?" + PLAIN + "&goal=170,9",
                "/export/table?" + ROUGH + "&solver=dijkstra&goal=300,300&first-row=1",
                "/predict?" + PLAIN + "&goal=600,600&step=900000",
                "/check/starter?" + ROUGH,
                "/open/preview.png?" + ROUGH,
                "/?rows=1024&cols=1024&seed=1&loops=100&terrain=100&solver=dijkstra&diagonals=true&corners=cut",
                "/predict?rows=1024&cols=1024&seed=1&loops=100&terrain=100&solver=dijkstra&diagonals=true&step=2000000",
                "/walk?rows=101&cols=101&seed=1&loops=100&terrain=100&turn=3",
                "/walk?rows=121&cols=121&seed=1&loops=100&terrain=100&diagonals=true&corners=cut",
                "/compare?rows=101&cols=101&seed=1&solver=flood-fill&solver=tremaux&solver=bfs&solver=dijkstra",
                "/export?generator=scatter&density=0&rows=257&cols=257&seed=1&terrain=50&format=graph",
                "/?shape=round&rows=62&seed=1&loops=50&terrain=50&solver=astar&step=99999",
                "/compare?shape=hex&rows=109&cols=110&seed=1&solver=flood-fill&solver=tremaux&solver=bfs&solver=astar",
                "/?rows=400&cols=400&seed=1&terrain=50&breaks=40&turn=3&solver=dijkstra&step=99999999",
                "/?rows=1024&cols=1024&seed=1&start=0,0&start=9,9&solver=dfs&step=99999999",
                "/?rows=1024&cols=1024&seed=1&loops=50&terrain=50&solver=dijkstra&tab=tree&step=900000",
                "/?mask=heart&rows=2049&cols=2049&seed=1&goal=900,900",
                "/export?shape=round&rows=60&seed=1&terrain=50&solution=true&format=png",
                "/export/step?shape=hex&rows=109&cols=110&seed=1&step=99999&format=svg",
                "/print/mazes.pdf?shape=round&rows=16&seed=1&count=100&per-page=1&exercise=bfs",
                "/print/mazes.pdf?seed=1&count=100&per-page=1&rows=60&cols=60&public-url=school.example"));
        Request keep = new Request("the corridor", "/open", bytes(TextFormat.JSON.write(longest, List.of())));
        return Stream.concat(Stream.of(keep), paths.stream().map(Request::get)).toList();
    }

    /** The largest file of each kind that Clew reads. */
    public static List<Request> files() throws IOException {
        Maze blocks = new Recipe(Generator.BINARY_TREE, new Grid(1024, 1024), 1, Walls.BLOCK).make();
        Maze thin = new Recipe(Generator.BINARY_TREE, new Grid(1600, 1600), 1, Walls.THIN).make();
        String matrix = TextFormat.MATRIX.write(blocks, List.of());
        String text = TextFormat.TEXT.write(blocks, List.of());
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("a save file", bytes(TextFormat.JSON.write(thin, List.of())));
        files.put("a line drawing", bytes(TextFormat.TEXT.write(thin, List.of())));
        files.put("a character grid", bytes(text));
        files.put("a grid of block characters", bytes(text.replace('#', '\u2588')));
        files.put(
                "a Pacman layout full of dots",
                bytes(text.replace('#', '%').replace('S', 'P').replace('G', '.')));
        files.put("a matrix", bytes(matrix));
        files.put("a CSV file", bytes(matrix.replaceAll("[\\[ ]|],?", "").replace(",", " , ")));
        files.put("a map", bytes(TextFormat.MAP.write(blocks, List.of())));
        files.put("a picture", PictureFormat.PNG.write(blocks, List.of()));

        List<Request> requests = new ArrayList<>();
        files.forEach((name, file) -> requests.add(new Request(name, "/api/v1/maze?format=png", file)));
        requests.add(deepestImage());
        requests.add(new Request("a line drawing, opened", "/open", files.get("a line drawing")));
        String room = "generator=scatter&density=0&rows=2049&cols=2049&seed=1";
        String visits = IntStream.range(0, 380_000)
                .mapToObj(i -> "(" + i / 2049 + ", " + i % 2049 + ")")
                .collect(Collectors.joining("\n"));
        requests.add(
                new Request("a long output", "/check?" + room, bytes("output=" + URLEncoder.encode(visits, UTF_8))));
        requests.add(new Request(
                "a long path",
                "/api/v1/check?solver=dijkstra&" + room,
                bytes("{\"path\":[" + "[0,0],".repeat(830_000) + "[0,0]]}")));
        return requests;
    }

    /** The longest output that a test reads, with as many cells as it can hold. */
    public static byte[] testedRun() {
        Plan plan = new Plan(Solver.BFS, null, Symbols.USUAL, false, Plan.USUAL_SEED, Plan.USUAL_SECONDS);
        return bytes("{\"solver\":\"bfs\",\"state\":\"%s\",\"run\":{\"ended\":\"exit\",\"output\":\"%s\"}}"
                .formatted(((Turn.Next) new Tester(plan).begin()).state(), "5,3\\n".repeat(Plan.MAX_OUTPUT / 4)));
    }

    /** As many submissions as can be marked at once. */
    public static byte[] marks() {
        String one = "{\"name\":\"ada\",\"error\":\"" + "\u2588".repeat(200) + "\"}";
        return bytes("{\"submissions\":[" + (one + ",").repeat(4999) + one + "]}");
    }

    /** Bodies of the greatest length that are refused, but only after they have been read. */
    public static List<Request> misfits() {
        return List.of(
                new Request("one line of commas", "/api/v1/solve", filled("", "0,", "0")),
                new Request("long lines of fields", "/api/v1/solve", filled("", "0,1,".repeat(1000) + "\n", "0")),
                new Request(
                        "endless goals",
                        "/draw/result",
                        filled("{\"format\":\"clew-maze\",\"version\":1,\"goals\":[", "[0],", "[0]]}")),
                new Request(
                        "endless rows",
                        "/open",
                        filled("{\"format\":\"clew-maze\",\"version\":1,\"cells\":[", "\"#\",", "\"#\"]}")),
                new Request("quotation marks", "/check?seed=1", filled("output=\u2588", "\"", "")),
                new Request("fields", "/check?seed=1", filled("", "a=b&", "")),
                new Request("short pairs", "/check?seed=1", bytes("output=" + "1,1+".repeat(1_249_000))),
                new Request(
                        "an array of visits",
                        "/api/v1/check?seed=1",
                        filled("{\"visits\":[\"\u2588\",", "[0],", "[0]]}")));
    }

    private static byte[] filled(String first, String repeated, String last) {
        return bytes(first + repeated.repeat((LIMIT - 100) / repeated.length()) + last);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    /** It is decoded into one array of 200 MB, which is the largest that any request makes. */
    public static Request deepestImage() throws IOException {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                true,
                false,
                Transparency.TRANSLUCENT,
                DataBuffer.TYPE_USHORT);
        BufferedImage image = new BufferedImage(model, model.createCompatibleWritableRaster(5000, 5000), false, null);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.BLACK);
        for (int square = 1; square < 50 * 50 - 1; square += 7) {
            graphics.fillRect(square % 50 * 100, square / 50 * 100, 100, 100);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        return new Request("25 megapixels of 64 bits", "/api/v1/maze?format=png", file.toByteArray());
    }
}
