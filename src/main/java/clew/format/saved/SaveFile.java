package clew.format.saved;

import static clew.shape.Direction.DOWN;
import static clew.shape.Direction.RIGHT;
import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.Family;
import clew.format.reading.Ids;
import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.json.JsonMapper;

/** Clew's lossless JSON. Version 1, which docs/formats.md describes, must open forever. */
public final class SaveFile {
    private static final String FORMAT = "clew-maze";
    private static final int VERSION = 1;
    private static final String CELLS = "#.23456789"; // by terrain
    private static final String SIDES = "0123"; // 1: a wall to the right, 2: a wall below, 3: both
    private static final JsonMapper JSON = new JsonMapper();

    // Without the annotation, Jackson would hold every token of the fields that a record does not have.
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Header(@Nullable String format, @Nullable Integer version) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Fields(
            @Nullable Integer rows,
            @Nullable Integer cols,
            @Nullable String walls,
            @Nullable ShortList<Integer> start,
            @Nullable ShortList<ShortList<Integer>> goals,
            @Nullable ShortList<String> cells,
            @Nullable ShortList<String> sides) {}

    /** Stops the reading at a list longer than any in a save file, since millions of tiny entries would fill the heap. */
    static final class ShortList<T> extends ArrayList<T> {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean add(T entry) {
            if (size() == Grid.MAX_SIDE) {
                throw new IllegalArgumentException("Too many entries");
            }
            return super.add(entry);
        }
    }

    private SaveFile() {}

    /** Laid out by hand, a row to a line, so that the maze can be seen in the file. No value needs escaping. */
    public static String write(Maze maze, List<Integer> route) {
        Grid grid = maze.grid();
        List<String> fields = new ArrayList<>(List.of(
                "\"format\": \"" + FORMAT + "\"",
                "\"version\": " + VERSION,
                "\"rows\": " + grid.rows(),
                "\"cols\": " + grid.cols(),
                "\"walls\": \"" + maze.walls().id() + "\"",
                "\"start\": " + pair(grid, maze.start()),
                "\"goals\": " + appendPairs(new StringBuilder(), grid, maze.goals()),
                "\"cells\": " + rows(grid, cell -> CELLS.charAt(maze.terrain(cell)))));
        if (maze.walls() == Walls.THIN) {
            fields.add("\"sides\": " + rows(grid, cell -> SIDES.charAt(sides(maze, cell))));
        }
        String head = "{\n  " + String.join(",\n  ", fields);
        // A route may be fifty megabytes, so it is written in place and not copied from text to text.
        StringBuilder file =
                new StringBuilder(head.length() + "[2048,2048],".length() * route.size() + 32).append(head);
        if (!route.isEmpty()) {
            appendPairs(file.append(",\n  \"solution\": "), grid, route);
        }
        return file.append("\n}\n").toString();
    }

    private static int sides(Maze maze, int cell) {
        return (maze.isOpen(cell, RIGHT) ? 0 : 1) | (maze.isOpen(cell, DOWN) ? 0 : 2);
    }

    private static String pair(Grid grid, int cell) {
        return "[" + grid.row(cell) + "," + grid.col(cell) + "]";
    }

    @CanIgnoreReturnValue
    private static StringBuilder appendPairs(StringBuilder text, Grid grid, List<Integer> cells) {
        for (int i = 0; i < cells.size(); i++) {
            text.append(i == 0 ? '[' : ',').append(pair(grid, cells.get(i)));
        }
        return text.append(']');
    }

    private static String rows(Grid grid, IntUnaryOperator symbol) {
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> TextWriter.row(grid, row, symbol))
                .collect(joining("\",\n    \"", "[\n    \"", "\"\n  ]"));
    }

    public static Reading read(String json) {
        Header header = parse(json, Header.class);
        if (!FORMAT.equalsIgnoreCase(header.format())) {
            throw new Refusal("This JSON object is no Clew save file: it lacks \"format\": \"" + FORMAT + "\".");
        }
        int version = required(header.version(), "version");
        if (version != VERSION) {
            throw new Refusal("This save file has format version " + version + ", and this Clew reads version 1.");
        }
        Fields file = parse(json, Fields.class);
        Grid grid = new Grid(required(file.rows(), "rows"), required(file.cols(), "cols"));
        Walls walls = Ids.parse("walls", required(file.walls(), "walls"), Walls.values(), Walls::id);
        Draft draft = new Draft(grid, walls, List.of());
        String cells = symbols(grid, file.cells(), "cells", walls == Walls.THIN ? CELLS.substring(1) : CELLS);
        for (int cell = 0; cell < grid.size(); cell++) {
            if (cells.charAt(cell) == '#') {
                draft.builder().block(cell);
            } else {
                draft.builder().terrain(cell, CELLS.indexOf(cells.charAt(cell)));
            }
        }
        if (walls == Walls.THIN) {
            String sides = symbols(grid, file.sides(), "sides", SIDES);
            for (int cell = 0; cell < grid.size(); cell++) {
                int bits = sides.charAt(cell) - '0';
                draft.builder().wall(cell, RIGHT, (bits & 1) != 0).wall(cell, DOWN, (bits & 2) != 0);
            }
        }
        draft.start(cell(grid, file.start(), "start"));
        required(file.goals(), "goals").forEach(goal -> draft.goal(cell(grid, goal, "goals")));
        return draft.finish(Family.JSON);
    }

    private static <T> T parse(String json, Class<T> type) {
        try {
            return required(JSON.readValue(json, type), "format");
        } catch (JacksonException fault) {
            String where = fault.getLocation() == null
                    ? "This file"
                    : "Line " + fault.getLocation().getLineNr();
            String field =
                    fault.getPath().isEmpty() ? null : fault.getPath().get(0).getPropertyName();
            throw new Refusal(
                    fault instanceof DatabindException && field != null
                            ? where + " gives \"" + field + "\" a kind of value that a save file does not have there."
                            : where + " is not valid JSON. The save file may be cut short or edited.");
        }
    }

    private static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new Refusal("The save file lacks a value for \"" + field + "\".");
        }
        return value;
    }

    private static String symbols(Grid grid, @Nullable List<String> given, String field, String alphabet) {
        List<String> rows = required(given, field);
        if (rows.size() != grid.rows()) {
            throw new Refusal(
                    "The save file's \"" + field + "\" has " + rows.size() + " rows, not " + grid.rows() + ".");
        }
        for (int row = 0; row < rows.size(); row++) {
            String text = required(rows.get(row), field);
            if (text.length() != grid.cols() || text.chars().anyMatch(symbol -> alphabet.indexOf(symbol) < 0)) {
                throw new Refusal("Row " + row + " of the save file's \"" + field + "\" must be " + grid.cols()
                        + " characters out of " + alphabet + ".");
            }
        }
        return String.join("", rows);
    }

    private static int cell(Grid grid, @Nullable List<Integer> given, String field) {
        List<Integer> pair = required(given, field);
        if (pair.size() != 2 || !grid.contains(required(pair.get(0), field), required(pair.get(1), field))) {
            throw new Refusal("The save file's \"" + field + "\" must give a row and a column inside the maze.");
        }
        return grid.cell(pair.get(0), pair.get(1));
    }
}
