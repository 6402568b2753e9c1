package clew.learn.recording.judge;

import clew.format.reading.Legend;
import clew.format.reading.Role;
import clew.learn.check.Cause;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Finding.Kind;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.Contents;
import clew.learn.recording.layer.Layer;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.Names;
import clew.learn.recording.search.Marks;
import clew.learn.recording.search.OwnGrid;
import clew.learn.recording.search.Search;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.Visits;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Signs that a program has rules or a maze that the checker does not know. Each reason completes "no verdict, since". */
record Doubts(Case run) {

    private static final Set<Cause> HEAP_BUGS = EnumSet.of(
            Cause.HEAP_BY_CELL, Cause.LARGEST_FIRST, Cause.COSTS_NOT_ADDED, Cause.COSTS_IGNORED, Cause.COST_NOT_UPDATED,
            Cause.STACK_FOR_QUEUE, Cause.HEURISTIC_ONLY, Cause.HEURISTIC_IGNORED, Cause.GOAL_TESTED_EARLY, Cause.VISITED_TWICE);
    private static final Pattern MINUS_ONE = Pattern.compile("[(\\[{,] ?-1 ?[,)}]|, ?-1]|\\(\\w+ ?- ?1, ?\\w+\\)|\\(\\w+, ?\\w+ ?- ?1\\)");
    private static final Pattern GREATEST = Pattern.compile("\\bmax\\([^()]*,");
    private static final Pattern THREE_INDEXES = Pattern.compile("\\w\\[[^\\[\\]]+]\\[[^\\[\\]]+]\\[[a-zA-Z]");

    /** A start and a goal may be marked before a search begins. */
    private static final int SEEDED = 2;

    /** Whether one of the usual bugs gives exactly this run. Other ways to count costs are no bugs. */
    static boolean isExplained(Report.Wrong wrong) {
        return wrong.causes().stream().anyMatch(HEAP_BUGS::contains);
    }

    private static Stream<String> when(boolean holds, String reason) {
        return holds ? Stream.of(reason) : Stream.empty();
    }

    /** These bar a verdict either way. */
    Optional<String> aboutTheSearch(SolverGuess guess) {
        return Stream.of(
                        when(hasSeveralStarts(), "the search runs from several cells at once"),
                        when(fillsRegions(), "the program fills one region after another, and has no goal"),
                        when(
                                guess.sure() && SolverGuess.usesHeap(guess.solvers().get(0)) && hasOtherCosts(),
                                "the grid has costs other than 1 to 9"))
                .flatMap(reasons -> reasons)
                .findFirst();
    }

    /** These bar only calling it wrong. */
    Optional<String> about(Finding finding, Attempt attempt, Moves moves) {
        Kind kind = finding.kind();
        if (kind == Kind.FAILURE) {
            return Optional.empty();
        }
        boolean leavesOut = kind == Kind.OMISSION || kind == Kind.EARLY_STOP || (kind == Kind.DISORDER && !run.main().drives());
        boolean heap = SolverGuess.usesHeap(attempt.solver());
        OwnGrid grid = run.found().grid();
        String rival = grid == null ? "" : grid.rival();
        return Stream.of(
                        when(keepsMoreThanCells(), "the search keeps more than a cell in each state, such as keys or a direction"),
                        when(!rival.isEmpty(), "the grid " + rival + " may hold walls or costs too"),
                        when(hasOtherGrounds(finding, heap), "the maze has symbols whose rules it does not know"),
                        when(!run.isOpen(run.spot(run.main().first())) && grid != null, "the search begins on what was read as a wall"),
                        when(beginsWithMarks(), "some cells are marked as visited before the search begins"),
                        when(leavesOut && deepens(attempt), "the program searches again and again from one start, as with a limit on depth"),
                        when(kind != Kind.TRESPASS && isMonotone(moves), "the program moves only down and right, and the checker goes all four ways"),
                        when(leavesOut && mayEndAtItsGoal(finding, attempt), "it cannot tell which cell is the goal"),
                        when(leavesOut && countsFromOne(attempt), "the program seems to count rows and columns from 1"),
                        when(kind == Kind.USUAL_DISORDER && heap && run.source().has(GREATEST), "its costs may not be sums, as the checker's are"),
                        when(kind == Kind.DISORDER && heap, "the order fits no costs or heuristic that it knows, and no usual bug"),
                        when(kind != Kind.TRESPASS && !heap && improves(), "the search comes back to a cell when it finds a shorter way"),
                        when(kind == Kind.TRESPASS && !run.main().drives() && marksWhatItTests(attempt), "the program marks cells before it tests them"),
                        when(kind != Kind.TRESPASS && entersStartTwice(finding, attempt), "the search goes on from its start a second time"))
                .flatMap(reasons -> reasons)
                .findFirst();
    }

    /** From both ends, from many cells, or through two frontiers by turns. */
    private boolean hasSeveralStarts() {
        Visits main = run.main();
        Spot first = main.first().pair().asWritten();
        return main.pushes().stream().filter(push -> push.step() < main.first().step()).count() > 1
                || run.search().candidates().stream()
                        .filter(other -> other.source() == main.source() && other.layer().kind() == main.layer().kind())
                        .map(other -> other.first().pair().asWritten())
                        .anyMatch(other -> Cells.distance(first, other) > (main.drives() ? 0 : 1));
    }

    private boolean fillsRegions() {
        Set<Spot> own = Set.copyOf(run.main().asWritten());
        return !run.found().goalKnown()
                && run.others().stream()
                        .anyMatch(other -> other.main().layer().equals(run.main().layer())
                                && !own.contains(other.main().first().pair().asWritten()));
    }

