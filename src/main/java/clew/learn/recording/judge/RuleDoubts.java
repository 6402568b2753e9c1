package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Mistake.Kind;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.NameHints;
import clew.learn.recording.search.Marks;
import clew.learn.recording.search.OwnGrid;
import clew.learn.recording.search.RecordedSearch;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.Visits;
import clew.solve.catalogue.Solver;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Signs that a program has rules which the checker does not know. */
record RuleDoubts(SearchContext run) {

    private static final Pattern MINUS_ONE =
            Pattern.compile("[(\\[{,] ?-1 ?[,)}]|, ?-1]|\\(\\w+ ?- ?1, ?\\w+\\)|\\(\\w+, ?\\w+ ?- ?1\\)");
    private static final Pattern GREATEST = Pattern.compile("\\bmax\\([^()]*,");
    private static final Pattern THREE_INDEXES = Pattern.compile("\\w\\[[^\\[\\]]+]\\[[^\\[\\]]+]\\[[a-zA-Z]");
    private static final Pattern TESTS_PATH =
            Pattern.compile("(?i)\\bin \\w{0,20}path\\b ?([:)]|and|or)|path\\.contains");

    /** The doubts that prevent any verdict. */
    Stream<Doubt> aboutTheSearch() {
        return Stream.of(
                new Doubt(hasSeveralStarts(), "the search runs from several cells at once"),
                new Doubt(fillsRegions(), "the program fills one region after another, and has no goal"));
    }

    /** The doubts that prevent calling the search wrong. */
    Stream<Doubt> about(Mistake mistake, Hypothesis hypothesis, Moves moves) {
        Doubt states = new Doubt(
                keepsMoreThanCells(), "the search keeps more than a cell in each state, such as keys or a direction");
        Stream<Doubt> others = mistake.kind() == Kind.TRESPASS
                ? aboutTrespass(mistake, hypothesis)
                : aboutOrder(mistake, hypothesis, moves);
        return Stream.concat(Stream.of(states), others);
    }

    private Stream<Doubt> aboutTrespass(Mistake mistake, Hypothesis hypothesis) {
        Spot spot = mistake.fault().spot();
        return Stream.of(
                new Doubt(
                        spot != null && run.isWall(spot) && meansToEnterWalls(hypothesis.traversal()),
                        "the program may be allowed to pass through walls"),
                new Doubt(
                        !run.main().drives() && marksWhatItTests(hypothesis),
                        "the program marks cells before it tests them"));
    }

    private Stream<Doubt> aboutOrder(Mistake mistake, Hypothesis hypothesis, Moves moves) {
        boolean heap = SolverGuess.usesHeap(hypothesis.solver());
        boolean usual = mistake.kind() == Kind.USUAL_DISORDER;
        return Stream.of(
                new Doubt(
                        mistake.leavesOut(run) && deepens(hypothesis),
                        "the program searches again and again from one start, as with a limit on depth"),
                new Doubt(
                        isMonotone(moves), "the program moves only down and right, and the checker goes all four ways"),
                new Doubt(heap && usual && run.source().has(GREATEST), "the program's costs may not be sums"),
                new Doubt(
                        heap && mistake.kind() == Kind.DISORDER,
                        "the order fits no costs or heuristic that it knows, and no usual bug"),
                new Doubt(!heap && improves(), "the search comes back to a cell when it finds a shorter way"),
                new Doubt(
                        !heap && repeats(mistake, hypothesis) && barsOnlyItsPath(),
                        "the search keeps each path off itself, and marks no cell for good"),
                new Doubt(entersStartTwice(mistake, hypothesis), "the search goes on from its start a second time"));
    }

    /** It counts the walls that it passes, or has a line of its own for entering them. */
    private boolean meansToEnterWalls(Traversal traversal) {
        Map<Boolean, List<List<Integer>>> sites = traversal.moves().stream()
                .filter(Traversal.Move::kept)
                .collect(Collectors.partitioningBy(
                        move -> run.isWall(move.to()),
                        Collectors.mapping(move -> run.source().site(move.step()), Collectors.toList())));
        List<List<Integer>> intoWalls = sites.getOrDefault(true, List.of());
        List<List<Integer>> others = sites.getOrDefault(false, List.of());
        OwnGrid grid = run.found().grid();
        return (intoWalls.size() > 1 && !others.isEmpty() && Collections.disjoint(new HashSet<>(intoWalls), others))
                || (grid != null
                        && run.source()
                                .has(Pattern.compile("[-+]=? ?"
                                        + Pattern.quote(grid.layer().place().last()) + "\\["))
                        && run.search().marks().stream()
                                .noneMatch(marks -> marks.layer().equals(grid.layer())));
    }

