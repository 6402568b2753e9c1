package clew.format.saved;

import clew.maze.Maze;
import clew.shape.Shape;
import clew.shape.Tiling;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** The pieces of JSON that Clew's files share. They are joined as text, to keep a row or an edge to a line. */
final class JsonText {
    private JsonText() {}

    /** The object with these fields and, unless it is empty, the route. */
    static String object(List<String> fields, Shape shape, List<Integer> route) {
        // A route may be fifty megabytes, so it is written in place and not copied from text to text.
        int length =
                fields.stream().mapToInt(field -> field.length() + 4).sum() + "[2048,2048],".length() * route.size();
        StringBuilder file = new StringBuilder(length + 32);
        fields.forEach(field -> file.append(file.isEmpty() ? "{\n  " : ",\n  ").append(field));
        if (!route.isEmpty()) {
            appendCells(file.append(",\n  \"solution\": "), shape, route);
        }
        return file.append("\n}\n").toString();
    }

    /** The starts and goals, as a save file of this version has them. */
    static List<String> ends(Maze maze, int version) {
        String starts = version < Versions.RULES
                ? "\"start\": " + cell(maze.shape(), maze.start())
                : cells("starts", maze.shape(), maze.starts());
        return List.of(starts, cells("goals", maze.shape(), maze.goals()));
    }

    private static String cells(String field, Shape shape, List<Integer> cells) {
        StringBuilder text = new StringBuilder('"' + field + "\": ");
        appendCells(text, shape, cells);
        return text.toString();
    }

    /** A row and a column, or a node's name. */
    static String cell(Shape shape, int cell) {
        return shape instanceof Tiling
                ? "[" + shape.id(cell) + "]"
                : JsonMapper.shared().writeValueAsString(shape.id(cell));
    }

    static String lines(Stream<String> items) {
        return items.collect(Collectors.joining(",\n    ", "[\n    ", "\n  ]"));
    }

    private static void appendCells(StringBuilder text, Shape shape, List<Integer> cells) {
        text.append('[');
        for (int i = 0; i < cells.size(); i++) {
            text.append(i == 0 ? "" : ",").append(cell(shape, cells.get(i)));
        }
        text.append(']');
    }
}
