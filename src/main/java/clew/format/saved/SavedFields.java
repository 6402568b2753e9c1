package clew.format.saved;

import clew.Refusal;
import clew.maze.Maze;
import clew.shape.Grid;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.json.JsonMapper;

/** Reads the fields of a save file, and says what is wrong with them. */
final class SavedFields {
    private static final JsonMapper JSON = new JsonMapper();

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

    /** The same for the starts, of which there may be more than a maze has rows. */
    static final class StartList<T> extends ArrayList<T> {
        private static final long serialVersionUID = 1L;

        @Override
        public boolean add(T entry) {
            if (size() > Maze.MAX_STARTS) {
                throw new IllegalArgumentException("Too many entries");
            }
            return super.add(entry);
        }
    }

    private SavedFields() {}

    static <T> T parse(String json, Class<T> type) {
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

    static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw new Refusal("The save file lacks a value for \"" + field + "\".");
        }
        return value;
    }
}
