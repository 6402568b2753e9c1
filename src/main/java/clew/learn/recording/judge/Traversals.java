package clew.learn.recording.judge;

import clew.learn.check.Spot;
import clew.learn.recording.heap.Value;
import clew.learn.recording.judge.Traversal.Move;
import clew.learn.recording.judge.Traversal.Turn;
import clew.learn.recording.layer.Cells;
import clew.learn.recording.search.Marks;
import clew.learn.recording.search.Verdict.Visited;
import clew.learn.recording.search.Visits;
import clew.learn.recording.search.Visits.Visit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a frontier, a recursion or marks as a traversal of the maze. */
record Traversals(SearchContext run) {

    /** The likeliest first. Where a frontier or a recursion drives the search, right marks cannot hide its faults. */
    List<Traversal> all() {
        return switch (run.main().source()) {
            case FRONTIER -> List.of(ofFrontier());
            case CALLS -> List.of(ofCalls());
            case MARKS -> ofMarks();
        };
    }

    private Traversal ofFrontier() {
        Visits main = run.main();
        List<Turn> turns = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        for (int i = 0, next = 0; i < main.cells().size(); i++) {
            Visit visit = main.cells().get(i);
            int until = i + 1 < main.cells().size() ? main.cells().get(i + 1).step() : Integer.MAX_VALUE;
            int before = moves.size();
            for (; next < main.pushes().size() && main.pushes().get(next).step() < until; next++) {
                Visit push = main.pushes().get(next);
                if (push.step() >= visit.step()) {
                    moves.add(new Move(run.spot(visit), run.spot(push), push.step(), true));
                }
            }
            turns.add(new Turn(new Visited(run.spot(visit), visit.step(), visit.since()), moves.size() > before));
        }
        boolean outside = addsEvery(run::isOutside, turns, moves);
        boolean walls = addsEvery(run::isWall, turns, moves);
        Predicate<Spot> testedLater = spot -> run.isOutside(spot) ? outside : run.isWall(spot) && walls;
        turns.removeIf(turn -> testedLater.test(turn.spot()));
        moves.replaceAll(move -> new Move(move.from(), move.to(), move.step(), !testedLater.test(move.to())));
        Set<Spot> seen = new HashSet<>();
        List<Turn> fresh = turns.stream()
                .filter(turn -> seen.add(turn.spot()) || turn.goesOn())
                .toList();
        // If the run was stopped just after it took a cell, that cell does not count as one that it skipped.
        boolean cut = !run.recording().ending().isFinished()
                && fresh.stream()
                        .noneMatch(turn -> turn.step()
                                == main.cells().get(main.cells().size() - 1).step());
        String basis = "The visits are the cells taken from " + main.layer().name()
                + (fresh.size() + (cut ? 1 : 0) < main.cells().size()
                        ? ", without those that the search passes over."
                        : ".");
        return new Traversal(fresh, turns, moves, basis);
    }

    /** Some searches add every neighbour, and test it when it comes out. One that adds only some has a faulty test. */
    private static boolean addsEvery(Predicate<Spot> kind, List<Turn> turns, List<Move> moves) {
        Set<Spot> added = moves.stream().map(Move::to).collect(Collectors.toSet());
        return turns.stream().noneMatch(turn -> turn.goesOn() && kind.test(turn.spot()))
                && turns.stream()
                        .limit(turns.size() - 1L)
                        .filter(Turn::goesOn)
                        .flatMap(turn -> Cells.SIDES.stream().map(turn.spot()::step))
                        .filter(kind)
                        .allMatch(added::contains);
    }

