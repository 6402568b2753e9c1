package clew.format.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a paste from a puzzle site into its inputs, without the statement before each and the output after it. */
final class SampleInputs {
    private static final int MOST = 10;
    private static final String LABEL_END = "[* ]{0,3}+(?:\\d{1,2}+)?+[* ]{0,3}+(?:[:：]\\*{0,2}+|$)";
    private static final Pattern INPUT = Pattern.compile("(?m)(?:Input|INPUT|\\binput|输入)" + LABEL_END);
    private static final Pattern OUTPUT = Pattern.compile("(?m)(?:Output|OUTPUT|\\boutput|Explanation|输出)" + LABEL_END);

    private static final Pattern COMMENTED = Pattern.compile("(?m)^ *+(//|[#*](?= )) *+Input");

    /** A judge's console prints each argument on the line below its name. */
    private static final Pattern VALUE_BELOW = Pattern.compile("(?im)^((?:k|" + StatedEnds.START + "|" + StatedEnds.GOAL
            + ")[a-z]{0,12}+ ?=) *+\\n *+(\\d++|\\[\\d++, ?\\d++]) *+$");

    private SampleInputs() {}

    /** In order, and last the whole text. What is cut from above an input leaves its line feeds, so lines keep their numbers. */
    static List<String> inputs(Source source) {
        String text = VALUE_BELOW.matcher(plain(uncommented(source.text()))).replaceAll("$1 $2\n");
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

    /** An example that was copied from above someone's solution has a comment's mark on every line. */
    private static String uncommented(String text) {
        Matcher mark = COMMENTED.matcher(text);
        return mark.find() ? text.replaceAll("(?m)^ *+" + Pattern.quote(mark.group(1)), "") : text;
    }

    /** Undoes what word processors, markup and source code do to quotes and brackets. */
    private static String plain(String text) {
        return text.replaceAll("[“”„]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("\\\\(?=[\"\\[\\]])|[\u200B\u2060]", "")
                .replace("&quot;", "\"")
                .replaceAll("list\\((\"[^\"\\n]*+\"|'[^'\\n]*+')\\)", "$1")
                .replace('，', ',');
    }
}
