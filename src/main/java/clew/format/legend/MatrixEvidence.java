package clew.format.legend;

import static clew.format.reading.Role.COST;
import static clew.format.reading.Role.FLOOR;
import static clew.format.reading.Role.WALL;

import clew.format.reading.Ones;
import clew.format.reading.Role;
import clew.shape.Grid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Proposes the roles of a matrix's numbers: two that are wall and floor, a lone one or two that mark the ends, or many
 * that are costs.
 */
public final class MatrixEvidence {
    private static final Pattern NUMBER = Pattern.compile("(?i)-?\\d{1,9}(\\.\\d{1,20})?|true|false");
    /** So many different digits are costs even beside a floor of 0. Fewer may be kinds of wall, or coins. */
    private static final int SURELY_COSTS = 6;

    private final Proposal legend;
    private final SymbolGrid grid;
    private final Optional<String> zero;
    private final Optional<String> one;

    MatrixEvidence(Proposal legend) {
        this.legend = legend;
        this.grid = legend.grid();
        this.zero = symbol(grid, 0);
        this.one = symbol(grid, 1);
    }

    public static boolean isNumber(String symbol) {
        return NUMBER.matcher(symbol).matches();
    }

    private static double value(String number) {
        if (Character.isLetter(number.charAt(0))) {
            return Boolean.parseBoolean(number) ? 1 : 0;
        }
        return Double.parseDouble(number);
    }

    /** The grid's symbol for this number. */
    static Optional<String> symbol(SymbolGrid grid, int value) {
        return grid.symbols().stream()
                .filter(symbol -> isNumber(symbol) && value(symbol) == value)
                .findFirst();
    }

    /** Whether it has 0 and 1 and no usual wall or floor, or else nothing but numbers and marks. */
    public static boolean isMatrix(SymbolGrid grid) {
        List<String> others =
                grid.symbols().stream().filter(symbol -> !isNumber(symbol)).toList();
        if (others.equals(grid.symbols())
                || others.contains(".")
                || others.stream().anyMatch(Convention.SOLID::has)) {
            return false;
        }
        Predicate<String> mark =
                symbol -> symbol.matches("(?i)[GEFB]") || (grid.count(symbol) == 1 && !symbol.isBlank());
        return (symbol(grid, 0).isPresent() && symbol(grid, 1).isPresent())
                || others.stream().allMatch(mark);
    }

    void propose(@Nullable Ones ones) {
        loneEnds();
        List<String> numbers = numbers(number -> true);
        if (numbers(number -> legend.is(number, WALL)).isEmpty()) {
            wall(numbers, ones).ifPresent(wall -> legend.give(WALL, wall));
        }
        List<String> walls = numbers(number -> legend.is(number, WALL));
        List<String> rest = numbers(number -> !walls.contains(number));
        if (rest.size() == 1 && (!walls.isEmpty() || value(rest.get(0)) < 2)) {
            legend.give(FLOOR, rest.get(0));
        } else if (!walls.isEmpty() || ones == Ones.WALL) {
            zero.ifPresent(floor -> legend.give(FLOOR, floor));
        }
        // The numbers are not taken as costs if they are just 1 and one other, which are likelier wall and floor, or if
        // a digit is already a wall.
        boolean doubtful =
                (numbers.size() == 2 && one.isPresent()) || walls.stream().anyMatch(COST::suits);
        if (!doubtful && (zero.stream().allMatch(walls::contains) || numbers.size() >= SURELY_COSTS)) {
            legend.give(COST, COST::suits);
        }
    }

    /** Those that mark no end, in ascending order. */
    private List<String> numbers(Predicate<String> wanted) {
        return grid.symbols().stream()
                .filter(symbol -> isNumber(symbol) && !legend.isEnd(symbol) && wanted.test(symbol))
                .sorted(Comparator.comparingDouble(MatrixEvidence::value))
                .toList();
    }

    /** Beside a wall and a floor, the lower of two lone numbers is the start, and the other or only one the goal. */
    private void loneEnds() {
        int repeated = numbers(number -> !legend.isLone(number)).size();
        List<String> lone = numbers(number -> legend.undecided(legend::isLone).contains(number)
                && value(number) != 0
                && (value(number) != 1 || repeated > 1));
        List<Role> missing = legend.missingEnds();
        boolean binary = numbers(number -> !lone.contains(number)).size() <= 2
                && zero.or(() -> one).isPresent();
        for (int i = 0; binary && lone.size() <= missing.size() && i < lone.size(); i++) {
            boolean inOrder = lone.size() == 2 || isAtTopLeft(lone.get(i));
            legend.give(missing.get(inOrder ? i : missing.size() - 1), lone.get(i));
        }
    }

    /** The corner, or the cell just inside it, is where people start. */
    private boolean isAtTopLeft(String lone) {
        Grid size = grid.grid();
        return size.size() > 9 && grid.cellsOf(lone).allMatch(cell -> size.row(cell) <= 1 && size.col(cell) <= 1);
    }

    private Optional<String> wall(List<String> numbers, @Nullable Ones ones) {
        List<String> undecided = legend.undecided(numbers::contains);
        if (numbers.size() == 2 && undecided.size() == 1) {
            return Optional.of(undecided.get(0));
        }
        if (ones == Ones.OPEN) {
            return zero;
        }
        boolean zerosAndOnes = undecided.stream().allMatch(number -> value(number) == 0 || value(number) == 1);
        if (one.filter(undecided::contains).isPresent() && (ones == Ones.WALL || zerosAndOnes)) {
            return one;
        }
        Optional<String> border =
                undecided.stream().filter(legend.shapes()::encloses).findFirst();
        if (border.isPresent() && numbers.size() > 1) {
            return border.filter(number -> value(number) != 0);
        }
        List<String> negative = numbers(number -> value(number) < 0);
        if (negative.size() == 1 && (numbers.size() == 2 || zero.isEmpty())) {
            return Optional.of(negative.get(0));
        }
        // In a matrix of 0 and one other digit, that digit plays the part of 1. A larger number does not, since it may
        // be a shade of grey, where 0 is black.
        return zero.filter(floor -> numbers.size() == 2)
                .map(floor -> numbers.get(1))
                .filter(COST::suits);
    }
}
