package clew.trace.listing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The shown part of a real source file: what stands between the comments {@code @begin} and {@code @end}, with the step
 * markers taken out. A kind of step belongs to the line that ends in the comment {@code @kind} or, failing that, to
 * the line before its {@code step("kind", …)} or {@code expand("kind", …)}.
 */
public record Listing(Language language, List<Line> lines) {
    private static final Pattern REGION = Pattern.compile("(?s)(?://|#) @begin\\n(.*?\\n)\\s*(?://|#) @end\\n");
    private static final Pattern TAGS = Pattern.compile("(?:\\s*(?://|#))?((?: @[a-z-]+)+)$");
    private static final Pattern CALL = Pattern.compile("\\s*(?:step|expand)\\(\"([a-z-]+)\".*\\);");
    private static final String CHANGED = "changed";

    /** A line is changed if it differs from the textbook's, which the marker {@code @changed} says. */
    public record Line(String text, List<String> kinds, boolean changed) {
        public Line(String text, List<String> kinds) {
            this(text, kinds, false);
        }
    }

    public static Listing parse(Language language, String source) {
        List<String> texts = new ArrayList<>();
        Map<String, Integer> lineOfKind = new LinkedHashMap<>();
        BitSet changed = new BitSet();
        for (String line : shown(source).lines().toList()) {
            Matcher call = CALL.matcher(line);
            Matcher tags = TAGS.matcher(line);
            if (call.matches()) {
                lineOfKind.putIfAbsent(call.group(1), lastStatement(texts));
            } else if (tags.find()) {
                for (String kind : tags.group(1).substring(2).split(" @", -1)) {
                    if (kind.equals(CHANGED)) {
                        changed.set(texts.size());
                    } else {
                        lineOfKind.put(kind, texts.size());
                    }
                }
                texts.add(line.substring(0, tags.start()));
            } else {
                texts.add(line);
            }
        }
        List<Line> lines = new ArrayList<>();
        for (String text : texts) {
            List<String> kinds = lineOfKind.keySet().stream()
                    .filter(kind -> lineOfKind.getOrDefault(kind, -1) == lines.size())
                    .toList();
            lines.add(new Line(language == Language.JAVA ? halveIndent(text) : text, kinds, changed.get(lines.size())));
        }
        return new Listing(language, List.copyOf(lines));
    }

    private static String shown(String source) {
        List<String> regions = REGION.matcher(source)
                .results()
                .map((MatchResult region) -> region.group(1).stripTrailing().stripIndent())
                .toList();
        return String.join("\n\n", regions);
    }

    private static int lastStatement(List<String> texts) {
        int line = texts.size() - 1;
        while (line > 0 && texts.get(line).strip().matches("}?")) {
            line--;
        }
        return line;
    }

    /** Java nests deeply, and the panel is narrow. */
    private static String halveIndent(String text) {
        return text.substring((text.length() - text.stripLeading().length()) / 2);
    }
}
