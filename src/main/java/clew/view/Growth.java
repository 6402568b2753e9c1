package clew.view;

import static clew.shape.Shape.NONE;

import clew.trace.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** How an algorithm's steps grow its search tree. A node is one reaching of a state, so a state may have several. */
public final class Growth {

    /**
     * A puzzle's tree, whose root stands for no choice yet and whose other nodes are cells of its board.
     *
     * @param depth the level of the tree at which a cell is chosen, from 1
     * @param latest the last choice in force at this step, or {@code Shape.NONE}
     * @param label what a node is called, given the choices that lead to it
     */
    public record Choices(IntUnaryOperator depth, IntSupplier latest, Function<List<Integer>, String> label) {}

    /** A cost that is written on a node. It is read at the step at which the node appears. */
    public record Value(String name, IntToLongFunction cost) {}

    private final Set<String> growing = new HashSet<>();
    private String replacing = "";
    private String rejecting = "";
    private String finding = "";
    private List<Integer> moreRoots = List.of();
    private boolean repeats;
    private @Nullable Choices choices;
    private @Nullable Value value;
    private @Nullable Value rootValue;

    Growth() {}

    /** At these kinds of step the cell is hung from the step's other cell, or is a root if there is none. */
    public Growth by(String... kinds) {
        growing.addAll(List.of(kinds));
        return this;
    }

    /** The same for a kind that finds a better parent. The state's earlier node is struck out. */
    public Growth replacing(String kind) {
        replacing = kind;
        return by(kind);
    }

    /** The same for a kind that turns its cell down. */
    public Growth rejecting(String kind) {
        rejecting = kind;
        return by(kind);
    }

    /** A kind of step whose node is an answer, and stays marked while the search goes on. */
    public Growth finding(String kind) {
        finding = kind;
        return this;
    }

    /** Roots that are there from the first step, beside its own. */
    public Growth alsoFrom(List<Integer> roots) {
        moreRoots = roots;
        return this;
    }

    /** For a search that may enter a state again. What the board shows of the state is then true of one node only. */
    public Growth repeating() {
        repeats = true;
        return this;
    }

    /** What the search goes by in choosing among its nodes. */
    public Growth valued(String name, IntToLongFunction cost) {
        value = new Value(name, cost);
        return this;
    }

    /** What a root shows instead, where each begins a round. */
    public Growth rootsValued(String name, IntToLongFunction cost) {
        rootValue = new Value(name, cost);
        return this;
    }

    public Optional<Value> value(boolean ofRoot) {
        return Optional.ofNullable(ofRoot && rootValue != null ? rootValue : value);
    }

    public Growth of(Choices puzzle) {
        choices = puzzle;
        return repeating();
    }

    public boolean grows(Step step) {
        return growing.contains(step.kind());
    }

    public boolean replaces(Step step) {
        return step.kind().equals(replacing);
    }

    public boolean rejects(Step step) {
        return step.kind().equals(rejecting);
    }

    public boolean finds(Step step) {
        return step.kind().equals(finding);
    }

    public List<Integer> moreRoots() {
        return moreRoots;
    }

    public boolean repeats() {
        return repeats;
    }

    public Optional<Choices> choices() {
        return Optional.ofNullable(choices);
    }

    /** The state whose node is current at the step that is shown. */
    public int current(Step shown) {
        return choices == null || (rejects(shown) && shown.cell() != NONE) ? shown.cell() : choices.latest.getAsInt();
    }
}
