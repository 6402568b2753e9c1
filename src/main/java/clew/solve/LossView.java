package clew.solve;

import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows what a search that marks cells throws away, and where it loses the answer. */
final class LossView {
    private static final String LOST = " The best route needs it: this is where the answer is lost.";

    private final Supplier<Loss> finder;
    private @Nullable Loss loss; // it takes two searches, so it is found once, and only if it is shown

    LossView(Supplier<Loss> finder) {
        this.finder = finder;
    }

    private Loss loss() {
        if (loss == null) {
            loss = finder.get();
        }
        return loss;
    }

    void show(View view, CellMarks marks) {
        view.fact("verdict", () -> loss().ending())
                .fact("marker", () -> view.name(marks.markerOf(view.step().other())))
                .fact("loss", () -> view.step().number() == loss().step() ? LOST : "")
                .keyMoments("exhausted")
                .keyMoments(number -> number == loss().step())
                .legend(new Look().mark(Mark.RINGED), "Thrown away")
                .overlay((cell, look) -> look.mark(
                        Mark.RINGED,
                        (view.at("discard") && cell == view.cellOf(view.step().other()))
                                || (cell == loss().cell() && view.step().number() >= loss().step())));
    }
}
