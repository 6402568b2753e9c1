package clew.learn.testing;

import static java.util.Comparator.comparingInt;

import clew.Refusal;
import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.learn.check.output.Printout;
import clew.shape.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An output, read as the visits or as the path. */
final class ParsedOutput {
    private static final Pattern PATH_WORD = Pattern.compile("(?i)\\b(?:path|route|solution)\\b");
    private static final Pattern VISIT_WORD =
            Pattern.compile("(?i)visit|explor|expan|travers|pop|dequeu|current|order|remov");
    private static final Pattern FRONTIER_WORD = Pattern.compile(
            "(?i)push|\\badd|queu|stack|heap|frontier|neighbo|relax|updat|discover|parent|from\\W*+\\{");

    private static final Pattern TRYING_WORD = Pattern.compile("(?i)check|\\btry|consider|test|look");

    private static final Pattern OUTCOME_WORD = Pattern.compile("(?i)\\b(?:found|goal|solved|result|answer|dfs)\\b");
    private static final Pattern ARROW = Pattern.compile("[-=]>|→");

    private static final int LABEL = 80;

    final Judge judge;
    final List<Spot> spots;

    /** Why there can be no verdict; null if there can. */
    final @Nullable String doubt;

    private final String output;
    private final Coordinates coordinates;
    private final @Nullable Printout printout;

    ParsedOutput(String output, Judge judge, Coordinates coordinates, List<String> chosen) {
        this.output = output;
        this.judge = judge;
        this.coordinates = coordinates;
        Printout read = null;
        String unclear;
        try {
            read = Printout.read(output, judge, coordinates, chosen);
            unclear = read.doubt();
        } catch (Refusal noCells) {
            unclear = String.valueOf(noCells.getMessage());
        }
        printout = read;
        doubt = unclear;
        spots = read == null ? List.of() : read.spots();
    }

    private ParsedOutput(ParsedOutput read, List<Spot> cells) {
        output = read.output;
        judge = read.judge;
        coordinates = read.coordinates;
        printout = read.printout;
        doubt = null;
        spots = cells;
    }

    /** With the doubt settled in favour of these cells. */
    ParsedOutput as(List<Spot> cells) {
        return new ParsedOutput(this, cells);
    }

    Subject subject() {
        return judge.check().subject();
    }

    boolean isRight() {
        return doubt == null && fits();
    }

    /** Whether its cells are right, even if other cells of the output may be the ones meant. */
    boolean fits() {
        return (printout != null || doubt == null) && judge.accepts(spots);
    }

    /** Whether it goes back to an earlier cell, or on from one, as visits do and no path does. */
    boolean branches() {
        Set<Spot> earlier = new HashSet<>();
        for (int i = 0; i < spots.size(); i++) {
            List<Spot> around = around(spots.get(i));
            if (i > 0
                    && !spots.get(i).equals(spots.get(i - 1))
                    && (earlier.contains(spots.get(i))
                            || (!around.contains(spots.get(i - 1))
                                    && around.stream().anyMatch(earlier::contains)))) {
                return true;
            }
            earlier.add(spots.get(i));
        }
        return false;
    }

    private static List<Spot> around(Spot spot) {
        return Stream.of(Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
                .map(spot::step)
                .toList();
    }

    /** The other groups of lines, each read alone, the longest first. */
    Stream<ParsedOutput> others() {
        return options().stream()
                .filter(option -> !option.taken())
                .sorted(comparingInt(option -> -option.cells()))
                .limit(6)
                .map(option -> new ParsedOutput(output, judge, coordinates, List.of(option.id())));
    }

    private List<Printout.Option> options() {
        return printout == null ? List.of() : printout.options();
    }

    boolean isDrawing() {
        return printout != null && printout.isDrawing();
    }

    /** Whether it begins on a later line than the other's first, and ends no sooner than its last. */
    boolean follows(ParsedOutput other) {
        return !spots.isEmpty() && firstLine() > other.firstLine() && lastLine() >= other.lastLine();
    }

    private int firstLine() {
        return options().stream()
                .filter(Printout.Option::taken)
                .mapToInt(option -> Integer.parseInt(option.line()))
                .min()
                .orElse(0);
    }

    private int lastLine() {
        return printout == null ? 0 : printout.sources().max().orElse(0);
    }

    /** A line from the middle, since the first and the last cell may be on lines of their own. */
    String exampleLine() {
        return printout == null
                ? ""
                : printout.sources()
                        .skip(spots.size() / 2)
                        .mapToObj(printout.lines()::get)
                        .findFirst()
                        .orElse("");
    }

    boolean sharesLinesWith(ParsedOutput other) {
        return exampleLine().equals(other.exampleLine());
    }

    boolean isCalledPath() {
        return PATH_WORD.matcher(label()).find() && !VISIT_WORD.matcher(label()).find();
    }

    boolean hasArrows() {
        return ARROW.matcher(exampleLine()).find();
    }

    /** Whether no word, in any language, can be saying that these are visits. A line above with a number is no heading. */
    boolean isUnnamed() {
        String label = label();
        boolean above = printout != null && !printout.lines().get(firstLine()).startsWith(label);
        String words = above && label.chars().anyMatch(Character::isDigit) ? "" : label;
        return hasArrows()
                ? !VISIT_WORD.matcher(words).find()
                : OUTCOME_WORD.matcher(words).replaceAll("").codePoints().noneMatch(Character::isLetter);
    }

    /** Whether its words say that these cells are only found, waiting or tried. Cells that are tried come many times. */
    boolean isCalledFrontier() {
        boolean tried = TRYING_WORD.matcher(label()).find() && Set.copyOf(spots).size() < spots.size();
        return (tried || FRONTIER_WORD.matcher(label()).find())
                && !VISIT_WORD.matcher(label()).find();
    }

    /** The beginning of its first line, or the heading above if that has no word. */
    private String label() {
        int first = firstLine();
        if (printout == null || first == 0) {
            return "";
        }
        String line = printout.lines().get(first);
        boolean wordless = line.codePoints().limit(LABEL).noneMatch(Character::isLetter);
        String label = wordless && first > 1 ? printout.lines().get(first - 1) : line;
        return label.substring(0, Math.min(label.length(), LABEL));
    }
}