    /**
     * The traversal of a recursion. A call counts as a visit if it makes further calls, if it reports success, or if
     * its cell is open and it goes on to handle it.
     */
    private Traversal ofCalls() {
        List<Visit> calls = run.main().cells();
        Map<Integer, Spot> byStep = new HashMap<>();
        calls.forEach(call -> byStep.put(call.step(), run.spot(call)));
        Set<Integer> callers = calls.stream().skip(1).map(Visit::since).collect(Collectors.toSet());
        Map<Spot, TreeSet<Integer>> marks = markSteps();
        List<Turn> turns = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        Set<Spot> seen = new HashSet<>();
        boolean arrived = false;
        for (int i = 0, used = 0; i < calls.size(); i++) {
            Visit call = calls.get(i);
            Spot spot = run.spot(call);
            int until = i + 1 < calls.size()
                    ? calls.get(i + 1).step()
                    : run.search().end() + 1;
            int after = Math.max(used, i == 0 ? 0 : calls.get(i - 1).step());
            Optional<Integer> mark = Optional.ofNullable(marks.get(spot))
                    .map(steps -> steps.higher(after))
                    .filter(step -> step < until);
            boolean goesOn = callers.contains(call.step());
            Value result = goesOn ? Value.NULL : result(call.step(), until);
            boolean wasMarked = marks.containsKey(spot) && marks.get(spot).first() < until;
            boolean takenUp = run.isGoal(spot) ? !result.equals(Value.FALSE) : marks.isEmpty() || wasMarked;
            boolean accepts = run.isOpen(spot)
                    ? mark.isPresent() || (takenUp && !seen.contains(spot))
                    : result.equals(Value.TRUE) && !arrived;
            if (goesOn || accepts) {
                seen.add(spot);
                arrived |= run.isGoal(spot);
                used = mark.orElse(Math.max(1, call.step() - 1));
                turns.add(new Turn(new Visited(spot, used, used), goesOn));
            }
            if (i > 0) {
                // A call tests its own cell, but only its caller can know of a thin wall.
                Spot from = byStep.getOrDefault(call.since(), spot);
                moves.add(new Move(from, spot, call.step() - 1, (goesOn || accepts) && run.isWalledOff(from, spot)));
            }
        }
        String function = run.recording().moment(calls.get(0).step()).call().name();
        return new Traversal(
                turns, turns, moves, "The visits are the cells that " + function + " is called for and accepts.");
    }

    /** What the call that begins at a step returns. */
    private Value result(int entry, int until) {
        int last = run.returns(entry, until);
        return last == 0
                ? Value.NULL
                : Objects.requireNonNullElse(run.recording().moment(last).result(), Value.NULL);
    }

    /**
     * The steps at which each cell is marked. Only the set of marks with the most writes is used, since another may be
     * a path that is marked on the way back.
     */
    private Map<Spot, TreeSet<Integer>> markSteps() {
        Set<Spot> called = run.main().cells().stream().map(run::spot).collect(Collectors.toSet());
        int lastCall = run.main().cells().get(run.main().cells().size() - 1).step();
        Map<Spot, TreeSet<Integer>> steps = new HashMap<>();
        run.search().marks().stream()
                .map(Marks::visits)
                .filter(marks -> marks.cells().stream().map(run::spot).allMatch(called::contains))
                .filter(marks -> !marks.cells().isEmpty() && marks.first().step() < lastCall)
                .max(Comparator.comparingInt(marks -> marks.cells().size()))
                .ifPresent(marks -> marks.cells()
                        .forEach(mark -> steps.computeIfAbsent(run.spot(mark), first -> new TreeSet<>())
                                .add(mark.step())));
        return steps;
    }

    /**
     * A traversal for each set of marks that covers nearly all the search's cells. A program need not mark its start,
     * so that is added if it is missing.
     */
    private List<Traversal> ofMarks() {
        int most = run.main().distinct();
        return Stream.concat(Stream.of(run.main()), run.search().candidates().stream())
                .distinct()
                .filter(marks -> marks.covers(most))
                .limit(4)
                .map(marks -> {
                    List<Turn> turns = new ArrayList<>();
                    marks.cells()
                            .forEach(mark ->
                                    turns.add(new Turn(new Visited(run.spot(mark), mark.step(), mark.step()), true)));
                    if (Cells.distance(turns.get(0).spot(), run.start()) == 1) {
                        int step = Math.max(1, turns.get(0).step() - 1);
                        turns.add(0, new Turn(new Visited(run.start(), step, step), true));
                    }
                    return new Traversal(
                            turns,
                            turns,
                            List.of(),
                            "The visits are the cells marked in "
                                    + marks.layer().name() + ".");
                })
                .toList();
    }
}
