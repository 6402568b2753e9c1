package clew.learn.check.output;

import clew.learn.check.output.NameScanner.Token;
import clew.shape.Shape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for a word that stands where a node's name should. Only known names are read, so such a word would be passed
 * over, and the verdict would be on a run that the program never made.
 */
final class UnknownNames {
    /** @param inList whether it is on a line that was taken, and not on one like them */
    record Found(String word, int line, boolean inList) {}

    private static final char NAME = '\ue000'; // stands for a known name, and is no letter
    private static final String WORD = "\\p{L}[\\p{L}\\p{M}\\p{N}_]*+";
    private static final Pattern WORDS = Pattern.compile(WORD);
    private static final Pattern PARTS = Pattern.compile(WORD + "|\\d[\\d.]*+|[:" + NAME + "]");
    private static final List<Pattern> SEPARATORS = Stream.of(NameForms.ARROW, ",", ";", "\\|", "-")
            .map(Pattern::compile)
            .toList();
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    /** After a word, what makes it a label: "cost 5", "total cost: 5", "path = [". */
    private static final Pattern LABELS = Pattern.compile("[\\p{L} ]*+(?::|=(?!>)|\\[|-?\\d)");

    private static final Set<String> FILLERS =
            Set.of("none", "null", "nil", "end", "done", "path", "route", "to", "is", "and", "from");

    /** A form with more is a list, or prose. */
    private static final int MAX_PARTS = 24;

    /** Each word is compared with every name, so prose with more different words than this must not take longer. */
    private static final int MAX_COMPARED = 500;

    private final Lines lines;
    private final List<Token> tokens;
    private final List<String> names;
    private final Candidate taken;
    private final Map<String, Boolean> nearNames = new HashMap<>();
    private final String masked; // the output, with each known name written over
    private final BitSet takenLines = new BitSet();

    UnknownNames(Lines lines, List<Token> tokens, Shape graph, Candidate taken) {
        this.lines = lines;
        this.tokens = tokens;
        this.taken = taken;
        names = graph.cells().mapToObj(graph::name).toList();
        char[] text = lines.text.toCharArray();
        for (Token token : tokens) {
            Arrays.fill(text, token.start(), token.end(), ' ');
            text[token.start()] = NAME;
        }
        masked = new String(text);
        IntStream.range(0, taken.printed.size()).map(taken.printed::line).forEach(takenLines::set);
    }

    Optional<Found> first() {
        return number().or(this::inLists).or(this::onLikeLines);
    }

    /** The name that differs from the word by a slip or two, if one does. */
    Optional<String> nearest(String word) {
        String folded = NameScanner.fold(word);
        return names.stream()
                .filter(name -> isSlipOf(NameScanner.fold(name), folded))
                .min(Comparator.comparingInt(name -> distance(NameScanner.fold(name), folded)));
    }

    private static boolean isSlipOf(String name, String word) {
        return Math.abs(name.length() - word.length()) <= 2
                && (distance(name, word) <= Math.min(2, (name.length() + 1) / 4)
                        || Arrays.equals(
                                name.chars().sorted().toArray(),
                                word.chars().sorted().toArray()));
    }

    private Optional<Found> number() {
        return taken.printed.stream()
                .filter(spot -> spot.row() == NameForms.UNKNOWN)
                .findFirst()
                .flatMap(spot -> tokens.stream()
                        .filter(token -> token.start() == spot.col())
                        .findFirst())
                .map(token ->
                        new Found(lines.text.substring(token.start(), token.end()), lines.at(token.start()), true));
    }