    /** The symbols that are read as ground and are not all alike, leaving out the start's. */
    private List<String> grounds() {
        OwnGrid grid = run.found().grid();
        return grid == null
                ? List.of()
                : run.found().legend().entries().stream()
                        .filter(entry -> entry.role() == Role.FLOOR || entry.role() == Role.COST)
                        .filter(entry -> entry.count() > 1 || !entry.symbol().equals(grid.symbols().at(run.maze().start())))
                        .map(Legend.Symbol::symbol)
                        .toList();
    }

    private boolean hasOtherCosts() {
        List<String> numbers = grounds().stream().filter(symbol -> symbol.matches("-?[\\d.]*\\d")).toList();
        return numbers.size() > 1 && !numbers.stream().allMatch(Role.COST::suits);
    }

    /** Letters may be doors or heights. Numbers that a search with a heap never avoids may all be costs. */
    private boolean hasOtherGrounds(Finding finding, boolean heap) {
        Kind kind = finding.kind();
        boolean keepsOff = kind == Kind.OMISSION && finding.fault().legal().stream().anyMatch(cell -> run.maze().terrain(cell) > 1);
        List<String> grounds = grounds();
        boolean costs = grounds.stream().allMatch(Role.COST::suits);
        List<String> walls = run.found().legend().symbols(Role.WALL);
        boolean numberedWalls = run.found().grid() != null && walls.stream().anyMatch(wall -> wall.matches("\\d+"));
        return (grounds.size() > 1 && !(costs && heap && !keepsOff))
                || (kind == Kind.TRESPASS && numberedWalls && (heap || walls.size() > 1));
    }

    private boolean keepsMoreThanCells() {
        return run.source().has(THREE_INDEXES)
                || run.search().marks().stream()
                        .flatMap(marks -> marks.layer().samples().stream())
                        .anyMatch(sample -> sample instanceof HeapObject keyed
                                && keyed.kind() != HeapObject.Kind.LIST
                                && keyed.history().stream()
                                        .limit(SEEDED)
                                        .anyMatch(change -> change instanceof Change.Put put
                                                && put.key() instanceof Value.Tuple
                                                && CellReader.exact(put.key()) == null));
    }

    private boolean beginsWithMarks() {
        run.recording().seek(run.search().firstVisit());
        return run.layers().stream()
                .filter(layer -> Names.isVisited(layer.name()))
                .anyMatch(layer -> (layer.form() instanceof Layer.Rows
                                ? OwnGrid.read(layer, run.recording()).map(OwnGrid::unusual)
                                : run.reader().read(layer).filter(held -> layer.kind() == LayerKind.CELLS).map(Doubts::marked))
                        .filter(count -> count > SEEDED)
                        .isPresent());
    }

    private static int marked(Contents contents) {
        return (int) contents.items().stream().filter(item -> !item.detail().equals(Value.FALSE)).count();
    }

    /** That is how the rat in a maze is usually set. A table of directions with a -1 in it meant to do more. */
    private boolean isMonotone(Moves moves) {
        return moves.goOnlyDownAndRight() && moves.ways().size() > 1 && !run.source().has(MINUS_ONE);
    }

    private boolean deepens(Attempt attempt) {
        Visits main = run.main();
        return attempt.solver() == Solver.DFS
                && run.others().stream()
                        .map(Search::main)
                        .anyMatch(other -> other.layer().equals(main.layer())
                                && other.first().pair().equals(main.first().pair())
                                && other.cells().size() != main.cells().size());
    }

    /** A search stops at its goal, or turns back there. */
    private boolean mayEndAtItsGoal(Finding finding, Attempt attempt) {
        return !run.found().goalKnown()
                && (finding.kind() != Kind.OMISSION
                        || attempt.walk().turns().stream().noneMatch(turn -> turn.goesOn() && turn.spot().equals(finding.from())));
    }

    /** Row 0 and column 0 are all alike, and the search stays out of both. */
    private boolean countsFromOne(Attempt attempt) {
        OwnGrid grid = run.found().grid();
        Grid size = run.maze().grid();
        return grid != null
                && attempt.visits().stream().allMatch(visit -> visit.spot().row() > 0 && visit.spot().col() > 0)
                && size.cells()
                        .filter(cell -> size.row(cell) == 0 || size.col(cell) == 0)
                        .noneMatch(run.maze()::isWall);
    }

    private boolean improves() {
        return run.search().marks().stream().anyMatch(Marks::improves);
    }

    private boolean marksWhatItTests(Attempt attempt) {
        List<Verdict.Visited> open = attempt.visits().stream().filter(visit -> run.isOpen(visit.spot())).toList();
        return run.main().layer().kind() != LayerKind.STACK
                && !Names.isQueue(run.main().layer().name())
                && new Attempt(attempt.walk(), open, attempt.solver(), attempt.problem()).isRight();
    }

    /** A start that was never marked upsets the order, but every cell is still reached once. */
    private boolean entersStartTwice(Finding finding, Attempt attempt) {
        List<Walk.Turn> turns = attempt.walk().turns();
        List<Walk.Turn> starts = turns.stream().filter(turn -> turn.spot().equals(run.start())).toList();
        return starts.size() == 2
                && starts.get(1).step() <= finding.fault().step()
                && turns.stream().map(Walk.Turn::spot).distinct().count() == turns.size() - 1;
    }
}
