package clew.learn.testing;

import static java.util.Objects.requireNonNull;

import clew.learn.check.Spot;
import clew.shape.Direction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a program that prints its path as moves calls them. The reader needs a long path to tell {@code >} or a word
 * in another language from chance, so the names are learnt on one, for the short ones.
 *
 * @param label what stands before the moves, without its numbers
 * @param words whether a move is a word, and not one character
 */
record MoveNames(String label, boolean words, Map<String, Direction> ways) {
    private static final int MAX_TEXT = 60;
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern SIGN = Pattern.compile("[^\\s,'\"\\[\\]]");

    MoveNames {
        ways = Map.copyOf(ways);
        if (label.length() > MAX_TEXT
                || ways.size() > 4
                || ways.keySet().stream().anyMatch(name -> name.length() > MAX_TEXT)) {
            throw new IllegalArgumentException("No names of moves");
        }
    }

    /** Null unless one line has a name for each move of this right path, and each way has one name. */
    static @Nullable MoveNames of(ParsedOutput path) {
        String line = path.exampleLine();
        List<Spot> spots = path.spots;
        for (boolean words : List.of(true, false)) {
            List<String> names = names(line, words);
            Map<String, Direction> ways = new HashMap<>();
            boolean fits = names.size() == spots.size() - 1 && label(line).length() <= MAX_TEXT;
            for (int i = 0; fits && i < names.size(); i++) {
                Direction way = Direction.toward(
                        spots.get(i + 1).row() - spots.get(i).row(),
                        spots.get(i + 1).col() - spots.get(i).col());
                fits = ways.computeIfAbsent(names.get(i), name -> way) == way
                        && names.get(i).length() <= MAX_TEXT;
            }
            if (fits && ways.size() == Set.copyOf(ways.values()).size()) {
                return new MoveNames(label(line), words, ways);
            }
        }
        return null;
    }

    private static String label(String line) {
        return line.substring(0, line.lastIndexOf(':') + 1).replaceAll("[\\d\\s]", "");
    }

    private static List<String> names(String line, boolean words) {
        return (words ? WORD : SIGN)
                .matcher(line.substring(line.lastIndexOf(':') + 1))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    /** Where the last line of moves leads; empty if there is none. */
    List<Spot> cells(Transcript printed) {
        List<String> moves = TerminalText.uncoloured(printed.output())
                .lines()
                .filter(line -> label(line).equals(label))
                .map(line -> names(line, words))
                .filter(names -> !names.isEmpty() && ways.keySet().containsAll(names))
                .reduce(List.of(), (earlier, later) -> later);
        List<Spot> cells =
                new ArrayList<>(List.of(printed.maze().spot(printed.maze().start())));
        moves.forEach(name -> cells.add(cells.get(cells.size() - 1).step(requireNonNull(ways.get(name)))));
        return moves.isEmpty() ? List.of() : cells;
    }
}
