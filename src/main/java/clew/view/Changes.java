package clew.view;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * What turns one board into another, as board.js reads it.
 *
 * @param recolour "from to" if every cell of one state first takes another, as when a whole path becomes the route
 * @param cells groups of slots that take one look: "slot slot|state|classes|label;…"
 */
public record Changes(String recolour, String cells) {
    /** Up to this many changed cells are simply listed. */
    private static final int FEW = 16;

    public static Changes between(Board before, Board after) {
        int[] slots = differing(before, after);
        if (slots.length > FEW) {
            CellState from = before.look(slots[slots.length / 2]).state();
            CellState to = after.look(slots[slots.length / 2]).state();
            int[] rest = from == to ? slots : differing(before.recoloured(from, to), after);
            if (rest.length < slots.length) {
                return new Changes(from.id() + " " + to.id(), list(rest, after));
            }
        }
        return new Changes("", list(slots, after));
    }

    private static int[] differing(Board before, Board after) {
        IntStream.Builder slots = IntStream.builder();
        for (int slot = 0; slot < after.size(); slot++) {
            if (!after.sameAt(slot, before)) {
                slots.add(slot);
            }
        }
        return slots.build().toArray();
    }

    private static String list(int[] slots, Board board) {
        Map<String, StringJoiner> groups = new LinkedHashMap<>();
        for (int slot : slots) {
            Look look = board.look(slot);
            groups.computeIfAbsent(
                            look.state().id() + "|" + look.tokens(board.shape()) + "|" + look.label(),
                            key -> new StringJoiner(" "))
                    .add(Integer.toString(slot));
        }
        StringJoiner list = new StringJoiner(";");
        groups.forEach((look, members) -> list.add(members + "|" + look));
        return list.toString();
    }
}
