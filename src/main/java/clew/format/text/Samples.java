package clew.format.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a paste from a puzzle site into its inputs, without the statement before each and the output after it. */
final class Samples {
    private static final int MOST = 10;
    private static final String LABEL_END = "[* ]{0,3}+(?:\\d{1,2}+)?+[* ]{0,3}+(?:[:：]\\*{0,2}+|$)";
    private static final Pattern INPUT = Pattern.compile("(?m)(?:Input|INPUT|\\binput|输入)" + LABEL_END);
    private static final Pattern OUTPUT =
            Pattern.compile("(?m)(?:Output|OUTPUT|\\boutput|Explanation|输出)" + LABEL_END);

    private Samples() {}

    /** In order, and last the whole text. What is cut from above an input leaves its line feeds, so lines keep their numbers. */
    static List<String> inputs(Source source) {
        String text = plain(source.text());
        List<String> inputs = new ArrayList<>();
        Matcher input = INPUT.matcher(text);
        Matcher output = OUTPUT.matcher(text);
        int from = 0;
        for (int i = 0; i < MOST && from < text.length(); i++) {
            boolean more = output.find();
            int to = more ? output.start() : text.length();
            if (input.region(from, to).find()) {
                inputs.add(cut(text, input.end(), to));
            }
            if (from == 0 && more) {
                inputs.add(text.substring(0, to));
            }
            from = more ? output.end() : text.length();
        }
        inputs.add(text);
        return inputs;
    }

    private static String cut(String text, int from, int to) {
        long above = text.chars().limit(from).filter(symbol -> symbol == '\n').count();
        return "\n".repeat((int) above) + text.substring(from, to);
    }

    /** Undoes what word processors, Markdown and string literals do to quotes and brackets. */
    private static String plain(String text) {
        return text.replaceAll("[“”„]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("\\\\(?=[\"\\[\\]])|[\u200B\u2060]", "")
                .replace('，', ',');
    }
}
