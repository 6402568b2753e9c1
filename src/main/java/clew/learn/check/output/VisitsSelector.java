package clew.learn.check.output;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import clew.learn.check.Judge;
import clew.learn.check.output.Sequence.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses the visits among an output's candidates. Visits spread from the start, follow the pushes that announce them,
 * and come before the path. Being legal is not enough: a path is a legal depth-first order, and the pushes of a wrong
 * search may be a legal breadth-first one.
 */
final class VisitsSelector {
    private final Candidates candidates;
    private final Judge judge;

    VisitsSelector(Candidates candidates, Judge judge) {
        this.candidates = candidates;
        this.judge = judge;
    }

    /** For the lines that the student chose. */
    Selection take(Candidate chosen) {
        Candidate run = candidates.withStartFromTitle(chosen);
        return legal(run).map(whole -> Selection.sure(whole, true)).orElseGet(() -> Selection.sure(run, false));
    }

    Optional<Selection> select() {
        List<Candidate> all = candidates.joined().stream()
                .sorted(comparingInt(one -> -one.distinct))
                .toList();
        List<Candidate> runs = ranked(all.stream()
                .filter(one -> looksLikeRun(one) && all.stream().noneMatch(ends -> isOneOfManyPaths(one, ends)))
                .map(candidates::withStartFromTitle)
                .toList());
        if (runs.isEmpty()) {
            return unlikely(all);
        }
        Candidate first = runs.get(0);
        Optional<Candidate> legal = legal(first);
        List<Candidate> rivals = isPath(first) ? mayBeWrongVisits(first, all) : List.of();
        if (!rivals.isEmpty()) {
            return Optional.of(Selection.inDoubt(first, rivals));
        }
        return Optional.of(legal.map(whole -> Selection.sure(whole, true))
                .orElseGet(() -> weighIllegal(first, runs.subList(1, runs.size()))));
    }

    /**
     * Decides what to report when the likeliest candidate is illegal. It stays the verdict, unless another candidate is
     * plainly the visits, or might be.
     */
    private Selection weighIllegal(Candidate first, List<Candidate> others) {
        List<Candidate> rivals = new ArrayList<>();
        for (Candidate other : others) {
            if (other.is(Kind.SAMPLED) || goesWith(other, first)) {
                continue;
            }
            Optional<Candidate> legal = legal(other);
            if (legal.isPresent() && replaces(other, first)) {
                return Selection.sure(legal.get(), true);
            }
            boolean another = isCredible(other)
                    && !first.covers(other)
                    && !other.covers(first)
                    && !other.isInterleavedWith(first);
            if (!other.sharesLinesWith(first) && (legal.isPresent() || another)) {
                rivals.add(other);
            }
        }
        boolean guessed = first.is(Kind.SAMPLED)
                || (first.is(Kind.NUMBERS) && (first.isOneList() ? first.strays > 0 : !first.spreadsFromStart(3)));
        return rivals.isEmpty() && !guessed ? Selection.sure(first, false) : Selection.inDoubt(first, rivals);
    }

    /** Whether it is the path, the pushes or the backing up of that run, and so no run of its own. */
    private boolean goesWith(Candidate other, Candidate run) {
        return (isPath(other) && !other.isInterleavedWith(run))
                || isAnnouncedBy(run, other)
                || (candidates.hasOwnStart(run) && !candidates.hasOwnStart(other) && run.spreadsFromStart(2));
    }

    /** Whether a legal run shows that the likeliest was only the pushes, the cells tried, or a list of all that was seen. */
    private static boolean replaces(Candidate legal, Candidate first) {
        if (legal.sharesLinesWith(first)) {
            return legal.distinct >= first.distinct;
        }
        return legal.isInterleavedWith(first) || (first.covers(legal) && first.distinct > legal.distinct);
    }

    /** The candidates that may be the visits, however wrong: those printed before the path and apart from it. */
    private static List<Candidate> mayBeWrongVisits(Candidate path, List<Candidate> all) {
        return all.stream()
                .filter(other -> other.is(Kind.CELLS) && other.distinct > 2 && other.isBefore(path))
                .filter(other -> !other.isInterleavedWith(path) && !path.covers(other))
                .toList();
    }

    /**
     * The run, if it is legal. It is also tried with a goal added that a later line names, and with a goal dropped that
     * it names twice.
     */
    private Optional<Candidate> legal(Candidate run) {
        for (Candidates.Mention goal : candidates.goalsAfter(run)) {
            Sequence whole = run.cells.with(run.size(), goal.spot(), goal.line());
            if (!(goal.inList() && judge.check().strict()) && judge.accepts(whole)) {
                return Optional.of(run.with(whole));
            }
        }
        int last = run.size() - 1;
        boolean twice = last > 0
                && run.cells.get(last - 1).equals(run.cells.last())
                && run.cells.lastLine() - run.cells.line(last - 1) <= 1;
        if (twice && run.endsAtGoal() && !judge.check().strict()) {
            Sequence once = run.cells.slice(0, last);
            if (judge.accepts(once)) {
                return Optional.of(run.with(once));
            }
        }
        return judge.accepts(run.cells) ? Optional.of(run) : Optional.empty();
    }