    private static boolean repeats(Mistake mistake, Hypothesis hypothesis) {
        return hypothesis.visits().stream()
                .anyMatch(visit -> visit.step() < mistake.fault().step()
                        && visit.spot().equals(mistake.fault().spot()));
    }

    private boolean barsOnlyItsPath() {
        return run.recording().ending().isFinished() && run.source().has(TESTS_PATH);
    }

    /** From both ends, from many cells, or through two frontiers by turns. */
    private boolean hasSeveralStarts() {
        Visits main = run.main();
        Spot first = main.first().pair().asWritten();
        return main.pushes().stream()
                                .filter(push -> push.step() < main.first().step())
                                .count()
                        > 1
                || run.search().candidates().stream()
                        .filter(other -> other.source() == main.source()
                                && other.layer().kind() == main.layer().kind())
                        .map(other -> other.first().pair().asWritten())
                        .anyMatch(other -> Cells.distance(first, other) > (main.drives() ? 0 : 1));
    }

    private boolean fillsRegions() {
        Set<Spot> own = new HashSet<>(run.main().asWritten());
        return !run.found().goalKnown()
                && run.others().stream()
                        .anyMatch(
                                other -> other.main().layer().equals(run.main().layer())
                                        && !own.contains(
                                                other.main().first().pair().asWritten()));
    }

    private boolean keepsMoreThanCells() {
        return run.source().has(THREE_INDEXES)
                || run.search().marks().stream()
                        .flatMap(marks -> marks.layer().samples().stream())
                        .anyMatch(sample -> sample instanceof HeapObject keyed
                                && keyed.kind() != HeapObject.Kind.LIST
                                && keyed.history().stream()
                                        .limit(1)
                                        .anyMatch(change -> change instanceof Change.Put put
                                                && put.key() instanceof Value.Tuple
                                                && CellReader.exact(put.key()) == null));
    }

    /**
     * Whether the search means to move only down and right, as the "rat in a maze" exercise is usually set. A table of
     * directions with a -1 in it shows that it meant to do more.
     */
    private boolean isMonotone(Moves moves) {
        return moves.goOnlyDownAndRight()
                && moves.ways().size() > 1
                && !run.source().has(MINUS_ONE);
    }

    private boolean deepens(Hypothesis hypothesis) {
        Visits main = run.main();
        return hypothesis.solver() == Solver.DFS
                && run.others().stream()
                        .map(RecordedSearch::main)
                        .anyMatch(other -> other.layer().equals(main.layer())
                                && other.first().pair().equals(main.first().pair())
                                && other.cells().size() != main.cells().size());
    }

    private boolean improves() {
        return run.search().marks().stream().anyMatch(Marks::improves);
    }

    private boolean marksWhatItTests(Hypothesis hypothesis) {
        List<Verdict.Visited> open = hypothesis.visits().stream()
                .filter(visit -> run.isOpen(visit.spot()))
                .toList();
        return run.main().layer().kind() != LayerKind.STACK
                && !NameHints.isQueue(run.main().layer().name())
                && new Hypothesis(hypothesis.traversal(), open, hypothesis.solver(), hypothesis.space()).isRight();
    }

    /** A start that was never marked upsets the order, but every cell is still reached once. */
    private boolean entersStartTwice(Mistake mistake, Hypothesis hypothesis) {
        List<Traversal.Turn> turns = hypothesis.traversal().turns();
        List<Traversal.Turn> starts =
                turns.stream().filter(turn -> turn.spot().equals(run.start())).toList();
        return starts.size() == 2
                && starts.get(1).visit().since() <= mistake.fault().step()
                && turns.stream().map(Traversal.Turn::spot).distinct().count() == turns.size() - 1;
    }
}
