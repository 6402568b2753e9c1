package clew.generate;

import static clew.maze.Direction.LEFT;
import static clew.maze.Direction.RIGHT;
import static clew.maze.Grid.NONE;

import clew.trace.CellSet;
import clew.trace.CellStack;
import clew.trace.Cells;
import clew.trace.Counter;
import clew.trace.Layer;
import clew.trace.Look;
import clew.trace.Mark;
import clew.trace.State;
import clew.trace.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** A generator's {@link View}, in terms of the places that it works on, whichever cells of the board show them. */
final class Scene {
    private final View view;
    private final Site site;
    private final List<Layer> layers = new ArrayList<>();
    private final Counter finished;

    Scene(View view, Site site, Counter finished) {
        this.view = view;
        this.site = site;
        this.finished = finished;
        view.layer((cell, look) -> {
            if (finished.get() == 0) {
                site.paint(cell, look, this::paintWorkingState);
            } else {
                site.paint(cell, look);
            }
        });
    }

    private void paintWorkingState(int place, Look look) {
        for (Layer layer : layers) {
            layer.paint(place, look);
        }
    }

    /** Shows as solid rock the places that are not yet part of the maze. */
    Scene rockUnless(IntPredicate inMaze) {
        view.legend(new Look(), "In the maze");
        return fill(inMaze.negate(), State.WALL, "Not carved yet");
    }

    Scene fill(IntPredicate places, State state, String meaning) {
        view.legend(new Look().state(state).thread(state == State.PATH ? LEFT.bit() | RIGHT.bit() : 0), meaning);
        layers.add((place, look) -> {
            if (places.test(place)) {
                look.state(state);
            }
        });
        return this;
    }

    /** Shades the places that are being worked on together, though nothing has happened to them yet. */
    Scene area(IntPredicate places, String meaning) {
        view.area(State.FRONTIER);
        return fill(places, State.FRONTIER, meaning);
    }

    /** Shows a stack of neighbours as a path with a thread through it. */
    Scene path(CellStack path, String meaning) {
        layers.add((place, look) -> look.thread(path.thread(place, site.places())));
        return fill(path::contains, State.PATH, meaning);
    }

    /** Tints and labels each place by the number of its set; 0 is for none. */
    Scene sets(IntUnaryOperator number, String meaning) {
        view.legend(new Look().tint(1), meaning);
        layers.add((place, look) -> look.tint(tint(number.applyAsInt(place))));
        IntUnaryOperator ofCell = cell -> site.placeOf(cell) == NONE ? 0 : number.applyAsInt(site.placeOf(cell));
        view.label(cell -> finished.get() == 0 && ofCell.applyAsInt(cell) != 0, ofCell::applyAsInt);
        return this;
    }

    private static int tint(int number) {
        return number == 0 ? 0 : 1 + number % Look.TINTS;
    }

    /** Rings the second place of a step, at these kinds of step. */
    Scene ringOther(String meaning, String... kinds) {
        view.legend(new Look().mark(Mark.RINGED), meaning);
        List<String> ringed = List.of(kinds);
        layers.add((place, look) -> look.mark(
                Mark.RINGED,
                site.cellOf(place) == view.step().other()
                        && ringed.contains(view.step().kind())));
        return this;
    }

    Scene variable(String name, Supplier<?> value) {
        view.variable(name, value);
        return this;
    }

    Scene fact(String name, Supplier<?> value) {
        view.fact(name, value);
        return this;
    }

    /** The variable that counts the places in the maze. */
    Scene progress(CellSet inMaze) {
        return variable(
                "In the maze", () -> inMaze.size() + " of " + site.places().size());
    }

    Scene panel(String title, Cells places) {
        return panel(title, places, this::name);
    }

    Scene panel(String title, Cells places, IntFunction<String> item) {
        view.panel(title, places, item);
        return this;
    }

    Scene keyMoments(String... kinds) {
        view.keyMoments(kinds);
        return this;
    }

    /** A place as users read it: by its cell. */
    String name(int place) {
        return view.name(site.cellOf(place));
    }

    /** The place that the step is about, or {@code Grid.NONE}. */
    int current() {
        return view.step().cell() == NONE ? NONE : site.placeOf(view.step().cell());
    }
}