    private static boolean looksLikeRun(Candidate one) {
        boolean title =
                one.size() == 1 ? one.namesOnlyEnds() || !one.is(Kind.CELLS) : one.namesOnlyEnds() && one.jumps > 0;
        boolean frontier = one.isOneList() && one.repeats > 0 && !one.printsStartFirst();
        return !title && !frontier && ((one.printsStartFirst() && one.distinct > 1) || one.spreadsFromStart(3));
    }

    /** A search that keeps whole paths in its frontier may print each. Its visits are their last cells. */
    private static boolean isOneOfManyPaths(Candidate one, Candidate ends) {
        return ends.is(Kind.SAMPLED)
                && one.isOneList()
                && one.isRoute()
                && one.printed.lastLine() == ends.printed.lastLine()
                && ends.distinct > one.distinct
                && ends.covers(one);
    }

    private static boolean isPath(Candidate one) {
        return one.isRoute() && one.getsToGoal();
    }

    /** The likeliest first, and of equals the longest. */
    private List<Candidate> ranked(List<Candidate> runs) {
        Set<Candidate> paths = runs.stream()
                .filter(path -> isPath(path) && runs.stream().anyMatch(run -> isApartFrom(run, path)))
                .collect(toSet());
        Set<Candidate> pushes = runs.stream()
                .filter(run -> runs.stream().anyMatch(other -> isAnnouncedBy(other, run)))
                .collect(toSet());
        Set<Candidate> parents = runs.stream()
                .filter(run -> runs.stream().anyMatch(other -> namesParentsOf(run, other)))
                .collect(toSet());
        return runs.stream()
                .sorted(comparing((Candidate run) -> paths.contains(run) || parents.contains(run))
                        .thenComparing(run -> run.is(Kind.SAMPLED))
                        .thenComparing(run -> run.isOneList() && !run.printsStartFirst())
                        .thenComparing(pushes::contains)
                        .thenComparing(run -> !run.spreadsFromStart(2))
                        .thenComparing(run -> !run.getsToGoal())
                        .thenComparing(run -> !candidates.hasOwnStart(run))
                        .thenComparing(Candidate::isOneList)
                        .thenComparing(run -> !run.spreadsFromStart(8))
                        .thenComparing(run -> run.is(Kind.NUMBERS)))
                .toList();
    }

    /**
     * Whether the run was printed apart from the path: before it, or after it and longer. The path must not then be
     * taken for the visits.
     */
    private boolean isApartFrom(Candidate run, Candidate path) {
        boolean credible = candidates.hasOwnStart(run) || run.spreadsFromStart(8);
        boolean longer = run.distinct > path.distinct && path.isOneList() && run.printsStartFirst();
        return credible
                && (run.isBefore(path) || longer)
                && !run.isInterleavedWith(path)
                && (!run.is(Kind.SAMPLED) || (longer && run.strays == 0));
    }

    /**
     * Whether {@code run} is the pops of the cells that {@code pushes} names first. Lines about backing up or rejecting
     * a cell also name cells a second time, but those seldom reach the goal.
     */
    private boolean isAnnouncedBy(Candidate run, Candidate pushes) {
        boolean endsAsPops = run.reachesGoal
                || (run.getsToGoal() && (run.strays == 0 || !pushes.reachesGoal))
                || (run.repeats <= pushes.repeats && (!pushes.getsToGoal() || run.isMostOf(pushes)));
        return !run.sharesLinesWith(pushes)
                && !run.is(Kind.SAMPLED)
                && endsAsPops
                && (candidates.hasOwnStart(run) || (!candidates.hasOwnStart(pushes) && run.strays == 0))
                && pushes.announces(run);
    }

    /**
     * Whether {@code parents} holds the cell that each visit came from, printed on the same line. Such a sequence never
     * includes the newest cells.
     */
    private static boolean namesParentsOf(Candidate parents, Candidate run) {
        return run.size() <= parents.size() + 1
                && (run.distinct > parents.distinct || (run.announces(parents) && !parents.announces(run)))
                && !run.is(Kind.SAMPLED)
                && run.covers(parents)
                && run.sharesLinesWith(parents);
    }

    private boolean isCredible(Candidate run) {
        return run.is(Kind.CELLS) && run.distinct > 2 && run.spreadsFromStart(4) && candidates.hasOwnStart(run);
    }

    /**
     * The choice when no candidate looks like a run: the longest list of cells, put in doubt if another is much like
     * it.
     */
    private Optional<Selection> unlikely(List<Candidate> all) {
        List<Candidate> cells = all.stream().filter(one -> one.is(Kind.CELLS)).toList();
        if (cells.isEmpty()) {
            return all.stream().filter(one -> one.size() > 1).findFirst().map(one -> Selection.inDoubt(one, List.of()));
        }
        Candidate longest = cells.stream()
                .filter(one -> one.size() == cells.get(0).size() && one.printsStartFirst())
                .findFirst()
                .orElse(cells.get(0));
        Selection taken = take(longest);
        List<Candidate> rivals = all.stream()
                .filter(other -> other != longest && other.size() > 2 && 2 * other.distinct > longest.distinct)
                .toList();
        return Optional.of(taken.valid() || rivals.isEmpty() ? taken : Selection.inDoubt(longest, rivals));
    }
}
