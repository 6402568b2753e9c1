package clew.view;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What turns one board into another, as board.js reads it.
 *
 * @param recolour "from to" if every cell of one state first takes another, as when a whole path becomes the route
 * @param cells groups of slots that take one look: "slot slot|state|classes|label;…". Each slot is written in base 36,
 *     as its distance from the one before. A graph's edges are listed in the same way, with "edge" for a state
 */
public record Changes(String recolour, String cells) {
    /** Up to this many changed cells are simply listed. */
    private static final int FEW = 16;

    public static Changes between(Board before, Board after) {
        int[] slots = differing(before, after);
        if (slots.length > FEW) {
            CellState from = before.look(slots[slots.length / 2]).state();
            CellState to = after.look(slots[slots.length / 2]).state();
            boolean masked = from == CellState.OUTSIDE || to == CellState.OUTSIDE;
            int[] rest = from == to || masked ? slots : differing(before.recoloured(from, to), after);
            if (rest.length < slots.length) {
                return new Changes(from.id() + " " + to.id(), list(rest, before, after));
            }
        }
        return new Changes("", list(slots, before, after));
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

    private static String list(int[] slots, Board before, Board after) {
        Map<CellView, List<Integer>> groups = new LinkedHashMap<>();
        for (int slot : slots) {
            add(groups, CellView.of(after.look(slot), after.shape()), slot);
        }
        List<String> edgesBefore = EdgeLooks.of(before);
        List<String> edges = EdgeLooks.of(after);
        IntStream.range(0, edges.size())
                .filter(edge -> !edges.get(edge).equals(edgesBefore.get(edge)))
                .forEach(edge -> add(groups, new CellView("edge", edges.get(edge), ""), edge));
        StringJoiner list = new StringJoiner(";");
        groups.forEach((look, members) ->
                list.add(String.join("|", gaps(members), look.state(), look.classes(), look.label())));
        return list.toString();
    }

    private static void add(Map<CellView, List<Integer>> groups, CellView look, int number) {
        groups.computeIfAbsent(look, key -> new ArrayList<>()).add(number);
    }

    private static String gaps(List<Integer> rising) {
        return IntStream.range(0, rising.size())
                .mapToObj(i -> Integer.toString(rising.get(i) - (i == 0 ? 0 : rising.get(i - 1)), 36))
                .collect(Collectors.joining(" "));
    }
}
