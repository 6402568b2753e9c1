package clew.format.saved;

import static clew.format.saved.SavedFields.parse;
import static clew.format.saved.SavedFields.required;

import clew.Refusal;
import clew.format.reading.Draft;
import clew.format.reading.Ids;
import clew.format.saved.SavedFields.ShortList;
import clew.format.saved.SavedFields.StartList;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields of a save file that hold a maze on a tiling. */
final class SavedTiling {
    private static final String CELLS = "#.23456789"; // by terrain
    private static final char OUTSIDE = '-';

    /** By number, in which each of a cell's {@link StoredSides} has a bit, set for a wall. */
    private static final String SIDES = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Fields(
            @Nullable Integer rows,
            @Nullable Integer cols,
            @Nullable String walls,
            @Nullable ShortList<Integer> start,
            @Nullable ShortList<ShortList<Integer>> goals,
            @Nullable ShortList<String> cells,
            @Nullable ShortList<String> sides) {}

    /** Apart from the others, since earlier versions ignore a field of this name, whatever it holds. */
    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Starts(@Nullable StartList<Pair> starts) {}

    /** Thousands of these are read, so each must stay small. */
    private static final class Pair extends ArrayList<Integer> {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean add(Integer entry) {
            return size() <= 2 && super.add(entry);
        }
    }

    private SavedTiling() {}

    static List<String> fields(Maze maze, Tiling tiling, int version) {
        List<String> fields = new ArrayList<>(List.of(
                "\"rows\": " + tiling.rows(),
                "\"cols\": " + tiling.cols(),
                "\"walls\": \"" + maze.walls().id() + "\""));
        fields.addAll(JsonText.ends(maze, version));
        fields.add("\"cells\": " + rows(tiling, cell -> tiling.has(cell) ? CELLS.charAt(maze.terrain(cell)) : OUTSIDE));
        if (maze.walls() == Walls.THIN) {
            fields.add("\"sides\": "
                    + rows(tiling, cell -> SIDES.charAt(sides(maze, cell, StoredSides.of(tiling, cell)))));
        }
        fields.addAll(SavedFeatures.fields(maze, tiling));
        return fields;
    }

    private static int sides(Maze maze, int cell, int[] ports) {
        int bits = 0;
        for (int i = 0; i < ports.length; i++) {
            bits |= maze.isOpen(cell, ports[i]) ? 0 : 1 << i;
        }
        return bits;
    }

    static String rows(Tiling tiling, IntUnaryOperator symbol) {
        return JsonText.lines(
                IntStream.range(0, tiling.rows()).mapToObj(row -> '"' + TextWriter.row(tiling, row, symbol) + '"'));
    }

    static Draft read(String json, TilingKind kind, int version) {
        Fields file = parse(json, Fields.class);
        Tiling whole = kind.of(required(file.rows(), "rows"), required(file.cols(), "cols"));
        Walls walls = Ids.parse("walls", required(file.walls(), "walls"), Walls.values(), Walls::id);
        String alphabet = CELLS.substring(walls == Walls.THIN ? 1 : 0) + (version > 1 ? OUTSIDE : "");
        String cells = symbols(whole, file.cells(), "cells", alphabet);
        Tiling tiling = MaskedTiling.of(whole, cell -> cells.charAt(cell) != OUTSIDE);
        Draft draft = new Draft(tiling, walls, List.of());
        tiling.cells().forEach(cell -> {
            if (cells.charAt(cell) == '#') {
                draft.builder().block(cell);
            } else {
                draft.builder().terrain(cell, CELLS.indexOf(cells.charAt(cell)));
            }
        });
        if (walls == Walls.THIN) {
            readSides(
                    symbols(whole, file.sides(), "sides", whole instanceof Grid ? SIDES.substring(0, 4) : SIDES),
                    tiling,
                    draft.builder());
        }
        if (version >= Versions.RULES) {
            draft.exactEnds(
                    cells(whole, parse(json, Starts.class).starts(), "starts"), cells(whole, file.goals(), "goals"));
        } else {
            draft.start(cell(whole, file.start(), "start"));
            cells(whole, file.goals(), "goals").forEach(draft::goal);
        }
        return draft;
    }

    private static List<Integer> cells(Tiling tiling, @Nullable List<? extends List<Integer>> given, String field) {
        return required(given, field).stream()
                .map(pair -> cell(tiling, pair, field))
                .toList();
    }

    private static void readSides(String sides, Tiling tiling, MazeBuilder builder) {
        for (int cell = 0; cell < tiling.size(); cell++) {
            int[] ports = StoredSides.of(tiling, cell);
            int bits = SIDES.indexOf(sides.charAt(cell));
            if (bits >> ports.length != 0) {
                throw new Refusal("The save file's \"sides\" gives " + tiling.name(cell)
                        + " a wall on a side that it does not have.");
            }
            for (int i = 0; i < ports.length; i++) {
                builder.wall(cell, ports[i], (bits >> i & 1) != 0);
            }
        }
    }

    static String symbols(Tiling tiling, @Nullable List<String> given, String field, String alphabet) {
        List<String> rows = required(given, field);
        if (rows.size() != tiling.rows()) {
            throw new Refusal(
                    "The save file's \"" + field + "\" has " + rows.size() + " rows, not " + tiling.rows() + ".");
        }
        for (int row = 0; row < rows.size(); row++) {
            String text = required(rows.get(row), field);
            if (text.length() != tiling.length(row) || text.chars().anyMatch(symbol -> alphabet.indexOf(symbol) < 0)) {
                throw new Refusal("Row " + row + " of the save file's \"" + field + "\" must be " + tiling.length(row)
                        + " characters out of " + alphabet + ".");
            }
        }
        return String.join("", rows);
    }

    private static int cell(Tiling tiling, @Nullable List<Integer> given, String field) {
        List<Integer> pair = required(given, field);
        if (pair.size() != 2 || !tiling.contains(required(pair.get(0), field), required(pair.get(1), field))) {
            throw new Refusal("The save file's \"" + field + "\" must give a row and a column inside the maze.");
        }
        return tiling.cell(pair.get(0), pair.get(1));
    }
}
