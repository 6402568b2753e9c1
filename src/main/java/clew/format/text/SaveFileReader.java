package clew.format.text;

import clew.format.reading.Reading;
import clew.format.saved.SaveFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds Clew's own JSON in a text. */
final class SaveFileReader {
    private static final Pattern OBJECT = Pattern.compile("^[ \\t]*+\\{\\s*+\"[^\"\\n]*+\"\\s*+:", Pattern.MULTILINE);

    private SaveFileReader() {}

    static boolean recognises(Source source) {
        return source.text().contains("\"clew-maze\"");
    }

    static Reading read(Source source) {
        String text = source.text();
        Matcher object = OBJECT.matcher(text);
        int from = object.find() ? object.start() : 0;
        int to = text.lastIndexOf('}') > from ? text.lastIndexOf('}') + 1 : text.length();
        // Any title above the JSON is replaced by as many empty lines, so that a refusal still names the right line.
        return SaveFile.read("\n".repeat((int) text.substring(0, from).lines().count()) + text.substring(from, to));
    }
}
