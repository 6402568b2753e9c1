package clew.run.replay;

import clew.run.address.Params;
import clew.run.address.Position;
import clew.shape.CellNames;
import clew.trace.Step;
import clew.view.Cursor;
import clew.view.FirstTouch;
import clew.view.View;
import java.util.List;
import java.util.Optional;

/** Moves a cursor to a step that is described rather than numbered. */
public final class Jump {
    private static final String LINE = "line:";
    private static final String CELL = "cell:";
    private static final String STEP = "step:";

    private Jump() {}

    /** The jump to the next step of any of these kinds. */
    public static String toLine(List<String> kinds) {
        return LINE + String.join(",", kinds);
    }

    /** Goes to the step that the parameters ask for, and returns what the user should be told, if anything. */
    public static String follow(Params params, Cursor cursor) {
        cursor.seek(params.step("step"));
        String note = "";
        for (String jump : params.all("jump")) {
            note = make(jump, cursor);
        }
        return note;
    }

    /** Where one of the four plain jumps leads; it may be out of range. */
    public static int plain(String jump, int step, int total) {
        return switch (jump) {
            case "first" -> 1;
            case "previous" -> step - 1;
            case "next" -> step + 1;
            case "last" -> total;
            default ->
                throw Params.refusal(
                        "jump",
                        jump,
                        "first, previous, next, last, previous-key, next-key, step:NUMBER, line:KIND, cell:ROW,COLUMN or cell:NAME");
        };
    }

    private static String make(String jump, Cursor cursor) {
        if (jump.startsWith(LINE)) {
            return toNext(List.of(jump.substring(LINE.length()).split(",")), cursor);
        }
        if (jump.startsWith(CELL)) {
            int cell = Position.cell(cursor.view().shape(), "jump", jump.substring(CELL.length()));
            return CellNames.unbroken(FirstTouch.seek(cursor, cell));
        }
        if (jump.startsWith(STEP)) {
            cursor.seek(Params.NONE.and("jump", jump.substring(STEP.length())).step("jump"));
            return "";
        }
        View view = cursor.view();
        int total = cursor.trace().total();
        cursor.seek(
                switch (jump) {
                    case "next-key" ->
                        number(cursor.ahead().filter(view::isKeyMoment).findFirst(), total);
                    case "previous-key" ->
                        number(cursor.behind().filter(view::isKeyMoment).findFirst(), 1);
                    default -> plain(jump, cursor.step().number(), total);
                });
        return "";
    }

    private static int number(Optional<Step> step, int otherwise) {
        return step.map(Step::number).orElse(otherwise);
    }

    private static String toNext(List<String> kinds, Cursor cursor) {
        Optional<Step> next =
                cursor.ahead().filter(step -> kinds.contains(step.kind())).findFirst();
        next.ifPresent(step -> cursor.seek(step.number()));
        return next.isPresent() ? "" : "No later step stops on that line.";
    }
}
