package clew.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import clew.Refusal;
import clew.format.TextFormat;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Parameter;
import clew.run.address.Params;
import clew.run.address.SavedParameters;
import clew.run.cache.Footprint;
import clew.run.cache.Lease;
import clew.shape.Graph;
import clew.shape.Tiling;
import clew.solve.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.web.util.UriUtils;

/** Writes a run's maze as a file, for the Export menu and the API alike. */
public final class MazeFiles {
    public static final Parameter<MazeFormat> FORMAT = Parameter.choice(
            "format", MazeFormat.values(), MazeFormat::id, MazeFormat.values()[0], "json is the lossless save file");
    public static final Parameter<Boolean> SOLUTION =
            Parameter.flag("solution", "Adds the route that the solver finds");

    public static final String LOSSES = "Clew-Losses";
    public static final String WARNINGS = "Clew-Warnings";

    /** Keeps a header, even with every character escaped, within what Tomcat and proxies allow. */
    private static final int HEADER_CHARACTERS = 600;

    public record Wanted(MazeFormat format, boolean solution) {
        public static Wanted parse(Params params) {
            return new Wanted(FORMAT.read(params), SOLUTION.read(params));
        }
    }

    /** The warnings are those of the losses that a user could not foresee, which the page shows. */
    @SuppressWarnings("ArrayRecordComponent") // on its way to the response, and too large to copy
    public record MazeFile(String name, String mediaType, byte[] content, List<String> losses, List<String> warnings) {}

    private MazeFiles() {}

    public static MazeFile write(Address address, Wanted wanted, Lease lease) {
        MazeFormat format = wanted.format();
        Footprint footprint = footprint(format);
        Solution solution = wanted.solution() ? lease.solution(address, footprint) : null;
        Maze maze = solution == null ? lease.maze(address.maze(), footprint) : solution.maze();
        if (!format.suits(maze)) {
            String suitable = Stream.of(MazeFormat.values())
                    .filter(other -> other.suits(maze))
                    .map(MazeFormat::id)
                    .collect(Collectors.joining(", "));
            throw new Refusal("The format " + format.id() + " cannot hold a maze of "
                    + maze.shape().words() + ". These can: " + suitable + ".");
        }
        List<Integer> route = solution == null ? List.of() : solution.route();
        SavedSearch search = SavedParameters.toSave(address.options(), maze);
        List<String> losses = new ArrayList<>(format.losses(maze, search, !route.isEmpty()));
        byte[] content = format.write(maze, search, route);
        List<String> warnings = new ArrayList<>();
        if (format instanceof MazeFormat.Image image) {
            losses.addAll(image.format().losses(content.length));
            warnings.addAll(image.format().unprintable(maze.shape()));
        }
        if (wanted.solution() && route.isEmpty()) {
            String why = address.options().solver().seeksRoute() ? "found" : "seeks";
            warnings.add("The solver " + why + " no route, so none is drawn.");
        }
        losses.addAll(warnings);
        String name =
                name(address, maze) + (!route.isEmpty() && format.showsRoute() ? "-solved." : ".") + format.extension();
        return new MazeFile(name, format.mediaType(), content, losses, warnings);
    }

    private static Footprint footprint(MazeFormat format) {
        if (format instanceof MazeFormat.Text text) {
            return text.format() == TextFormat.GRAPH || text.format() == TextFormat.DOT
                    ? Footprint.MAZE_GRAPH
                    : Footprint.MAZE_TEXT;
        }
        return Footprint.MAZE_PICTURE;
    }

    /** Puts sentences in a header. They may quote the user's file, so they are percent-encoded, but for their spaces. */
    public static void say(HttpHeaders headers, String name, List<String> sentences) {
        String text = String.join(" ", sentences);
        if (!text.isEmpty()) {
            String shown = text.length() > HEADER_CHARACTERS ? text.substring(0, HEADER_CHARACTERS) + "..." : text;
            headers.set(name, UriUtils.encodeFragment(shown, UTF_8).replace("%20", " "));
        }
    }

    private static String name(Address address, Maze maze) {
        String size = maze.shape() instanceof Tiling tiling
                ? "maze-" + (maze.isSquare() ? "" : tiling.kindId() + "-") + tiling.rows() + "x" + tiling.cols()
                : Graph.KIND_ID;
        return address.maze().source() instanceof MazeSource.Generated generated
                ? size + "-seed-" + generated.recipe().seed()
                : size;
    }
}
