package clew.learn.predict.paste;

/**
 * What one student handed in.
 *
 * @param line of the paste, from 1
 * @param name the words that go with the link; empty if there are none
 * @param link empty for a line that has none
 */
public record HandIn(int line, String name, String link) {
    /** No browser could have opened a longer link on Clew. */
    public static final int LONGEST_LINK = 16_000;
}
