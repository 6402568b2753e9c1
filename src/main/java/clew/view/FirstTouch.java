package clew.view;

import static clew.shape.Shape.NONE;

import clew.maze.Walls;
import clew.shape.Shape;
import clew.trace.Step;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first step that does something to a cell, and says what it does.
 *
 * <p>A step names two cells at most, but may change many: the distance map's front, a whole wall, the doorway between
 * two rooms. So this plays the run from its start and watches how the cell is painted, which holds for any algorithm.
 * The time is linear in the length of the run, and the memory is constant.
 */
public final class FirstTouch {
    private record Touch(int step, String sentence) {}

    private final Cursor cursor;
    private final View view;
    private final Shape shape;
    private final Painter painter;
    private final int cell;
    private final String name;
    private final Look look = new Look();

    private FirstTouch(Cursor cursor, int cell) {
        this.cursor = cursor;
        this.view = cursor.view();
        this.shape = view.shape();
        this.painter = view.painter();
        this.cell = cell;
        this.name = shape.name(cell);
    }

    /** Moves the cursor to that step, or leaves it where it is if there is none. Returns a sentence for the user. */
    public static String seek(Cursor cursor, int cell) {
        if (cursor.trace().total() == 1) {
            // A run that was too long to record is shown like this, and nothing is known of its cells' history.
            return "Only one step of this run is shown, so there is no other to go to.";
        }
        FirstTouch search = new FirstTouch(cursor, cell);
        int shown = cursor.step().number();
        Touch touch = cursor.view().layers().isPresent() ? search.findState(shown) : search.find(shown);
        cursor.seek(touch.step());
        return touch.sentence();
    }

    /** Under rules every state has a step of its own, and nothing else changes the board. */
    private Touch findState(int shown) {
        return cursor.trace()
                .first(step -> view.cellOf(step.cell()) == cell)
                .map(step -> new Touch(step.number(), reached(step, view.cellOf(step.other()))))
                .orElseGet(() -> new Touch(shown, "This run never stops at " + name + "."));
    }

    private Touch find(int shown) {
        cursor.seek(1);
        boolean solid = stateOf(cell) == CellState.WALL;
        int sides = closedSides(solid);
        Touch beside = null;
        for (int number = 1; number <= cursor.trace().total(); number++) {
            Step step = cursor.seek(number).step();
            CellState state = stateOf(cell);
            String own = ownChange(step, solid, state);
            if (own != null && (beside == null || state == CellState.WALL)) {
                return new Touch(number, own);
            }
            if (beside == null && closedSides(solid) != sides) {
                boolean built = closedSides(solid) > sides;
                String how = built ? "went up" : "came down";
                beside = new Touch(number, "A wall beside " + name + " first " + how + " at step " + number + ".");
                // A block may yet become a wall itself, which matters more than what was built next to it.
                if (view.walls() == Walls.THIN || !built) {
                    return beside;
                }
            }
            if (beside == null && step.cell() == cell) {
                return new Touch(number, reached(step, NONE));
            }
        }
        return beside != null
                ? beside
                : new Touch(shown, solid ? name + " is a wall all through this run." : view.untouched(cell));
    }

    /** What has become of the cell itself, if anything. */
    private @Nullable String ownChange(Step step, boolean wasSolid, CellState state) {
        String when = " at step " + step.number() + ".";
        if (state == CellState.ROUTE) {
            return name + " was put on the route" + when;
        } else if (view.meansReached(state)) {
            return reached(step, step.cell() == cell ? step.other() : NONE);
        } else if (wasSolid != (state == CellState.WALL)) {
            return name + (wasSolid ? " was opened" : " became a wall") + when;
        }
        return null;
    }

    private String reached(Step step, int from) {
        return name + " was first reached at step " + step.number()
                + (from == NONE ? "." : ", from " + shape.name(from) + ".");
    }

    /** How many of the cell's sides are walls. They are not watched on a solid cell, or where no wall ever changes. */
    private int closedSides(boolean solid) {
        if (solid || !view.changesWalls()) {
            return 0;
        }
        int closed = 0;
        for (int port = 0; port < shape.ports(cell); port++) {
            int near = shape.across(cell, port);
            closed += near != NONE && isClosed(near) ? 1 : 0;
        }
        return closed;
    }

    private boolean isClosed(int near) {
        if (view.walls() == Walls.BLOCK) {
            return stateOf(near) == CellState.WALL;
        }
        int earlier = Math.min(cell, near);
        return painter.paint(earlier, look, false).has(PortMark.WALL, shape.port(earlier, Math.max(cell, near)));
    }

    private CellState stateOf(int painted) {
        return painter.paint(painted, look, false).state();
    }
}
