package clew.format.legend;

import clew.format.reading.Cell;
import clew.format.reading.Quotes;
import clew.format.reading.Role;
import clew.maze.Maze;
import clew.shape.Grid;
import clew.shape.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** People write a wall as 1 or as 0. Clew takes it to be 1, but asks where the matrix itself speaks against that. */
public record OnesQuestion(SymbolGrid grid, Map<String, Role> roles, String zero, String one) {

    /**
     * Empty unless 1 was taken for the wall and 0 for the floor, though nobody said so.
     *
     * @param stated the symbols whose roles the user or the file gave
     */
    public static Optional<OnesQuestion> about(SymbolGrid grid, Map<String, Role> roles, Set<String> stated) {
        return MatrixEvidence.symbol(grid, 1)
                .filter(one -> roles.get(one) == Role.WALL && !stated.contains(one))
                .flatMap(one -> MatrixEvidence.symbol(grid, 0)
                        .filter(zero -> roles.get(zero) == Role.FLOOR && !stated.contains(zero))
                        .map(zero -> new OnesQuestion(grid, roles, zero, one)));
    }

    /**
     * The symbol for 1, if the text's own start and goal stand on it however they are counted. That makes it the floor.
     *
     * @param ends every cell that they could be
     */
    public static Optional<String> floorUnder(List<Cell> ends, SymbolGrid grid) {
        return MatrixEvidence.symbol(grid, 1)
                .filter(one -> !ends.isEmpty()
                        && ends.stream()
                                .allMatch(end -> grid.at(end.in(grid.grid())).equals(one)))
                .filter(one -> !new SymbolPatterns(grid).isMostOfBorder(one));
    }

    /**
     * Asks if the ends that lines of the file name stand on ones.
     *
     * @param fit whether some way of counting puts them on open cells
     */
    public void askIfOnOnes(List<Cell> ends, boolean fit) {
        if (!ends.isEmpty()
                && (fit
                        ? ends.stream().allMatch(this::isOne) && !new SymbolPatterns(grid).isMostOfBorder(one)
                        : ends.size() == 2)) {
            throw ask(
                    "The start or goal that the text names is on " + Quotes.symbol(one) + ", which is usually a wall.");
        }
    }

    /**
     * Asks where the ones look like corridors, or join the corners.
     *
     * @param maze as read with 1 for a wall
     * @param ends those that the user or the file names, which settle it by standing on 0
     * @return a note, if letters mark the ends and only the other reading joins them
     */
    public Optional<String> askIfDoubtful(Maze maze, List<Cell> ends) {
        SymbolPatterns shapes = new SymbolPatterns(grid);
        Grid size = grid.grid();
        List<String> marks =
                grid.symbols().stream().filter(new Proposal(grid, roles)::isEnd).toList();
        boolean large = Math.min(size.rows(), size.cols()) >= 7 && 3 * grid.count(one) >= size.size();
        boolean marked = marks.size() == 2 && grid.count(one) > 4;
        if ((large || marked) && shapes.encloses(zero) && shapes.isCorridors(one) && shapes.joins(one, marks)) {
            throw ask(
                    Quotes.symbol(one) + " is usually a wall, but here " + Quotes.symbol(zero) + " forms the border.");
        }
        int goal = maze.goals().get(0);
        int from = roles.containsValue(Role.START) ? maze.start() : 0;
        int to = roles.containsValue(Role.GOAL) ? goal : size.size() - 1;
        if (!ends.stream().allMatch(this::isOne)
                || grid.at(from).equals(zero)
                || grid.at(to).equals(zero)) {
            return Optional.empty();
        }
        // An outer wall of ones joins the corners too. That is no reason for doubt if a route over zeros lies inside
        // it.
        boolean solved =
                (!marks.isEmpty() || shapes.isMostOfBorder(one)) && shapes.leadsAround(one, maze.start(), goal);
        if (solved || !shapes.leadsAround(zero, from, to)) {
            return Optional.empty();
        }
        String route = " a route only if " + Quotes.symbol(one) + " is floor.";
        if (marks.stream().allMatch(MatrixEvidence::isNumber)) {
            throw ask(
                    marks.isEmpty()
                            ? "Both corners are " + Quotes.symbol(one) + ", and they are joined by" + route
                            : "There is" + route);
        }
        return Optional.of("There is" + route + " Check that it is meant as the wall.");
    }

    private boolean isOne(Cell end) {
        int cell = end.in(grid.grid());
        return cell != Shape.NONE && grid.at(cell).equals(one);
    }

    private UnclearLegend ask(String why) {
        Map<String, Role> rest = new HashMap<>(roles);
        rest.keySet().removeAll(List.of(zero, one));
        return new UnclearLegend(
                why + " Which is the wall, " + Quotes.symbol(zero) + " or " + Quotes.symbol(one) + "?",
                "ones=open or ones=wall",
                grid,
                grid.legend(rest));
    }
}
