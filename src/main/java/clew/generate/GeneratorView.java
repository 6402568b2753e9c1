package clew.generate;

import static clew.shape.Shape.NONE;

import clew.trace.CellCollection;
import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import clew.view.Overlay;
import clew.view.PortMark;
import clew.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** A generator's {@link View}, in terms of the places that it works on, whichever cells of the board show them. */
public final class GeneratorView {
    private final View view;
    private final Carving carving;
    private final List<Overlay> layers = new ArrayList<>();
    private final Counter finished;

    GeneratorView(View view, Carving carving, Counter finished) {
        this.view = view;
        this.carving = carving;
        this.finished = finished;
        view.overlay((cell, look) -> {
            if (finished.get() == 0) {
                carving.paint(cell, look, this::paintWorkingState);
            } else {
                carving.paint(cell, look);
            }
        });
    }

    private void paintWorkingState(int place, Look look) {
        for (Overlay layer : layers) {
            layer.paint(place, look);
        }
    }

    /** Shows as solid rock the places that are not yet part of the maze. */
    public GeneratorView rockUnless(IntPredicate inMaze) {
        view.legend(new Look(), "In the maze");
        return fill(inMaze.negate(), CellState.WALL, "Not carved yet");
    }

    public GeneratorView legend(CellState state, String meaning) {
        view.legend(Look.sample(state), meaning);
        return this;
    }

    public GeneratorView fill(IntPredicate places, CellState state, String meaning) {
        legend(state, meaning);
        layers.add((place, look) -> {
            if (places.test(place)) {
                look.state(state);
            }
        });
        return this;
    }

    /** Shades the places that are being worked on together, though nothing has happened to them yet. */
    public GeneratorView area(IntPredicate places, String meaning) {
        view.area(CellState.FRONTIER);
        return fill(places, CellState.FRONTIER, meaning);
    }

    /** Shows a stack of neighbours as a path with a thread through it. */
    public GeneratorView path(CellStack path, String meaning) {
        layers.add((place, look) -> path.forEachAdjacent(
                place,
                near -> look.mark(PortMark.THREAD, carving.places().shape().port(place, near))));
        return fill(path::contains, CellState.PATH, meaning);
    }

    /** Tints and labels each place by the number of its set; 0 is for none. */
    public GeneratorView sets(IntUnaryOperator number, String meaning) {
        view.legend(new Look().tint(1), meaning);
        layers.add((place, look) -> look.tint(tint(number.applyAsInt(place))));
        return label(place -> number.applyAsInt(place) != 0, number);
    }

    /** Writes a number in each of these places. */
    GeneratorView label(IntPredicate places, IntUnaryOperator number) {
        view.label(
                cell -> finished.get() == 0 && carving.placeOf(cell) != NONE && places.test(carving.placeOf(cell)),
                cell -> number.applyAsInt(carving.placeOf(cell)));
        return this;
    }

    private static int tint(int number) {
        return number == 0 ? 0 : 1 + number % Look.TINTS;
    }

    /** Rings the second place of a step, at these kinds of step. */
    public GeneratorView ringOther(String meaning, String... kinds) {
        List<String> ringed = List.of(kinds);
        return ring(
                place -> carving.cellOf(place) == view.step().other()
                        && ringed.contains(view.step().kind()),
                meaning);
    }

    public GeneratorView ring(IntPredicate places, String meaning) {
        view.legend(new Look().mark(Mark.RINGED), meaning);
        layers.add((place, look) -> look.mark(Mark.RINGED, places.test(place)));
        return this;
    }

    public GeneratorView variable(String id, String label, Supplier<?> value) {
        view.variable(id, label, value);
        return this;
    }

    public GeneratorView fact(String name, Supplier<?> value) {
        view.fact(name, value);
        return this;
    }

    /** Shows these places as part of the maze, and counts them. */
    GeneratorView carved(CellSet inMaze) {
        return rockUnless(inMaze::contains).progress(inMaze::size);
    }

    /** The same, for a generator that takes the places in order and so needs no set of them. */
    public GeneratorView carvedInOrder(IntSupplier count) {
        return rockUnless(place -> place < count.getAsInt()).progress(count);
    }

    private GeneratorView progress(IntSupplier count) {
        int all = carving.places().shape().count();
        return variable("in-the-maze", "In the maze", () -> count.getAsInt() + " of " + all);
    }

    public GeneratorView panel(String title, CellCollection places) {
        return panel(title, places, this::name);
    }

    public GeneratorView panel(String title, CellCollection places, IntFunction<String> item) {
        view.panel(title, places, item);
        return this;
    }

    public GeneratorView keyMoments(String... kinds) {
        view.keyMoments(kinds);
        return this;
    }

    /** A place as users read it: by its cell. */
    public String name(int place) {
        return view.name(carving.cellOf(place));
    }

    public boolean at(String kind) {
        return view.at(kind);
    }

    /** How many steps the generator has taken since its first. Those that add loops and terrain do not count. */
    public int stepsSinceStart() {
        return (finished.get() == 0 ? view.step().number() : finished.get()) - 1;
    }

    /** The second place of the step. */
    int other() {
        return carving.placeOf(view.step().other());
    }

    /** The place that the step is about, or {@code Shape.NONE}. */
    public int current() {
        return view.step().cell() == NONE ? NONE : carving.placeOf(view.step().cell());
    }
}
