package clew.learn.predict.paste;

import clew.Refusal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a paste from mail, chat or a spreadsheet. A name goes with a link only where the layout leaves no doubt. */
public final class HandIns {
    public static final String LIMIT = "1,000 links, in 5,000 lines and 2,000,000 characters";

    static final int MAX_LINKS = 1000;
    private static final int MAX_LINES = 5000;
    private static final int MAX_CHARACTERS = 2_000_000;

    /** Byte order marks, and the marks for breaks and direction that mail and chat put into long words. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\x{FEFF}\\x{AD}\\x{200B}\\x{200E}\\x{200F}\\x{2060}\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F]");

    /** A column's title, among the others of its row. */
    private static final Pattern HEADER = Pattern.compile(
            "(?i)^sep=|(?:^|, )(?:(?:student|full|first|last|review|predict)[ _])*+(?:name|link|url|student)s?(?:, |$)");

    /** What is left of a link that mail has wrapped: parameters, or a whole line of a packed maze. */
    private static final Pattern REST_OF_LINK = Pattern.compile(
            "[> ]*+((?=[\\w.,%+*&-]*+(?<=[a-z])=|[\\w.%-]{40}|=review|=[\\w.,%-]*+&)[\\w.,%+*&=-]++)(?![:/@(])(.*)");

    private static final Pattern INSIDE_ANSWERS = Pattern.compile("answers(?:=[\\d.]*+)?$");

    /**
     * The same for a link that is wrapped inside its answers. Words may follow on the line, unless its start could be
     * the number of a list item.
     */
    private static final Pattern REST_OF_ANSWERS = Pattern.compile(
            "[> ]*+((?:[=.]\\d|\\d++\\.\\d|(?=[\\d.]++(?:&|[>)]|$)))[\\d.]*+(?:&[\\w&=]*+)?)((?:[\\s>),!].*)?)");

    private static final Pattern NUMBER = Pattern.compile("[> ]*+\\d++\\.?");

    /** A line that is not blank. Its {@code texts} stand before, between and after its links. */
    private record Line(int number, List<String> links, List<String> texts) {
        boolean isBareLink() {
            return !links.isEmpty()
                    && texts.stream().allMatch(text -> StudentNames.of(text).isEmpty());
        }

        /**
         * Whether the line may be the name for a link on another line. A row of a table whose last cell is empty is
         * not: it is a student who has no link.
         */
        boolean isName() {
            String text = texts.get(0);
            return links.isEmpty() && ",;\t|".indexOf(text.charAt(text.length() - 1)) < 0;
        }
    }

    private HandIns() {}

    public static Paste read(String paste) {
        List<Line> lines = lines(paste);
        NavigableMap<Integer, String> senders = new TreeMap<>();
        for (Line line : lines) {
            if (line.links.isEmpty()) {
                Mail.sender(line.texts.get(0)).ifPresent(sender -> senders.put(line.number, sender));
            }
        }
        int mail = senders.isEmpty() ? Integer.MAX_VALUE : senders.firstKey();
        long leftOut = lines.stream()
                .filter(line -> line.number > mail && line.links.isEmpty() && !senders.containsKey(line.number))
                .count();
        List<Line> headers = lines.stream()
                .takeWhile(line -> line.links.isEmpty())
                .filter(line ->
                        HEADER.matcher(StudentNames.of(line.texts.get(0))).find())
                .toList();
        lines.removeAll(Set.copyOf(headers));
        Optional<Columns> columns =
                headers.stream().reduce((first, second) -> second).map(header -> Columns.of(header.texts.get(0)));
        return new Paste(Mail.signed(named(lines, columns), senders), (int) leftOut);
    }