    private Optional<Found> inLists() {
        Sequence printed = taken.printed;
        for (int from = 0, to = 1; from < printed.size(); from = to++) {
            while (!printed.opensList(to)) {
                to++;
            }
            Optional<Found> found = to - from > 1 || taken.isOneList()
                    ? inList(printed.line(from), printed.line(to - 1))
                    : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Found> inList(int firstLine, int lastLine) {
        int start = lines.start(firstLine > 1 && isWrapped(firstLine - 1) ? firstLine - 1 : firstLine);
        int end = lines.end(lastLine < lines.count() && isWrapped(lastLine) ? lastLine + 1 : lastLine);
        List<String> gaps = List.of(masked.substring(start, end).split(String.valueOf(NAME), -1));
        List<Pattern> separators = separators(gaps.subList(1, gaps.size() - 1));
        // A word that comes with most items, as "cost" may, is no name.
        Map<String, Long> counts = gaps.stream()
                .flatMap(gap -> WORDS.matcher(gap).results().map(MatchResult::group))
                .collect(Collectors.groupingBy(word -> word, Collectors.counting()));
        for (int i = 0, at = start; i < gaps.size(); at += gaps.get(i++).length() + 1) {
            String gap = gaps.get(i);
            List<MatchResult> odd = WORDS.matcher(gap)
                    .results()
                    .filter(word -> counts.getOrDefault(word.group(), 0L) < Math.max(2, gaps.size() / 2))
                    .filter(word -> !FILLERS.contains(NameScanner.fold(word.group()))
                            || names.stream().anyMatch(word.group()::equalsIgnoreCase))
                    .toList();
            if (odd.isEmpty()) {
                continue;
            }
            MatchResult first = odd.get(0);
            MatchResult last = odd.get(odd.size() - 1);
            if (i > 0 && follows(gap, first, separators)) {
                return Optional.of(new Found(first.group(), lines.at(at + first.start()), true));
            } else if (i + 1 < gaps.size() && precedes(gap, last, separators, i == 0)) {
                return Optional.of(new Found(last.group(), lines.at(at + last.start()), true));
            }
        }
        return Optional.empty();
    }

    private boolean isWrapped(int line) {
        String text = lines.get(line).stripTrailing();
        return Stream.of(",", ">", "→").anyMatch(text::endsWith);
    }

    /** What the list puts between its items; none if that is blanks alone. */
    private static List<Pattern> separators(List<String> gaps) {
        List<String> plain = gaps.stream().filter(LETTER.asPredicate().negate()).toList();
        List<String> between = plain.isEmpty() ? gaps : plain;
        return SEPARATORS.stream()
                .filter(sign -> gaps.isEmpty() || between.stream().anyMatch(sign.asPredicate()))
                .toList();
    }

    /** Whether the word is the item after the name that the gap follows. */
    private boolean follows(String gap, MatchResult word, List<Pattern> separators) {
        String before = gap.substring(0, word.start());
        boolean label = LABELS.matcher(gap).region(word.end(), gap.length()).lookingAt();
        if (separators.isEmpty()) {
            return before.isBlank() && (isNearName(word.group()) || (!label && isCasedAsName(word.group())));
        }
        return hasAny(before, separators) && !before.contains("]") && (!label || isNearName(word.group()));
    }

    /** Whether the word is the item before the name that the gap leads to. Before the start it is more likely a label. */
    private boolean precedes(String gap, MatchResult word, List<Pattern> separators, boolean leading) {
        String after = gap.substring(word.end());
        if (separators.isEmpty()) {
            return after.isBlank() && isNearName(word.group());
        }

        boolean label = after.startsWith(":") || after.contains("[");
        boolean quoted = after.startsWith("'") || after.startsWith("\"");
        return hasAny(after, separators)
                && (isNearName(word.group()) || (!label && (quoted || !leading || !taken.printsStartFirst())));
    }

    private static boolean hasAny(String text, List<Pattern> separators) {
        return separators.stream().anyMatch(sign -> sign.matcher(text).find());
    }

    /** Lines that differ from the taken ones only by another word in a name's place. */
    private Optional<Found> onLikeLines() {
        if (taken.isOneList() && taken.printed.size() > 1) {
            return Optional.empty();
        }
        List<List<String>> forms = takenLines.stream()
                .mapToObj(this::parts)
                .distinct()
                .limit(LineForms.MAX_PLACES)
                .toList();
        for (int line = takenLines.nextClearBit(1); line <= lines.count(); line = takenLines.nextClearBit(line + 1)) {
            List<String> parts = parts(line);
            boolean inRun = line > taken.printed.firstLine() && (line < taken.printed.lastLine() || !taken.reachesGoal);
            for (List<String> form : forms) {
                String word = inPlaceOfName(form, parts);
                if (!word.isEmpty() && isMeantAsName(word, inRun, form.stream().anyMatch(LETTER.asPredicate()))) {
                    return Optional.of(new Found(word, line, false));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Whether the word was meant as a node's name, and is no heading or remark. It must resemble a name, or show two of
     * three signs: it lies within the run, it is labelled like the names, and it has their letter case.
     *
     * @param inRun whether its line comes after the first name, and before the run is over
     * @param labelled whether its line has the words that the names' lines have
     */
    private boolean isMeantAsName(String word, boolean inRun, boolean labelled) {
        return isNearName(word)
                || (inRun && labelled)
                || ((inRun || labelled) && !FILLERS.contains(NameScanner.fold(word)) && isCasedAsName(word));
    }

    /** A line's words, names and colons, with "0" for each number. */
    private List<String> parts(int line) {
        return PARTS.matcher(masked)
                .region(lines.start(line), lines.end(line))
                .results()
                .limit(MAX_PARTS)
                .map(part -> Character.isDigit(part.group().charAt(0)) ? "0" : part.group())
                .toList();
    }

    /** The words that a line has where the form has a name, if the line is like it up to the next name; otherwise empty. */
    private String inPlaceOfName(List<String> form, List<String> parts) {
        String name = String.valueOf(NAME);
        for (int at = 0; at < form.size() && at < parts.size(); at++) {
            if (form.get(at).equals(name)) {
                List<String> rest = form.stream()
                        .skip(at + 1L)
                        .takeWhile(part -> !part.equals(name))
                        .toList();
                boolean endsLine = at + 1 + rest.size() == form.size();
                for (int end = at + 1; end <= Math.min(at + 3, parts.size() - rest.size()); end++) {
                    String words = asName(parts.subList(at, end));
                    if (!words.isEmpty()
                            && parts.subList(end, endsLine ? parts.size() : end + rest.size())
                                    .equals(rest)) {
                        return words;
                    }
                }
            }
            if (!form.get(at).equals(parts.get(at))) {
                break;
            }
        }
        return "";
    }

    /** The words among these parts, if they could be a name. Beside a known name, most words are only remarks on it. */
    private String asName(List<String> parts) {
        List<String> words = parts.stream().filter(LETTER.asPredicate()).toList();
        int known = parts.indexOf(String.valueOf(NAME));
        if (words.isEmpty() || words.size() != parts.size() - (known < 0 ? 0 : 1)) {
            return "";
        }
        boolean could = known < 0
                || isNearName(words.get(0))
                || (known == 0 && Character.isUpperCase(words.get(0).charAt(0)));
        return could ? String.join(" ", words) : "";
    }

    private boolean isNearName(String word) {
        return nearNames.size() < MAX_COMPARED
                ? nearNames.computeIfAbsent(word, this::resemblesName)
                : nearNames.getOrDefault(word, false);
    }

    /** Any single letter resembles a name of one letter. */
    private boolean resemblesName(String word) {
        return names.stream()
                .flatMap(name -> Stream.concat(Stream.of(name), Stream.of(name.split(" ", -1))))
                .anyMatch(name -> isSlipOf(NameScanner.fold(name), NameScanner.fold(word))
                        || (word.length() == 1 && name.length() == 1 && isCasedAlike(name, word)));
    }

    private boolean isCasedAsName(String word) {
        return names.stream()
                .anyMatch(name -> isCasedAlike(name, word) && (name.length() == 1) == (word.length() == 1));
    }

    private static boolean isCasedAlike(String name, String word) {
        return Character.getType(name.charAt(0)) == Character.getType(word.charAt(0));
    }

    /** Levenshtein's. */
    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, 1 + Math.min(row[j], diagonal));
            }
        }
        return row[b.length()];
    }
}
