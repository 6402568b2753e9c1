package clew.learn.recording.judge;

import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.recording.heap.Moment;
import clew.learn.recording.judge.Traversal.Turn;
import clew.learn.recording.layer.LayerKind;
import clew.learn.recording.layer.LayerReader;
import clew.learn.recording.layer.VariableLayer;
import clew.learn.recording.search.GoalTest;
import clew.learn.recording.search.Verdict;
import clew.learn.recording.search.Visits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Finds the open neighbour that a search left out, and the line that turned it down. The checker notices only later. */
record Omissions(SearchContext run, Hypothesis hypothesis) {

    private static final int MAX_WINDOW = 3000;
    private static final int MAX_CELLS = 8;

    Optional<Mistake> first(Report.Wrong wrong) {
        int reach = hypothesis.reach(wrong);
        if (!run.main().drives() || (wrong.spot() != null && !run.isOpen(wrong.spot()))) {
            return Optional.empty();
        }
        List<Turn> turns = hypothesis.traversal().everyTurn().stream()
                .takeWhile(turn -> turn.step() < reach)
                .toList();
        return wrong.legal().stream()
                .limit(MAX_CELLS)
                .map(cell -> Spot.of(run.maze().shape(), cell))
                .filter(spot -> turns.stream().noneMatch(turn -> turn.spot().equals(spot)))
                .flatMap(spot -> (run.main().source() == Visits.Source.CALLS
                                ? ofCalls(spot, turns, reach)
                                : ofFrontier(spot, turns))
                        .stream())
                .min(Comparator.comparingInt(mistake -> mistake.fault().step()));
    }

    /**
     * For a search with a frontier, blames the first visit beside the cell, which should have added it. The last visit
     * of the run may have been cut short.
     */
    private Optional<Mistake> ofFrontier(Spot spot, List<Turn> turns) {
        List<Turn> all = hypothesis.traversal().everyTurn();
        OptionalInt index = IntStream.range(0, turns.size())
                .filter(i -> hypothesis.joins(turns.get(i).spot(), spot))
                .findFirst();
        if (index.isEmpty()) {
            return Optional.empty();
        }
        Turn from = turns.get(index.getAsInt());
        boolean isLast = index.getAsInt() + 1 == all.size();
        int until =
                isLast ? run.recording().total() : all.get(index.getAsInt() + 1).step();
        if (hypothesis.traversal().moves().stream().anyMatch(move -> move.to().equals(spot) && move.step() < until)
                || (isLast && !run.runsOut())) {
            return Optional.empty();
        }
        return Optional.of(turnedDown(spot, from, until)
                .orElseGet(() ->
                        mistake(from.step(), spot, from, "takes %2$s from %3$s, and the search never tries %1$s")));
    }

    /** For a recursion, blames the deepest call beside the cell, which should have gone there before it returned. */
    private Optional<Mistake> ofCalls(Spot spot, List<Turn> turns, int reach) {
        Optional<Turn> deepest = turns.stream()
                .filter(turn -> hypothesis.joins(turn.spot(), spot))
                .reduce((earlier, later) -> later);
        return deepest.flatMap(from -> {
            int back = run.returns(entry(from), reach);
            return back == 0
                    ? Optional.empty()
                    : turnedDown(spot, from, back)
                            .or(() -> Optional.of(mistake(back, spot, from, "backs out of %2$s without trying %1$s")));
        });
    }

    /**
     * The step at which the call for this visit begins. It is the nearest one, since a cell may be marked just before
     * its call or just after.
     */
    private int entry(Turn turn) {
        return run.main().cells().stream()
                .filter(call -> run.spot(call).equals(turn.spot()))
                .map(Visits.Visit::step)
                .min(Comparator.comparingInt(step -> Math.abs(step - turn.step())))
                .orElse(turn.step());
    }

    /** The last condition that was tested while a variable held the cell. */
    private Optional<Mistake> turnedDown(Spot spot, Turn from, int until) {
        LayerReader reader = run.reader();
        List<VariableLayer> cursors = run.layers().stream()
                .filter(layer ->
                        layer.kind() == LayerKind.CELL && layer.samples().size() > 1)
                .toList();
        int last = 0;
        for (int step = from.step(); step < Math.min(until, from.step() + MAX_WINDOW); step++) {
            String line = run.source().at(step);
            if (line.startsWith("while") && step > from.step() + 1 && last > 0) {
                break;
            }
            if (GoalTest.isCondition(line)) {
                run.recording().seek(step);
                boolean held = cursors.stream()
                        .flatMap(layer -> reader.read(layer).stream())
                        .anyMatch(contents -> contents.items().get(0).spot().equals(spot));
                last = held ? step : last;
            }
        }
        int test = last;
        return test == 0
                ? Optional.empty()
                : addedInstead(test, spot, from).or(() -> Optional.of(mistake(test, spot, from, "turns down %1$s")));
    }

    /** If a cell is added before anything else is tested, then the test was passed, and the wrong cell added. */
    private Optional<Mistake> addedInstead(int test, Spot spot, Turn from) {
        return hypothesis.traversal().moves().stream()
                .filter(move -> move.kept() && move.step() > test)
                .findFirst()
                .filter(move -> IntStream.rangeClosed(test + 1, move.step())
                        .filter(step -> run.recording().moment(step).entry() == Moment.Entry.LINE)
                        .noneMatch(step -> GoalTest.isCondition(run.source().at(step))))
                .map(move ->
                        mistake(move.step(), spot, from, "adds " + move.to().name() + " in place of %1$s"));
    }

    private Mistake mistake(int step, Spot spot, Turn from, String deed) {
        String grounds =
                spot.name() + " is an open neighbour of " + from.spot().name() + " that the search has not reached.";
        Verdict.Fault fault =
                new Verdict.Fault(step, null, List.of(spot.cell(run.maze().shape())), true);
        String advice = deed.startsWith("turns")
                ? "Look at the test's bounds, and at what counts as a wall or as visited."
                : "Look for a direction that is missing or mistyped, or a loop over them that ends too soon.";
        return new Mistake(
                Mistake.Kind.OMISSION,
                fault,
                deed.formatted(
                        spot.name(), from.spot().name(), run.main().layer().name()),
                grounds,
                advice,
                from.spot());
    }
}
