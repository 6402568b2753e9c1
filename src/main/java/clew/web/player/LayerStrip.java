package clew.web.player;

import java.util.List;
import java.util.Locale;

/**
 * The small copies of the maze at one step: one for each of a few layers that the search has reached.
 *
 * @param choice the id of what the large board shows
 * @param shown the same in words
 * @param from how many reached layers come before the first copy
 */
public record LayerStrip(List<Copy> copies, String choice, String shown, int reached, int from) {
    static final int SLOTS = 6;

    /** The last slot is kept for the current layer, so a page is one less. */
    static final int PAGE = SLOTS - 1;

    /** A layer's small copy. Its choice is the id that shows it large, and is empty in a slot that has no layer yet. */
    public record Copy(String choice, String name, int states, boolean current, String picture) {
        static final Copy NONE = new Copy("", "", 0, false, "");

        /** The name with a line for each of its parts, and without the word that the others would have to make room for. */
        public String label() {
            return (name.contains(";") ? name.replace("facing ", "") : name).replaceAll("; |, (?=layer)", "\n");
        }

        public String description() {
            return name + ": " + states + (states == 1 ? " state" : " states");
        }
    }

    public String count() {
        long more = reached
                - copies.stream().filter(copy -> !copy.equals(Copy.NONE)).count();
        return more > 0 ? String.format(Locale.ROOT, "%,d more", more) : reached + " reached";
    }

    public int earlier() {
        return Math.max(0, from - PAGE);
    }

    public int later() {
        return paged() && from + PAGE < reached ? from + PAGE : from;
    }

    public boolean paged() {
        return reached > SLOTS;
    }
}
