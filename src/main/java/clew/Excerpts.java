package clew;

/** Shortens a text and ends it with an ellipsis. Lengths are in code points, so that no emoji is cut in half. */
public final class Excerpts {
    private Excerpts() {}

    /** The first {@code kept} characters, and an ellipsis if there are more. */
    public static String first(String text, int kept) {
        return isWithin(text, kept) ? text : text.substring(0, text.offsetByCodePoints(0, kept)) + "…";
    }

    /** At most {@code longest} characters, counting the ellipsis. */
    public static String within(String text, int longest) {
        return isWithin(text, longest) ? text : first(text, longest - 1);
    }

    private static boolean isWithin(String text, int length) {
        return text.length() <= length || text.codePointCount(0, text.length()) <= length;
    }
}
