package clew.trace;

import static clew.shape.Shape.NONE;

import clew.Refusal;
import clew.space.StateLimit;
import clew.space.TooManyStates;

/**
 * One run of an algorithm. Its constructor takes its data structures from the {@link Run} and does no work.
 *
 * <p>An instance is either executed or described, never both. To show a step, a fresh instance has the recorded writes
 * replayed into its structures, so its view can rely on them and on its inputs, and on no other field.
 *
 * @param <R> its result
 */
public abstract class Algorithm<R> {
    protected final Run run;

    protected Algorithm(Run run) {
        this.run = run;
    }

    /** The algorithm, as a plain loop. It ends on a step. */
    protected abstract R execute();

    /** Ends a run that used up its step budget. */
    protected R outOfSteps() {
        throw new Refusal("This run takes more steps than Clew allows. Try a smaller maze.");
    }

    /** Ends a run that met more states than it may hold. */
    protected R outOfStates() {
        throw new Refusal("This run meets more than " + StateLimit.WORDS + ". Try a smaller maze or fewer rules.");
    }

    /** The heap that its inputs hold, where that is more than a maze's. */
    protected long heldBytes() {
        return 0;
    }

    /** Marks a step. The kind is a literal, and names its caption and its line in the listing. */
    protected void step(String kind, int cell) {
        run.step(kind, cell, NONE, false);
    }

    protected void step(String kind, int cell, int other) {
        run.step(kind, cell, other, false);
    }

    /** Marks a step that enters a cell or takes it off the frontier. */
    protected final void expand(String kind, int cell) {
        run.step(kind, cell, NONE, true);
    }

    protected final void expand(String kind, int cell, int other) {
        run.step(kind, cell, other, true);
    }

    final R finish() {
        try {
            return execute();
        } catch (Run.OutOfSteps e) {
            return outOfSteps();
        } catch (TooManyStates e) {
            if (run.sideBudget().states() < StateLimit.MAX) {
                throw new TooMuchWork();
            }
            return outOfStates();
        }
    }
}
