package clew.web.export;

import clew.format.PictureFormat;
import clew.format.TextFormat;
import clew.format.reading.SavedSearch;
import clew.maze.Maze;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** A format in which a maze can be taken away. */
public sealed interface MazeFormat {
    String PLAIN = "text/plain;charset=UTF-8";
    String RULES_LOST = "The rules are lost.";

    /** The first is the default. */
    static MazeFormat[] values() {
        return new MazeFormat[] {
            new Text(TextFormat.JSON, "Save file", "json", "application/json"),
            new Text(TextFormat.TEXT, "Text", "txt", PLAIN),
            new Text(TextFormat.MATRIX, "Matrix", "matrix.json", "application/json"),
            new Text(TextFormat.MAP, "Moving AI", "map", PLAIN),
            new Text(TextFormat.DOT, "DOT", "dot", "text/vnd.graphviz;charset=UTF-8"),
            new Text(TextFormat.GRAPH, "Graph JSON", "graph.json", "application/json"),
            new Image(PictureFormat.SVG),
            new Image(PictureFormat.PNG),
            new Image(PictureFormat.PDF)
        };
    }

    String id();

    String extension();

    String mediaType();

    /** With an empty route, the file holds no trace of a solution. */
    byte[] write(Maze maze, SavedSearch search, List<Integer> route);

    /** Whether this format can hold a maze of that shape and size. */
    default boolean suits(Maze maze) {
        return true;
    }

    /** False for a format that has no way to show a route. */
    default boolean showsRoute() {
        return true;
    }

    /** Sentences that say what would be missing if the file were opened again. */
    default List<String> losses(Maze maze, SavedSearch search, boolean withRoute) {
        boolean keepsRules = this instanceof Text text && text.format() == TextFormat.JSON;
        Stream<String> lost = keepsRules || !search.hasRules() ? Stream.of() : Stream.of(RULES_LOST);
        return Stream.concat(lost, losses(maze, withRoute).stream()).toList();
    }

    /** The same, of the maze alone. */
    List<String> losses(Maze maze, boolean withRoute);

    record Text(TextFormat format, String title, String extension, String mediaType) implements MazeFormat {
        @Override
        public String id() {
            return format.id();
        }

        @Override
        public byte[] write(Maze maze, SavedSearch search, List<Integer> route) {
            return format.write(maze, search, route).getBytes(StandardCharsets.UTF_8);
        }

        @Override
        public List<String> losses(Maze maze, boolean withRoute) {
            return format.losses(maze, withRoute);
        }

        @Override
        public boolean suits(Maze maze) {
            return format.suits(maze);
        }

        @Override
        public boolean showsRoute() {
            return format == TextFormat.JSON || format == TextFormat.TEXT || format == TextFormat.GRAPH;
        }
    }

    record Image(PictureFormat format) implements MazeFormat {
        @Override
        public String id() {
            return format.id();
        }

        @Override
        public String extension() {
            return format.id();
        }

        @Override
        public String mediaType() {
            return format.mediaType();
        }

        @Override
        public byte[] write(Maze maze, SavedSearch search, List<Integer> route) {
            return format.write(maze, route);
        }

        @Override
        public List<String> losses(Maze maze, boolean withRoute) {
            return List.of(); // what a picture loses is known only once it is written
        }
    }
}
