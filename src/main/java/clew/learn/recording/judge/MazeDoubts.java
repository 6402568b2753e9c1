package clew.learn.recording.judge;

import clew.format.reading.Legend;
import clew.format.reading.Role;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Mistake.Kind;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.OwnGrid;
import clew.shape.Grid;
import java.util.List;
import java.util.stream.Stream;

/** Signs that the maze which Clew read is not the one that the program means. */
record MazeDoubts(SearchContext run) {

    /** A start and a goal may be marked before a search begins. */
    private static final int SEEDED = 2;

    /** The doubts that prevent any verdict. */
    Stream<Doubt> aboutTheSearch(SolverGuess guess) {
        boolean weighs = guess.sure() && SolverGuess.usesHeap(guess.solvers().get(0));
        return Stream.of(new Doubt(weighs && hasOtherCosts(), "the grid has costs other than 1 to 9"));
    }

    /** The doubts that prevent calling the search right. */
    Stream<Doubt> aboutPraise() {
        return Stream.of(new Doubt(namesClosedGoal(), "the program's goal is no open cell of the maze"));
    }

    /** The doubts that prevent calling the search wrong. */
    Stream<Doubt> about(Mistake mistake, Hypothesis hypothesis) {
        OwnGrid grid = run.found().grid();
        String rival = grid == null ? "" : grid.rival();
        return Stream.of(
                new Doubt(!rival.isEmpty(), "the grid " + rival + " may hold walls or costs too"),
                new Doubt(
                        hasOtherGrounds(mistake, SolverGuess.usesHeap(hypothesis.solver())),
                        "the maze has symbols whose rules it does not know"),
                new Doubt(
                        grid != null && !run.isOpen(run.spot(run.main().first())),
                        "the search begins on what was read as a wall"),
                new Doubt(beginsWithMarks(), "some cells are marked as visited before the search begins"),
                new Doubt(
                        mistake.leavesOut(run) && mayEndAtItsGoal(mistake, hypothesis),
                        "it cannot tell which cell is the goal"),
                new Doubt(
                        mistake.leavesOut(run) && countsFromOne(hypothesis),
                        "the program seems to count rows and columns from 1"));
    }

    /**
     * Whether the program's goal variable names a wall or a cell outside the maze, while Clew's goal is only a default
     * or is that cell with its row and column swapped.
     */
    private boolean namesClosedGoal() {
        run.recording().seek(run.search().firstVisit());
        return run.layers().stream()
                .filter(layer -> layer.kind() == LayerKind.CELL && NameHints.isGoal(layer.name()))
                .flatMap(layer -> run.reader().read(layer).stream())
                .map(goal -> goal.items().get(0).spot())
                .anyMatch(goal -> !run.isOpen(goal) && (!run.found().goalKnown() || run.isGoal(goal.swapped())));
    }

    /** The symbols that are read as ground and are not all alike, leaving out the start's and those that the student chose. */
    private List<String> grounds() {
        OwnGrid grid = run.found().grid();
        return grid == null
                ? List.of()
                : run.found().legend().entries().stream()
                        .filter(entry -> entry.role() == Role.FLOOR || entry.role() == Role.COST)
                        .filter(entry -> entry.count() > 1
                                || !entry.symbol()
                                        .equals(grid.symbols().at(run.maze().start())))
                        .map(Legend.Symbol::symbol)
                        .filter(this::isGuessed)
                        .toList();
    }

    private boolean isGuessed(String symbol) {
        OwnGrid grid = run.found().grid();
        return grid != null
                && !grid.symbols().own(run.chosen().legend().roles()).containsKey(symbol);
    }

    private boolean hasOtherCosts() {
        List<String> numbers = grounds().stream()
                .filter(symbol -> symbol.matches("-?[\\d.]*\\d"))
                .toList();
        return numbers.size() > 1 && !numbers.stream().allMatch(Role.COST::suits);
    }

    /**
     * Whether the floor has kinds that the program may treat differently. Letters may be doors or heights. Numbers are
     * accepted as costs if the search has a heap and never avoids one.
     */
    private boolean hasOtherGrounds(Mistake mistake, boolean heap) {
        Kind kind = mistake.kind();
        boolean keepsOff = kind == Kind.OMISSION
                && mistake.fault().legal().stream().anyMatch(cell -> run.maze().terrain(cell) > 1);
        List<String> grounds = grounds();
        boolean costs = grounds.stream().allMatch(Role.COST::suits);
        List<String> walls = run.found().legend().symbols(Role.WALL);
        boolean numberedWalls = walls.stream().anyMatch(wall -> isGuessed(wall) && wall.matches("\\d+"));
        return (grounds.size() > 1 && !(costs && heap && !keepsOff))
                || (kind == Kind.TRESPASS && numberedWalls && (heap || walls.size() > 1));
    }

    private boolean beginsWithMarks() {
        run.recording().seek(run.search().firstVisit());
        return run.layers().stream()
                .filter(layer -> NameHints.isVisited(layer.name()))
                .anyMatch(layer -> (layer.form() instanceof VariableLayer.Rows
                                ? OwnGrid.read(layer, run.recording()).map(OwnGrid::unusual)
                                : run.reader()
                                        .read(layer)
                                        .filter(held -> layer.kind() == LayerKind.CELLS)
                                        .map(MazeDoubts::marked))
                        .filter(count -> count > SEEDED)
                        .isPresent());
    }

    private static int marked(Contents contents) {
        return (int) contents.items().stream()
                .filter(item -> !item.detail().equals(Value.FALSE))
                .count();
    }

    /**
     * Whether the seeming mistake may only be the search reaching a goal that Clew does not know of, where it stops or
     * turns back.
     */
    private boolean mayEndAtItsGoal(Mistake mistake, Hypothesis hypothesis) {
        return !run.found().goalKnown()
                && (mistake.kind() != Kind.OMISSION
                        || hypothesis.traversal().turns().stream()
                                .noneMatch(turn -> turn.goesOn() && turn.spot().equals(mistake.from())));
    }

    /** Row 0 and column 0 are all alike, and the search stays out of both. */
    private boolean countsFromOne(Hypothesis hypothesis) {
        OwnGrid grid = run.found().grid();
        Grid size = run.maze().grid();
        return grid != null
                && hypothesis.visits().stream()
                        .allMatch(
                                visit -> visit.spot().row() > 0 && visit.spot().col() > 0)
                && size.cells()
                        .filter(cell -> size.row(cell) == 0 || size.col(cell) == 0)
                        .noneMatch(run.maze()::isWall);
    }
}
