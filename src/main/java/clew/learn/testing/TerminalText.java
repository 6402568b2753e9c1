package clew.learn.testing;

import clew.Excerpts;
import java.util.regex.Pattern;

/** Text for a terminal. */
public final class TerminalText {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;?]*+[a-zA-Z]");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]++");
    private static final int WIDTH = 79;

    private TerminalText() {}

    /** A program's text on one line of limited length, without whatever could steer a terminal. */
    public static String line(String text, int longest) {
        String seen = UNSEEN.matcher(uncoloured(text)).replaceAll(" ").strip();
        return Excerpts.within(seen, longest);
    }

    static String uncoloured(String text) {
        return COLOUR.matcher(text).replaceAll("");
    }

    /** Lines are not broken inside a cell such as (1, 2). */
    static String wrapped(String paragraph) {
        StringBuilder lines = new StringBuilder();
        int width = 0;
        for (String word : paragraph.split("(?<!\\d,) ", -1)) {
            boolean fits = width + 1 + word.length() <= WIDTH;
            lines.append(width == 0 ? "" : fits ? " " : "\n").append(word);
            width = (width > 0 && fits ? width + 1 : 0) + word.length();
        }
        return lines.toString();
    }

    static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
