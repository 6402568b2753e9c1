package clew.format.legend;

import static clew.format.reading.Role.FLOOR;
import static clew.format.reading.Role.GOAL;
import static clew.format.reading.Role.WALL;

import java.util.Comparator;
import java.util.List;

/** Proposes which symbols are the walls and the floor, in a grid that is no matrix of numbers. */
record GroundEvidence(Proposal legend) {

    void propose() {
        legend.give(WALL, Convention.SOLID::has);
        // Pen strokes that are read as a grid, and not as a line drawing, are blocks of wall.
        if (!legend.has(WALL) && repeated().stream().anyMatch(symbol -> symbol.matches("[|│┃║]"))) {
            legend.give(WALL, symbol -> symbol.matches("[-+|_\\u2500-\\u257F]"));
        }
        if (!legend.has(WALL)) {
            repeated().stream().filter(this::isBorder).limit(1).forEach(symbol -> legend.give(WALL, symbol));
        }
        List<String> empty = legend.undecided(symbol -> Convention.EMPTY.has(symbol) && !isLoneDot(symbol));
        // If the grid has only two usual floor symbols and no wall, one of them is probably the wall, so neither is
        // made floor here.
        if (legend.has(WALL) || empty.size() < 2 || repeated().size() > empty.size()) {
            legend.give(FLOOR, empty::contains);
        }
        if (!legend.has(FLOOR)) {
            repeated().stream()
                    .filter(symbol -> legend.has(WALL) ? !symbol.matches("[2-9*]") : Convention.HOLLOW.has(symbol))
                    .limit(1)
                    .forEach(symbol -> legend.give(FLOOR, symbol));
        }
        List<String> left = repeated();
        if (!legend.has(WALL) && legend.has(FLOOR) && left.size() == 1 && !isClewsOwn(left.get(0))) {
            legend.give(WALL, left.get(0));
        }
    }

    /** One dot on a floor of blanks may be the goal, as in Pacman. */
    private boolean isLoneDot(String symbol) {
        return !symbol.isBlank() && legend.isLone(symbol) && legend.grid().count(" ") > 1;
    }

    private boolean isBorder(String symbol) {
        List<String> others = legend.undecided(other -> !other.equals(symbol) && !legend.isLone(other));
        boolean usuallyFloor = Convention.EMPTY.has(symbol)
                ? !others.equals(List.of(" "))
                : Convention.HOLLOW.has(symbol) && others.stream().anyMatch(Convention.CROSSED::has);
        return !usuallyFloor
                && (legend.has(FLOOR) || !others.isEmpty())
                && legend.shapes().encloses(symbol);
    }

    /**
     * Whether the symbol is floor as Clew's own text writes it, even in a maze with no wall: a digit for terrain, or
     * stars that join the start to a goal.
     */
    private boolean isClewsOwn(String symbol) {
        List<String> marks = legend.undecided(mark -> mark.matches("(?i)[SG]"));
        return legend.grid().count(".") > 0
                && (symbol.matches("[2-9]")
                        || (symbol.equals("*")
                                && marks.size() == 2
                                && legend.shapes().joins(symbol, marks)));
    }

    /** Those without a role that occur more than once, the commonest first, but for letters that seem to be marks. */
    private List<String> repeated() {
        boolean hasGoal = legend.has(GOAL)
                || !legend.undecided(symbol -> legend.isLone(symbol) && Convention.GOAL.has(symbol))
                        .isEmpty();
        return legend.undecided(symbol -> !legend.isLone(symbol)).stream()
                .filter(symbol -> hasGoal || !new MarkEvidence(legend).isGoalLetter(symbol) || isCommonLetter(symbol))
                .filter(symbol -> !symbol.equalsIgnoreCase("S") || legend.grid().count(symbol) > 2)
                .sorted(Comparator.comparingInt(legend.grid()::count).reversed())
                .toList();
    }

    /** A letter on a quarter of the cells is no mark, unless it is Clew's own G. */
    private boolean isCommonLetter(String symbol) {
        int count = legend.grid().count(symbol);
        return !symbol.equalsIgnoreCase("G")
                && count > 3
                && 4 * count > legend.grid().grid().size();
    }
}
