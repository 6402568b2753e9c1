package clew.learn.check.output;

import static java.util.Comparator.comparingInt;

import clew.learn.check.Judge;
import clew.learn.check.output.Sequence.Kind;
import clew.space.StateSpace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses the path among an output's candidates. It joins the ends, has fewer cells than the visits, and comes last. */
final class PathSelector {
    private final Candidates candidates;
    private final Judge judge;

    PathSelector(Candidates candidates, Judge judge) {
        this.candidates = candidates;
        this.judge = judge;
    }

    /** For the lines that the student chose. */
    Selection take(Candidate chosen) {
        Candidate path = withStart(chosen);
        return Selection.sure(path, judge.accepts(path.cells));
    }

    /** Many programs return the cells that are moved to, without the one that they begin on. */
    private Candidate withStart(Candidate path) {
        StateSpace moves = judge.check().moves();
        boolean besideStart = moves.joins(
                moves.maze().start(), path.cells.get(0).cell(moves.maze().shape()));
        if (!besideStart || path.cells.stream().anyMatch(path::isStart)) {
            return path;
        }
        return judge.check().strict()
                ? path
                : path.with(path.cells.with(0, candidates.start(), path.cells.firstLine()));
    }

    Optional<Selection> select() {
        List<Candidate> joined = Stream.concat(candidates.joined().stream(), candidates.single.stream())
                .distinct()
                .toList();
        List<Candidate> all = joined.stream()
                .map(one -> one.namesOnlyEnds() && joined.size() > 1 ? one : withStart(one))
                .sorted(comparingInt(one -> -one.printed.firstLine()))
                .toList();
        List<Candidate> alike = all.stream().filter(PathSelector::looksLikePath).toList();
        // If the goal is beside the start, a title that names both looks like a route, so such a title is left out.
        List<Candidate> paths = alike.stream()
                .filter(one -> !one.namesOnlyEnds() || !one.isBefore(alike.get(0)))
                .toList();
        Optional<Candidate> right =
                paths.stream().filter(path -> judge.accepts(path.cells)).findFirst();
        if (right.isPresent()) {
            return Optional.of(weigh(right.get(), paths));
        }
        List<Candidate> sure =
                paths.stream().filter(PathSelector::isPlainlyCells).toList();
        Optional<Candidate> wrong = sure.stream()
                .filter(path -> sure.stream().noneMatch(other -> isVisitsOf(path, other)))
                .min(comparingInt(path -> joinsEnds(path) ? 0 : 1))
                .or(() -> all.stream().filter(one -> one.is(Kind.CELLS)).max(comparingInt(Candidate::size)));
        return wrong.map(path ->
                        path.namesOnlyEnds() && all.size() > 1 ? Selection.inDoubt(path, List.of()) : take(path))
                .or(() -> all.stream()
                        .filter(one -> one.size() > 2)
                        .findFirst()
                        .map(one -> Selection.inDoubt(one, List.of())));
    }

    /**
     * Accepts a right path, unless another candidate may be the path that the program means. Visits that went straight
     * to the goal look like a right path, and must not hide a wrong one.
     */
    private Selection weigh(Candidate right, List<Candidate> paths) {
        List<Candidate> rivals = paths.stream()
                .filter(other -> other != right && isPlainlyCells(other) && other.size() > 2)
                .filter(other -> !other.isInterleavedWith(right))
                .filter(other -> !other.covers(right) || (other.isRoute() && other.endsAtGoal()))
                .filter(other -> right.isBefore(other) || other.isOneList())
                .filter(other -> other.isStart(other.cells.get(0))
                        && (other.endsAtGoal() || (other.printsStartFirst() && other.isRoute())))
                .filter(other -> !judge.accepts(other.cells))
                .toList();
        if (rivals.isEmpty()) {
            return Selection.sure(right, true);
        }
        return right.isBefore(rivals.get(0)) && (!right.isOneList() || right.covers(rivals.get(0)))
                ? Selection.sure(rivals.get(0), false)
                : Selection.inDoubt(right, rivals);
    }

    private static boolean looksLikePath(Candidate one) {
        boolean title = one.namesOnlyEnds() && (one.jumps > 0 || !one.endsAtGoal() || !one.isStart(one.cells.get(0)));
        return !title && (one.isStart(one.cells.get(0)) || one.isGoal(one.cells.get(0)) || one.endsAtGoal());
    }

    /** A stray word can pass for a move, and stray numbers for a cell. */
    private static boolean isPlainlyCells(Candidate one) {
        return switch (one.cells.kind()) {
            case CELLS, DRAWING -> true;
            case MOVES -> one.size() > 3;
            case NUMBERS -> one.size() > 2 && one.spreadsFromStart(3);
            case SAMPLED -> false;
        };
    }

    private static boolean isVisitsOf(Candidate visits, Candidate path) {
        return path.size() > 2
                && path.repeats == 0
                && visits.distinct > path.distinct
                && visits.covers(path)
                && joinsEnds(path);
    }

    private static boolean joinsEnds(Candidate one) {
        return (one.isStart(one.cells.get(0)) && one.endsAtGoal())
                || (one.isGoal(one.cells.get(0)) && one.isStart(one.cells.last()));
    }
}
