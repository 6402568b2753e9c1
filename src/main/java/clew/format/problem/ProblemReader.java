package clew.format.problem;

import clew.Refusal;
import clew.format.legend.MatrixEvidence;
import clew.format.legend.SymbolGrid;
import clew.format.reading.Cell;
import clew.format.reading.Ends;
import clew.format.reading.Family;
import clew.format.reading.Legend;
import clew.format.reading.Quotes;
import clew.format.reading.Reading;
import clew.format.reading.Role;
import clew.format.text.KnownGrid;
import clew.maze.Item;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.Shape;
import clew.space.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes a maze of a problem's input. It guesses nothing: a symbol that the problem does not have is refused by name. */
public final class ProblemReader {
    private static final String CHOSEN = "your choice";
    private static final String STATED = "given in the text";

    private final ProblemLegend legend;
    private final KnownGrid text;
    private final SymbolGrid cells;
    private final Grid grid;
    private final List<String> notes = new ArrayList<>();

    /** Cells, which may be walls, with the end of a sentence that begins "The start is". */
    private record End(List<Integer> cells, String origin) {
        boolean isGiven() {
            return origin.equals(CHOSEN) || origin.equals(STATED);
        }
    }

    private ProblemReader(String input, ProblemLegend legend) {
        this.legend = legend;
        text = KnownGrid.in(
                input, legend.roles().keySet(), legend.takesBreaks(), "In this problem " + legend.words() + ".");
        cells = text.cells();
        grid = cells.grid();
    }

    public static ProblemInput read(String input, ProblemLegend legend, ChosenEnds chosen) {
        return new ProblemReader(input, legend).read(chosen);
    }

    /** A maze that was read by a grammar of its own keeps its walls and ends, and a save file its breaks. */
    public static ProblemInput adopt(Reading reading, ChosenEnds chosen) {
        Maze maze = reading.maze();
        List<Integer> starts =
                chosen.starts().isEmpty() ? maze.starts() : inside("start", chosen.starts(), maze.grid());
        List<Integer> goals = chosen.goals().isEmpty() ? maze.goals() : inside("goal", chosen.goals(), maze.grid());
        Maze used = maze.withEnds(open(starts, maze), open(goals, maze));
        Reading moved = reading(used, reading.family(), reading.ends(), reading.legend(), reading.remarks())
                .withSearch(reading.search());
        return new ProblemInput(
                moved, Optional.of(reading.rules().breaks()).filter(breaks -> breaks > 0), reading.remarks());
    }

    private static Reading reading(Maze maze, Family family, Ends ends, Legend legend, List<String> notes) {
        return new Reading(maze, family, List.of(), null, List.of(), null, ends, legend, notes, false);
    }

    private ProblemInput read(ChosenEnds chosen) {
        End start = end(Role.START, chosen.starts());
        End goal = end(Role.GOAL, chosen.goals());
        Maze ground = ground();
        Maze maze = ground.withEnds(open(start.cells, ground), open(goal.cells, ground));
        noteWalls("start", start, ground);
        noteWalls("goal", goal, ground);
        Optional<Integer> breaks = legend.takesBreaks() ? text.breaks().map(this::useful) : Optional.empty();
        notes.addAll(text.notes());
        Family family = MatrixEvidence.isMatrix(cells) ? Family.MATRIX : Family.GRID;
        Ends ends = new Ends(maze.starts(), start.origin, maze.goals(), goal.origin);
        Legend read = cells.legend(legend.roles());
        Reading reading = reading(maze, family, ends, read, notes);
        notes.add(0, "The grid has %d × %d cells.".formatted(grid.rows(), grid.cols()));
        if ((start.isGiven() || goal.isGiven())
                && maze.startCount() > 0
                && !maze.goals().isEmpty()) {
            notes.add(1, ends.sentence(maze));
        }
        return new ProblemInput(reading, breaks, List.copyOf(notes));
    }

