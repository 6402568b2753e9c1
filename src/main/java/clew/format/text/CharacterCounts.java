package clew.format.text;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** How often each character occurs in some lines. */
final class CharacterCounts {
    private static final int LATIN = 256;

    private final Map<Integer, Integer> counts = new HashMap<>();
    private int total;

    CharacterCounts(List<Line> lines) {
        int[] latin = new int[LATIN]; // counted apart, as most cells are these and a map is slow
        for (Line line : lines) {
            total += line.length();
            for (int i = 0; i < line.length(); i++) {
                int symbol = line.at(i);
                if (symbol < LATIN) {
                    latin[symbol]++;
                } else {
                    counts.merge(symbol, 1, Integer::sum);
                }
            }
        }
        IntStream.range(0, LATIN)
                .filter(symbol -> latin[symbol] > 0)
                .forEach(symbol -> counts.put(symbol, latin[symbol]));
    }

    int total() {
        return total;
    }

    int count(IntPredicate wanted) {
        return counts.entrySet().stream()
                .filter(entry -> wanted.test(entry.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    int count(String symbols) {
        return count(symbol -> symbols.indexOf(symbol) >= 0);
    }

    /** From 0 to 1. */
    double share(IntPredicate wanted) {
        return total == 0 ? 0 : (double) count(wanted) / total;
    }

    /** Whether each symbol occurs twice on average, as in a grid and unlike in a sentence. */
    boolean repeats() {
        return total >= 2 * kinds();
    }

    int of(int symbol) {
        return counts.getOrDefault(symbol, 0);
    }

    int kinds() {
        return counts.size();
    }

    /** The commonest character that is none of these, or -1. */
    int commonestBut(String others) {
        return symbols()
                .filter(symbol -> others.indexOf(symbol) < 0)
                .findFirst()
                .orElse(-1);
    }

    /** The commonest first. */
    IntStream symbols() {
        return counts.keySet().stream()
                .sorted(Comparator.comparingInt(this::of).reversed().thenComparing(Comparator.naturalOrder()))
                .mapToInt(symbol -> symbol);
    }
}
