package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Change;
import clew.learn.recording.heap.HeapObject;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Finding.Kind;
import clew.learn.recording.layer.CellReader;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.Names;
import clew.learn.recording.search.Marks;
import clew.learn.recording.search.OwnGrid;
import clew.learn.recording.search.Search;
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
record RuleDoubts(Case run) {

    private static final Pattern MINUS_ONE =
            Pattern.compile("[(\\[{,] ?-1 ?[,)}]|, ?-1]|\\(\\w+ ?- ?1, ?\\w+\\)|\\(\\w+, ?\\w+ ?- ?1\\)");
    private static final Pattern GREATEST = Pattern.compile("\\bmax\\([^()]*,");
    private static final Pattern THREE_INDEXES = Pattern.compile("\\w\\[[^\\[\\]]+]\\[[^\\[\\]]+]\\[[a-zA-Z]");
    private static final Pattern TESTS_PATH =
            Pattern.compile("(?i)\\bin \\w{0,20}path\\b ?([:)]|and|or)|path\\.contains");

    /** These bar a verdict either way. */
    Stream<Doubt> aboutTheSearch() {
        return Stream.of(
                new Doubt(hasSeveralStarts(), "the search runs from several cells at once"),
                new Doubt(fillsRegions(), "the program fills one region after another, and has no goal"));
    }

    /** These bar calling it wrong. */
    Stream<Doubt> about(Finding finding, Attempt attempt, Moves moves) {
        Doubt states = new Doubt(
                keepsMoreThanCells(), "the search keeps more than a cell in each state, such as keys or a direction");
        Stream<Doubt> others =
                finding.kind() == Kind.TRESPASS ? aboutTrespass(finding, attempt) : aboutOrder(finding, attempt, moves);
        return Stream.concat(Stream.of(states), others);
    }

    private Stream<Doubt> aboutTrespass(Finding finding, Attempt attempt) {
        Spot spot = finding.fault().spot();
        return Stream.of(
                new Doubt(
                        spot != null && run.isWall(spot) && meansToEnterWalls(attempt.walk()),
                        "the program may be allowed to pass through walls"),
                new Doubt(
                        !run.main().drives() && marksWhatItTests(attempt),
                        "the program marks cells before it tests them"));
    }

    private Stream<Doubt> aboutOrder(Finding finding, Attempt attempt, Moves moves) {
        boolean heap = SolverGuess.usesHeap(attempt.solver());
        boolean usual = finding.kind() == Kind.USUAL_DISORDER;
        return Stream.of(
                new Doubt(
                        finding.leavesOut(run) && deepens(attempt),
                        "the program searches again and again from one start, as with a limit on depth"),
                new Doubt(
                        isMonotone(moves), "the program moves only down and right, and the checker goes all four ways"),
                new Doubt(heap && usual && run.source().has(GREATEST), "the program's costs may not be sums"),
                new Doubt(
                        heap && finding.kind() == Kind.DISORDER,
                        "the order fits no costs or heuristic that it knows, and no usual bug"),
                new Doubt(!heap && improves(), "the search comes back to a cell when it finds a shorter way"),
                new Doubt(
                        !heap && repeats(finding, attempt) && barsOnlyItsPath(),
                        "the search keeps each path off itself, and marks no cell for good"),
                new Doubt(entersStartTwice(finding, attempt), "the search goes on from its start a second time"));
    }

    /** It counts the walls that it passes, or has a line of its own for entering them. */
    private boolean meansToEnterWalls(Walk walk) {
        Map<Boolean, List<List<Integer>>> sites = walk.moves().stream()
                .filter(Walk.Move::kept)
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

    private static boolean repeats(Finding finding, Attempt attempt) {
        return attempt.visits().stream()
                .anyMatch(visit -> visit.step() < finding.fault().step()
                        && visit.spot().equals(finding.fault().spot()));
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

    /** That is how the rat in a maze is usually set. A table of directions with a -1 in it meant to do more. */
    private boolean isMonotone(Moves moves) {
        return moves.goOnlyDownAndRight()
                && moves.ways().size() > 1
                && !run.source().has(MINUS_ONE);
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

    private boolean improves() {
        return run.search().marks().stream().anyMatch(Marks::improves);
    }

    private boolean marksWhatItTests(Attempt attempt) {
        List<Verdict.Visited> open = attempt.visits().stream()
                .filter(visit -> run.isOpen(visit.spot()))
                .toList();
        return run.main().layer().kind() != LayerKind.STACK
                && !Names.isQueue(run.main().layer().name())
                && new Attempt(attempt.walk(), open, attempt.solver(), attempt.space()).isRight();
    }

    /** A start that was never marked upsets the order, but every cell is still reached once. */
    private boolean entersStartTwice(Finding finding, Attempt attempt) {
        List<Walk.Turn> turns = attempt.walk().turns();
        List<Walk.Turn> starts =
                turns.stream().filter(turn -> turn.spot().equals(run.start())).toList();
        return starts.size() == 2
                && starts.get(1).visit().since() <= finding.fault().step()
                && turns.stream().map(Walk.Turn::spot).distinct().count() == turns.size() - 1;
    }
}