    private Maze ground() {
        MazeBuilder builder = MazeBuilder.open(grid, Walls.BLOCK);
        cellsOf(Role.WALL).forEach(builder::block);
        Maze maze = builder.build(List.of(), List.of());
        Map<Integer, Item> items = new HashMap<>();
        legend.items()
                .forEach((symbol, item) -> cells.cellsOf(symbol)
                        .filter(cell -> !builder.isWall(cell))
                        .limit(Maze.MAX_ITEMS + 1)
                        .forEach(cell -> items.put(cell, item)));
        if (!items.isEmpty()) {
            maze = maze.withItems(items);
        }
        return legend.heights().isEmpty()
                ? maze
                : maze.withHeights(cell -> legend.heights().getOrDefault(cells.at(cell), 0));
    }

    private End end(Role role, List<Cell> chosen) {
        boolean isStart = role == Role.START;
        String name = isStart ? "start" : "goal";
        if (!chosen.isEmpty()) {
            return new End(inside(name, chosen, grid), CHOSEN);
        }
        boolean byPlace = legend.ends() == ProblemEnds.CORNERS || legend.ends() == ProblemEnds.STATED;
        if (!byPlace || cellsOf(role).findAny().isPresent()) {
            return new End(marked(role, name), Ends.MARKED);
        }
        Optional<Cell> stated = isStart ? text.start() : text.goal();
        if (legend.ends() == ProblemEnds.STATED
                && text.start().isEmpty()
                && text.goal().isEmpty()) {
            stated = text.twoCells().stream().skip(isStart ? 0 : 1).findFirst();
        }
        if (stated.isPresent()) {
            return new End(inside(name, List.of(stated.get()), grid), STATED);
        }
        String corner = isStart ? "the top left corner" : "the bottom right corner";
        if (legend.ends() == ProblemEnds.STATED) {
            notes.add("No %s was given, so it is %s. To give one, write %s = [row, column] after the grid."
                    .formatted(name, corner, name));
        }
        return new End(List.of(isStart ? 0 : grid.size() - 1), corner);
    }

    private List<Integer> marked(Role role, String name) {
        boolean one =
                role == Role.START ? legend.ends().hasRoute() : legend.ends().hasOneGoal();
        int most = one ? 1 : role == Role.START ? Maze.MAX_STARTS : Rules.MAX_GOALS_TO_VISIT;
        long count = cellsOf(role).count();
        if (count > most || (one && count == 0)) {
            List<String> symbols = legend.roles().keySet().stream()
                    .filter(symbol -> legend.roles().get(symbol) == role)
                    .sorted()
                    .toList();
            String mark = symbols.isEmpty() ? name : Quotes.symbols(symbols);
            throw new Refusal(
                    one
                            ? "This problem needs one %s for its %s, and the grid has %s."
                                    .formatted(mark, name, count == 0 ? "none" : count)
                            : "Clew takes at most %d cells with %s in this problem, and the grid has %d."
                                    .formatted(most, mark, count));
        }
        return cellsOf(role).boxed().toList();
    }

    private IntStream cellsOf(Role role) {
        Role[] roles = cells.symbols().stream().map(legend.roles()::get).toArray(Role[]::new);
        IntPredicate has = cell -> roles[cells.index(cell)] == role;
        return grid.cells().filter(has);
    }

    private static List<Integer> inside(String name, List<Cell> given, Grid grid) {
        for (Cell cell : given) {
            if (cell.in(grid) == Shape.NONE) {
                throw new Refusal("The %s (%d, %d) lies outside the grid, whose cells run from (0, 0) to %s."
                        .formatted(name, cell.row(), cell.col(), grid.name(grid.size() - 1)));
            }
        }
        return given.stream().map(cell -> cell.in(grid)).toList();
    }

    private static List<Integer> open(List<Integer> ends, Maze maze) {
        return ends.stream().filter(cell -> !maze.isWall(cell)).toList();
    }

    private void noteWalls(String name, End end, Maze maze) {
        end.cells.stream()
                .filter(maze::isWall)
                .findFirst()
                .ifPresent(cell -> notes.add("The " + name + ", " + grid.name(cell) + ", is blocked."));
    }

    /** A straight route breaks no more walls than it has moves, and each further break would be another layer of states. */
    private int useful(BigInteger breaks) {
        BigInteger useful = breaks.min(BigInteger.valueOf(grid.rows() + grid.cols() - 2L));
        notes.add("The text gives k = " + breaks
                + (useful.equals(breaks)
                        ? "."
                        : ", which is read as " + useful + ": no shortest route here can use more."));
        return useful.intValue();
    }
}
