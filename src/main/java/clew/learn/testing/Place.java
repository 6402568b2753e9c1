package clew.learn.testing;

import static java.util.Objects.requireNonNull;

import clew.learn.check.Judge;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where in its output a program puts the visits, or the path. It is found on a maze that leaves no doubt, and settles
 * a tiny one, where a title, a parent or a frontier can look like either.
 *
 * @param lead what stands before the first number of those lines
 * @param above how many lists or blocks like it stand above a last one, such as a title or the visits
 * @param skip how many numbers of a line come before the cells
 * @param turned whether the column comes first
 * @param addsStart whether the start is on a line of another kind
 * @param addsGoal the same for the goal
 */
record Place(String lead, Spread spread, int above, int skip, boolean turned, boolean addsStart, boolean addsGoal) {
    private static final int MAX_LEAD = 80;
    private static final int MAX_SKIP = 3;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}+");
    private static final Pattern VARIES = Pattern.compile("[\\s()\\]]++");

    /** A list is one line, and a block is lines in a row with a cell on each. */
    enum Spread {
        EVERY_LINE,
        FIRST_LIST,
        LAST_LIST,
        FIRST_BLOCK,
        LAST_BLOCK;

        boolean isList() {
            return this == FIRST_LIST || this == LAST_LIST;
        }

        boolean isLast() {
            return this == LAST_LIST || this == LAST_BLOCK;
        }
    }

    Place {
        requireNonNull(spread);
        if (lead.length() > MAX_LEAD || above < 0 || skip < 0 || skip > MAX_SKIP) {
            throw new IllegalArgumentException("No place");
        }
    }

    /** One that gives exactly the cells that were read, if there is any. */
    static @Nullable Place of(ParsedOutput answer, Transcript printed) {
        String lead = lead(answer.exampleLine());
        List<Spot> spots = answer.spots;
        List<Spread> spreads = answer.subject() == Subject.VISITS
                ? List.of(Spread.values())
                : List.of(Spread.EVERY_LINE, Spread.LAST_LIST, Spread.LAST_BLOCK);
        for (Spread spread : spreads) {
            List<List<String>> groups = groups(printed.output(), lead, spread);
            int above = spread.isLast() ? Math.max(0, groups.size() - 1) : 0;
            for (int way = 0; way < 2 * (MAX_SKIP + 1); way++) {
                Place bare = new Place(lead, spread, above, way / 2, way % 2 == 1, false, false);
                List<Spot> cells = bare.cells(groups);
                int from = cells.size() < spots.size() - 2 || cells.isEmpty()
                        ? -1
                        : Collections.indexOfSubList(spots, cells);
                int after = spots.size() - from - cells.size();
                if ((from == 0 || from == 1) && after <= 1) {
                    return new Place(lead, spread, above, bare.skip, bare.turned, from == 1, after == 1);
                }
            }
        }
        return null;
    }

    private static String lead(String line) {
        Matcher number = NUMBER.matcher(line);
        String before = line.substring(0, number.find() ? number.start() : line.length());
        String lead = VARIES.matcher(before).replaceAll("");
        return TerminalText.line(lead, MAX_LEAD / 2);
    }

    private static List<List<String>> groups(String output, String lead, Spread spread) {
        List<List<String>> groups = new ArrayList<>();
        boolean open = false;
        for (String line : TerminalText.uncoloured(output).lines().toList()) {
            boolean fits = lead(line).equals(lead) && !line.isBlank();
            if (fits && !open) {
                groups.add(new ArrayList<>());
            }
            if (fits) {
                groups.get(groups.size() - 1).add(line);
            }
            open = spread == Spread.EVERY_LINE ? open || fits : fits && !spread.isList();
        }
        return groups;
    }

    private List<Spot> cells(List<List<String>> groups) {
        int index = spread.isLast() ? Math.max(above, groups.size() - 1) : 0;
        List<Spot> cells = new ArrayList<>();
        for (String line : index < groups.size() ? groups.get(index) : List.<String>of()) {
            int[] numbers = NUMBER.matcher(line)
                    .results()
                    .skip(skip)
                    .limit(spread.isList() ? Long.MAX_VALUE : 2)
                    .mapToInt(number -> Integer.parseInt(number.group()))
                    .toArray();
            for (int i = 0; i + 1 < numbers.length; i += 2) {
                cells.add(new Spot(numbers[turned ? i + 1 : i], numbers[turned ? i : i + 1]));
            }
        }
        return cells;
    }

    /** Whether every answer prints at least one cell in this place, so that an empty place means no answer. */
    boolean isNeverEmpty() {
        return above == 0 && !addsStart;
    }

    /** The cells that stand there in another output; empty if there are none. */
    List<Spot> cells(Transcript printed) {
        List<Spot> cells = cells(groups(printed.output(), lead, spread));
        Sketch maze = printed.maze();
        if (addsStart && !cells.isEmpty()) {
            cells.add(0, maze.spot(maze.start()));
        }
        return cells;
    }

    /** The same, with the goal that a later line names, if that makes them right. */
    List<Spot> cells(Transcript printed, Judge judge) {
        List<Spot> cells = cells(printed);
        List<Spot> whole = new ArrayList<>(cells);
        whole.add(printed.maze().spot(printed.maze().goal()));
        return addsGoal && judge.accepts(whole) ? whole : cells;
    }
}
