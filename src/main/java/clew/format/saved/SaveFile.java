package clew.format.saved;

import static clew.format.saved.SavedFields.parse;
import static clew.format.saved.SavedFields.required;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.Reading;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import clew.shape.Graph;
import clew.shape.Shape;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Clew's lossless JSON. Every version, as docs/formats.md describes it, must open forever. */
public final class SaveFile {
    private static final String FORMAT = "clew-maze";

    // Without the annotation, Jackson would hold every token of the fields that a record does not have.
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Header(@Nullable String format, @Nullable Integer version) {}

    /** Apart from the header, since version 1 ignores a field of this name, whatever it holds. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record ShapeField(@Nullable String shape) {}

    private SaveFile() {}

    /** Laid out by hand, a row or an edge to a line, so that the maze can be seen in the file. */
    public static String write(Maze maze, SavedSearch search, List<Integer> route) {
        Shape shape = maze.shape();
        // Diagonals do not count as a rule here, so that a plain maze stays in version 1, which every release reads.
        int version = search.hasRules() ? Versions.RULES : Versions.of(maze);
        List<String> fields = new ArrayList<>(List.of("\"format\": \"" + FORMAT + "\"", "\"version\": " + version));
        if (version > 1) {
            fields.add("\"shape\": \"" + shape.kindId() + "\"");
        }
        if (version >= Versions.RULES) {
            fields.addAll(SavedRules.fields(search));
        }
        fields.addAll(
                shape instanceof Tiling tiling
                        ? SavedTiling.fields(maze, tiling, version)
                        : GraphWriter.fields(maze, version));
        return JsonText.object(fields, shape, route);
    }

    public static Reading read(String json) {
        Header header = parse(json, Header.class);
        if (!FORMAT.equalsIgnoreCase(header.format())) {
            throw new Refusal("This JSON object is no Clew save file: it lacks \"format\": \"" + FORMAT + "\".");
        }
        int version = required(header.version(), "version");
        if (version < 1 || version > Versions.LATEST) {
            throw new Refusal(
                    "This save file has format version " + version + ", and this Clew reads versions 1 to 3.");
        }
        String shape = version == 1
                ? TilingKind.SQUARE.id()
                : required(parse(json, ShapeField.class).shape(), "shape");
        Draft draft = shape.equalsIgnoreCase(Graph.KIND_ID)
                ? SavedGraph.read(json, version)
                : SavedTiling.read(json, Versions.tilingKind(shape), version);
        if (version < Versions.RULES) {
            return draft.finish(Family.JSON);
        }
        draft.furnish(bare -> SavedFeatures.read(json, bare));
        return draft.finish(Family.JSON).withSearch(SavedRules.read(json));
    }
}
