package clew.web.check;

import clew.Refusal;
import clew.learn.check.Subject;
import clew.run.address.Params;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.json.JsonMapper;

/** The body of a request to check. A field that holds JSON in place of a text is read as that JSON's text. */
record CheckRequest(
        @Schema(
                types = {"string", "array", "object"},
                description = "A maze or a graph in any text format that Clew reads",
                example = "S.#\n..G")
        @Nullable
        String maze,

        @Schema(
                allowableValues = {"dfs", "bfs", "dijkstra", "astar", "greedy"},
                defaultValue = "bfs")
        @Nullable
        String solver,

        @Schema(
                types = {"string", "array"},
                description = "What the program printed: its cells, or its nodes by name, in the order visited",
                example = "(0,0) (1,0) (1,1) (1,2)")
        @Nullable
        String visits,

        @Schema(
                types = {"string", "array"},
                description = "In place of visits: the path that it returned")
        @Nullable
        String path,

        @Schema(types = "boolean", implementation = Boolean.class, description = "Allows diagonal moves") @Nullable
        String diagonals,

        @Schema(allowableValues = {"keep", "cut"}) @Nullable String corners,

        @Schema(
                allowableValues = {"manhattan", "euclidean", "octile", "chebyshev"},
                description = "For astar and greedy on a square; without it, any")
        @Nullable
        String heuristic,

        @Schema(types = "boolean", implementation = Boolean.class, description = "Accepts only the textbook's form")
        @Nullable
        String strict,

        @Schema(allowableValues = {"usual", "row-column", "x-y", "row-column-from-1", "x-y-from-1"}) @Nullable
        String coordinates,

        @Schema(
                types = {"string", "array"},
                description = "The lines to take, by the ids in an earlier answer")
        @Nullable
        String lines) {

    private static final Set<String> FIELDS = Set.of(
            "maze", "solver", "visits", "path", "diagonals", "corners", "heuristic", "strict", "coordinates", "lines");

    CheckRequest {
        if ((visits == null) == (path == null)) {
            throw new Refusal("The body takes either the field visits or the field path, and has "
                    + (visits == null ? "neither." : "both."));
        }
    }

    static CheckRequest read(byte[] body) {
        Map<String, String> fields = new HashMap<>();
        // Read as a stream, since a tree of a million small arrays would take hundreds of megabytes.
        try (JsonParser json = JsonMapper.shared().createParser(body)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new Refusal("The body must be a JSON object with the fields maze, solver, and visits or path.");
            }
            for (String name = json.nextName(); name != null; name = json.nextName()) {
                String text = text(json);
                if (text != null && FIELDS.contains(name)) {
                    fields.put(name, text);
                }
            }
            if (json.nextToken() != null) {
                throw new Refusal("The body is not valid JSON: something follows its object.");
            }
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            throw new Refusal("The body is not valid JSON"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
                    + ". Inside a JSON string, a line break is written \\n.");
        }
        return new CheckRequest(
                fields.get("maze"),
                fields.get("solver"),
                fields.get("visits"),
                fields.get("path"),
                fields.get("diagonals"),
                fields.get("corners"),
                fields.get("heuristic"),
                fields.get("strict"),
                fields.get("coordinates"),
                fields.get("lines"));
    }

    private static @Nullable String text(JsonParser json) {
        JsonToken token = json.nextToken();
        if (token == JsonToken.VALUE_NULL || token == JsonToken.VALUE_STRING) {
            return json.getValueAsString();
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = JsonMapper.shared().createGenerator(text)) {
            copy.copyCurrentStructure(json);
        }
        return text.toString();
    }

    Subject subject() {
        return visits == null ? Subject.PATH : Subject.VISITS;
    }

    String output() {
        return Objects.requireNonNull(visits == null ? path : visits);
    }

    /** The fields that stand for parameters of an address. */
    Params params() {
        return Params.NONE
                .and("solver", Objects.toString(solver, ""))
                .and("diagonals", Objects.toString(diagonals, ""))
                .and("corners", Objects.toString(corners, ""))
                .and("heuristic", Objects.toString(heuristic, ""))
                .and("strict", Objects.toString(strict, ""))
                .and("coordinates", Objects.toString(coordinates, ""))
                .and("lines", Objects.toString(lines, ""))
                .and("check", subject().id());
    }
}
