package clew.format.legend;

import static clew.format.reading.Role.COST;
import static clew.format.reading.Role.FLOOR;
import static clew.format.reading.Role.GOAL;
import static clew.format.reading.Role.ROUTE;
import static clew.format.reading.Role.START;
import static clew.format.reading.Role.WALL;

import clew.format.reading.Role;
import clew.maze.Maze;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Proposes the roles of what stands on the floor: the start, the goals, costs and a drawn route. */
record MarkEvidence(Proposal legend) {

    /** Those of the letters and signs that people usually take for them. */
    void usualEnds() {
        if (!legend.has(START)) {
            // S is taken as the start even if it occurs twice, so that the user is told that there can be only one.
            likeliest(Convention.START, symbol -> legend.isLone(symbol) || symbol.equalsIgnoreCase("S"))
                    .ifPresent(start -> legend.give(START, start));
        }
        // Where nothing else is the start, E and X are the entrance and the exit.
        List<String> doors = legend.undecided(symbol -> symbol.matches("(?i)[EX]") && legend.isLone(symbol));
        if (legend.missingEnds().size() == 2 && doors.size() == 2) {
            legend.give(START, symbol -> symbol.equalsIgnoreCase("E"));
        }
        if (!legend.has(GOAL)) {
            likeliest(Convention.GOAL, legend::isLone)
                    .or(() -> likeliest(Convention.GOAL, this::isGoalLetter))
                    .ifPresent(goal -> legend.give(GOAL, goal::equalsIgnoreCase));
        }
        // If the user has made S the goal or G the start, the other letter becomes the missing end. Otherwise a
        // displaced S or G is floor.
        List<String> displaced = legend.undecided(symbol -> symbol.matches("(?i)[SG]") && legend.isLone(symbol));
        boolean swapped =
                legend.grid().symbols().stream().anyMatch(symbol -> symbol.matches("(?i)[SG]") && legend.isEnd(symbol));
        if (swapped && displaced.size() == 1 && legend.missingEnds().size() == 1) {
            legend.give(legend.missingEnds().get(0), displaced.get(0));
        }
        legend.give(FLOOR, symbol -> symbol.matches("(?i)[SG]") && legend.isLone(symbol));
    }

    /** Whether it could mark several goals. */
    boolean isGoalLetter(String symbol) {
        return symbol.matches("(?i)[GEFB]") && legend.grid().count(symbol) <= Maze.MAX_GOALS;
    }

    private Optional<String> likeliest(Convention habit, Predicate<String> fits) {
        return legend.undecided(fits.and(habit::has)).stream().min(Comparator.comparingInt(habit::rank));
    }

    /**
     * Gives digits their roles. They are costs, except that two consecutive digits which occur once each are the start
     * and the goal if no end is marked.
     */
    void digits() {
        List<String> digits = legend.undecided(symbol -> symbol.matches("[0-9]")).stream()
                .sorted()
                .toList();
        boolean asClewWrites = ReadyLegend.TEXT.explains(legend.grid());
        String pair = String.join("", digits);
        boolean inSequence = (asClewWrites ? "123" : "0123456789").contains(pair) && pair.length() == 2;
        if (inSequence && legend.missingEnds().size() == 2 && digits.stream().allMatch(legend::isLone)) {
            legend.give(START, digits.get(0));
            legend.give(GOAL, digits.get(1));
            return;
        }
        // One digit in one cell marks a missing end, unless Clew itself could have written it as a cost.
        boolean mark = digits.size() == 1
                && legend.isLone(digits.get(0))
                && !legend.missingEnds().isEmpty()
                && (digits.contains("1") || !asClewWrites);
        if (!mark && !digits.contains("0")) {
            legend.give(COST, COST::suits);
        }
    }

    /** Symbols that occur once take the ends that are still missing, if there are just as many of them. */
    void loneEnds() {
        boolean matrix = MatrixEvidence.isMatrix(legend.grid());
        List<Role> missing = legend.missingEnds();
        List<String> lone = legend.undecided(symbol ->
                legend.isLone(symbol) && !symbol.matches("[ *]") && !(matrix && MatrixEvidence.isNumber(symbol)));
        for (int i = 0; lone.size() == missing.size() && i < lone.size(); i++) {
            legend.give(missing.get(i), lone.get(i));
        }
        if (!matrix) {
            legend.give(FLOOR, symbol -> Convention.EMPTY.has(symbol) && legend.isLone(symbol));
        }
    }

    /** Stars beside a wall are a route. So is any symbol that runs from the start to the goal in a thin line. */
    void routes() {
        List<String> ends =
                legend.grid().symbols().stream().filter(legend::isEnd).toList();
        // The test for a thin line costs a pass over the grid, so it is made only for the last symbol without a role.
        // With more left, the user is asked anyway.
        boolean ground = legend.has(WALL)
                && legend.has(FLOOR)
                && legend.undecided(symbol -> true).size() == 1;
        Predicate<String> line =
                symbol -> ground && !legend.isLone(symbol) && legend.shapes().isCorridors(symbol);
        legend.give(ROUTE, symbol -> Convention.TRAIL.has(symbol) && legend.has(WALL));
        legend.give(
                ROUTE,
                line.or(symbol -> Convention.TRAIL.has(symbol) && ReadyLegend.TEXT.explains(legend.grid()))
                        .and(symbol -> ends.size() == 2 && legend.shapes().joins(symbol, ends)));
    }
}