    private static List<HandIn> named(List<Line> lines, Optional<Columns> columns) {
        boolean namesBelow = !lines.isEmpty()
                && lines.get(0).isBareLink()
                && lines.get(lines.size() - 1).isName();
        List<HandIn> handIns = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            Line line = lines.get(at++);
            Line next = at < lines.size() ? lines.get(at) : line;
            Line name = namesBelow ? next : line;
            Line linked = namesBelow ? line : next;
            if (name.isName() && linked.isBareLink()) {
                linked.links.forEach(
                        link -> handIns.add(new HandIn(linked.number, StudentNames.of(name.texts.get(0)), link)));
                at++;
            } else {
                // A link may hold the delimiter, so a dash stands in for it.
                Optional<String> titled = columns.flatMap(header -> header.nameIn(String.join("-", line.texts)));
                alone(line).forEach(one -> handIns.add(new HandIn(one.line(), titled.orElse(one.name()), one.link())));
            }
        }
        return handIns;
    }

    private static List<HandIn> alone(Line line) {
        List<String> texts = line.texts;
        if (line.links.size() <= 1) {
            String link = line.links.isEmpty() ? "" : line.links.get(0);
            return List.of(new HandIn(line.number, StudentNames.of(texts.toArray(String[]::new)), link));
        }
        boolean namesAfter = StudentNames.of(texts.get(0)).isEmpty()
                && !StudentNames.of(texts.get(texts.size() - 1)).isEmpty();
        List<String> names = (namesAfter ? texts.subList(1, texts.size()) : texts.subList(0, texts.size() - 1))
                .stream().map(StudentNames::of).toList();
        List<String> given = names.stream().filter(name -> !name.isEmpty()).toList();
        String onlyName = given.size() == 1 && given.get(0).equals(names.get(namesAfter ? names.size() - 1 : 0))
                ? given.get(0)
                : "";
        List<HandIn> handIns = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            handIns.add(new HandIn(line.number, onlyName.isEmpty() ? names.get(i) : onlyName, line.links.get(i)));
        }
        return handIns;
    }

    private static List<Line> lines(String paste) {
        require(paste.length() <= MAX_CHARACTERS);
        List<Line> lines = new ArrayList<>();
        int links = 0;
        for (Map.Entry<Integer, String> text : unwrapped(paste).entrySet()) {
            Line line = line(text.getKey(), text.getValue());
            links += line.links.size();
            require(links <= MAX_LINKS);
            lines.add(line);
        }
        return lines;
    }

    /** The lines that are not blank, by their numbers. One that goes on from the line above is joined to it. */
    private static Map<Integer, String> unwrapped(String paste) {
        Map<Integer, String> texts = new LinkedHashMap<>();
        Iterator<String> all = INVISIBLE
                .matcher(paste)
                .replaceAll("")
                .replace('\u00A0', ' ')
                .lines()
                .iterator();
        boolean insideLink = false;
        String below = all.hasNext() ? all.next() : null;
        for (int number = 1, filled = 0, last = 0, end = 0; below != null; number++) {
            String text = below;
            below = all.hasNext() ? all.next() : null;
            if (text.chars().allMatch(symbol -> " \t,;|\"->".indexOf(symbol) >= 0)) {
                continue;
            }
            require(++filled <= MAX_LINES);
            String above = texts.getOrDefault(last, "");
            boolean joinable = above.length() <= HandIn.LONGEST_LINK;
            boolean inAnswers = joinable
                    && insideLink
                    && number == end + 1
                    && INSIDE_ANSWERS.matcher(above).find()
                    && REST_OF_ANSWERS.matcher(text).matches()
                    && !(NUMBER.matcher(text).matches() && mayBeName(texts, above, below));
            end = number;
            Matcher rest = (inAnswers ? REST_OF_ANSWERS : REST_OF_LINK).matcher(text);
            if (joinable && insideLink && rest.matches() && PastedLink.in(text).isEmpty()) {
                texts.put(last, above + rest.group(1) + rest.group(2));
                insideLink = rest.group(2).isEmpty() && !text.endsWith("review");
                continue;
            }
            if (joinable && hasOpenQuote(text) && hasOpenQuote(above)) {
                texts.put(last, above + " " + text);
            } else {
                texts.put(number, text);
                last = number;
            }
            insideLink = endsInsideLink(text);
        }
        return texts;
    }

    /**
     * Whether a number alone on a line may be a student's number and not the rest of a link. It may be if a bare link
     * follows it, or if one precedes it in a paste that begins with a bare link.
     */
    private static boolean mayBeName(Map<Integer, String> texts, String above, @Nullable String below) {
        return (below != null && line(0, below).isBareLink())
                || (line(0, above).isBareLink()
                        && texts.values().stream()
                                .limit(2)
                                .dropWhile(text ->
                                        HEADER.matcher(StudentNames.of(text)).find())
                                .limit(1)
                                .anyMatch(text -> line(0, text).isBareLink()));
    }

    /** A spreadsheet quotes a cell that has a line break in it. */
    private static boolean hasOpenQuote(String text) {
        return text.chars().filter(symbol -> symbol == '"').count() % 2 == 1;
    }

    private static boolean endsInsideLink(String text) {
        if (text.endsWith("show=review") || text.endsWith(">")) {
            return false;
        }
        List<PastedLink> links = PastedLink.in(text);
        return !links.isEmpty() && links.get(links.size() - 1).end() == text.length();
    }

    private static Line line(int number, String text) {
        List<String> links = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        int end = 0;
        for (PastedLink link : PastedLink.in(text)) {
            String before = text.substring(Math.min(end, link.start()), link.start());
            // Mail and Markdown write a link twice: as its own text, and as its target.
            if (links.isEmpty() || !before.matches("[ |]?") || !link.address().equals(links.get(links.size() - 1))) {
                texts.add(before);
                links.add(link.address());
                require(links.size() <= MAX_LINKS);
            }
            end = link.end();
        }
        texts.add(text.substring(end));
        return new Line(number, links, texts);
    }

    private static void require(boolean withinLimit) {
        if (!withinLimit) {
            throw new Refusal("Clew scores up to " + LIMIT + ". Paste these in parts.");
        }
    }
}
