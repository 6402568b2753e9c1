package clew.format.reading;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about a file. Where an option is null, Clew decides from the content. An option that does not
 * apply to the file's family is ignored.
 *
 * @param family the {@linkplain Family#id id} of the family to read it as
 * @param roles by symbol, overriding what Clew would conclude; a colour is #rrggbb in lower case
 * @param grid which of the text's grids to read, counted from 1
 * @param ends the start and goals that the user will put in place of the file's own
 * @param directed whether the edges of a list that does not say run one way only
 */
public record ReadOptions(
        @Nullable Ones ones,
        @Nullable String family,
        @Nullable Layout layout,
        Map<String, Role> roles,
        @Nullable Integer grid,
        List<Cell> ends,
        @Nullable Boolean directed) {
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, null, Map.of(), null, List.of(), null);

    public ReadOptions {
        family =
                family == null || family.isBlank() ? null : Family.parse(family).id();
    }

    /** Whether the user has said something that only a grid can mean. */
    public boolean describesGrid() {
        return ones != null || layout != null || grid != null || !roles.isEmpty();
    }

    public ReadOptions withFamily(@Nullable String family) {
        return new ReadOptions(ones, family, layout, roles, grid, ends, directed);
    }

    public ReadOptions withLayout(@Nullable Layout layout) {
        return new ReadOptions(ones, family, layout, roles, grid, ends, directed);
    }

    public ReadOptions withRole(String symbol, Role role) {
        Map<String, Role> more = new HashMap<>(roles);
        more.put(symbol, role);
        return withRoles(more);
    }

    public ReadOptions withRoles(Map<String, Role> roles) {
        return new ReadOptions(ones, family, layout, roles, grid, ends, directed);
    }
}
