package clew.learn.check;

import static clew.shape.Shape.NONE;

import clew.shape.Graph;
import clew.shape.Shape;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Parents;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import clew.view.Viewable;
import clew.view.Wave;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** A student's run, played on the maze as the validator follows it. */
final class CheckReplay extends Algorithm<Report> implements Viewable {
    private final Check check;
    private final List<Spot> spots;
    private final int length; // of all that was printed, of which the spots may be only the beginning
    private final Report report;
    private final Validator validator;
    private final Shape shape;
    private final boolean threaded; // whether the run has a path to draw, and not a tree
    private final Parents parent;
    private final CellStack path;
    private final BitSet onPath = new BitSet(); // a stack knows what it holds only in a replay
    private final Counter checked;
    private final Counter from; // the cell that the last one was reached from

    private CheckReplay(Run run, Check check, List<Spot> spots, int length, Judge.Ruling ruling) {
        super(run);
        this.check = check;
        this.spots = spots;
        this.length = length;
        report = ruling.report();
        validator = ruling.rules().get();
        shape = validator.shape;
        threaded = validator instanceof RouteValidator || validator instanceof DepthFirstValidator;
        parent = run.parents(shape.size());
        path = run.stack(shape.size());
        checked = run.counter(0);
        from = run.counter(NONE);
    }

    static Program<Report> program(Check check, List<Spot> spots) {
        Judge.Ruling ruling = check.judge().rule(spots);
        // The program stays in a cache, so it keeps only the cells that it can show.
        int length = spots.size();
        int played = ruling.report() instanceof Report.Wrong wrong ? wrong.firstWrong() : length;
        List<Spot> shown = List.copyOf(spots.subList(0, Math.min(length, played + View.PANEL_ITEMS)));
        return new Program<>(
                "check-" + check.subject().id(), run -> new CheckReplay(run, check, shown, length, ruling));
    }

    @Override
    protected Report execute() {
        check(spots.stream().mapToInt(spot -> spot.cell(shape)).toArray(), validator);
        return report;
    }

    // @begin
    // How Clew checks what your program printed.
    boolean check(int[] printed, Validator rules) {
        for (int cell : printed) {
            if (!rules.allows(cell)) {
                step("wrong", cell);
                return false; // not legal here @wrong
            }
            rules.visit(cell);
            step("visit", cell);
        }
        if (!rules.mayStop()) {
            step("early", NONE);
            return false; // it stops early @early
        }
        step("valid", NONE);
        return true; // @valid
    }
    // @end

    /** A visit is drawn here, and not in the loop, so that the listing shows the check alone. */
    @Override
    protected void step(String kind, int cell) {
        if (kind.equals("visit")) {
            draw(cell, validator.reachedFrom());
            expand(kind, cell);
        } else {
            super.step(kind, cell);
        }
    }

    private void draw(int cell, int before) {
        checked.add(1);
        from.set(before);
        if (!parent.contains(cell)) {
            parent.put(cell, before);
        }
        if (threaded) {
            int last = onPath.get(cell) ? cell : before;
            while (!path.isEmpty() && path.peek() != last) {
                onPath.clear(path.pop());
            }
            if (last != cell) {
                path.push(cell);
                onPath.set(cell);
            }
        }
    }

    @Override
    public void describe(View view) {
        view.maze(check.moves().maze()).theme("checked");
        if (check.subject() == Subject.VISITS) {
            view.fill(parent::contains, CellState.VISITED, "Visited");
            if (!threaded) {
                view.wave(new Wave("Depth in the search tree", parent::contains, parent::depth, Long::toString));
            }
        }
        if (threaded) {
            view.fill(path::contains, CellState.PATH, "On the path").thread(path);
        } else {
            view.fill(this::isWaiting, CellState.FRONTIER, "Waiting").arrows(parent);
        }
        if (report instanceof Report.Wrong wrong) {
            showFault(view, wrong);
        } else if (check.subject() == Subject.PATH) {
            view.fill(cell -> view.at("valid") && path.contains(cell), CellState.ROUTE, "A valid route");
        }
        view.variable("checked", "Checked", () -> checked.get() + " of " + length)
                .variable("current", "Current cell", () -> view.name(view.step().cell()))
                .fact("unit", () -> validator.terms.say(check.subject().unit()))
                .fact("number", checked::get)
                .fact("how", () -> how(view.step().cell()))
                .fact("finding", report::finding)
                .panel(
                        "Still to check",
                        () -> length - checked.get(),
                        () -> IntStream.range(checked.get(), spots.size())
                                .mapToObj(i -> (i + 1) + ": " + spots.get(i).name(shape)))
                .keyMoments("wrong", "early", "valid");
    }

    private void showFault(View view, Report.Wrong wrong) {
        Set<Integer> legal = Set.copyOf(wrong.legal());
        view.overlay((cell, look) -> look.mark(Mark.RINGED, !view.at("visit") && legal.contains(cell))
                        .mark(
                                Mark.CROSSED,
                                view.at("wrong") && cell == view.step().cell()))
                .legend(new Look().mark(Mark.RINGED), "Was legal here")
                .legend(new Look().mark(Mark.CROSSED), "Your wrong cell")
                .variable("legal-here", "Legal here", () -> view.at("visit") ? "–" : list(wrong.legal()));
    }

    private String list(List<Integer> cells) {
        List<String> names = cells.stream().limit(3).map(shape::name).toList();
        int more = cells.size() - names.size();
        return cells.isEmpty()
                ? "none"
                : String.join(shape instanceof Graph ? ", " : " ", names) + (more > 0 ? " and " + more + " more" : "");
    }

    private boolean isWaiting(int cell) {
        return !parent.contains(cell)
                && Arrays.stream(check.moves().predecessors(cell)).anyMatch(parent::contains);
    }

    private String how(int cell) {
        if (checked.get() == 1) {
            return "it is the start";
        }
        boolean endsOtherForm = report instanceof Report.Valid valid
                && valid.variant() != null
                && checked.get() == length
                && check.moves().maze().isGoal(cell);
        return endsOtherForm ? "it is the goal, found from " + shape.name(from.get()) : validator.grounds(from.get());
    }
}
