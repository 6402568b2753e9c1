package clew.learn.lesson;

import clew.learn.bugs.LessonDfs;
import clew.maze.Maze;
import clew.run.address.Params;
import clew.run.address.Position;
import clew.run.replay.Replay;
import clew.shape.Cost;
import clew.solve.Solution;
import clew.space.Statistics;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A step of one of a lesson's runs, found by what happens there. A lesson writes it {@code RUN+SWITCH@KIND:CELL#NTH},
 * of which only {@code @KIND} is needed; {@code @first}, {@code @last} and {@code @broken} are understood too.
 * The switch {@code cells} marks cells, not states, and {@code @lost} is the step at which that loses the answer.
 */
public record StepReference(ExampleRun run, Replay replay, int step) {
    private static final Pattern NOTATION = Pattern.compile(
            "(?<run>[a-z0-9-]*)(?<switches>(?:\\+[a-z-]+)*)@(?<kind>[a-z-]+)(?::(?<cell>[^#]+))?(?:#(?<nth>\\d+))?");

    static StepReference find(String notation, Lesson lesson, LessonRuns runs) {
        Matcher parts = NOTATION.matcher(notation);
        if (!parts.matches()) {
            throw new IllegalArgumentException(lesson.id() + ": " + notation + " is not a moment");
        }
        String query = "run=" + parts.group("run")
                + parts.group("switches").replace("+cells", "&mark=cells").replace("+", "&switch=");
        ExampleRun run = ExampleRun.parse(lesson, Params.parse(query));
        Replay replay = runs.replay(run);
        int step = stepOf(parts, replay)
                .orElseThrow(() -> new IllegalArgumentException(lesson.id() + ": no step is " + notation));
        return new StepReference(run, replay, step);
    }

    private static Optional<Integer> stepOf(Matcher parts, Replay replay) {
        Trace<?> trace = replay.trace();
        String kind = parts.group("kind");
        String cell = parts.group("cell");
        String nth = parts.group("nth");
        return switch (kind) {
            case "first" -> Optional.of(1);
            case "last" -> Optional.of(trace.total());
            case "broken" -> LessonDfs.firstBreak(trace).stream().boxed().findFirst();
            case "lost" ->
                replay.read(cursor -> trace.steps()
                        .filter(step -> step.kind().equals("discard"))
                        .filter(cursor.view()::isKeyMoment)
                        .map(Step::number)
                        .findFirst());
            default ->
                trace.steps()
                        .filter(step -> step.kind().equals(kind))
                        .filter(step -> cell == null
                                || replay.read(cursor -> cursor.view().cellOf(step.cell()))
                                        == Position.cell(replay.shape(), "cell", cell))
                        .skip(nth == null ? 0 : Integer.parseInt(nth) - 1)
                        .map(Step::number)
                        .findFirst();
        };
    }

    /** A value of the step or of its run's result, or else a variable or fact of the run's view. */
    public String read(String name) {
        return replay.read(cursor -> String.valueOf(value(name, cursor.seek(step))));
    }

    private Object value(String name, Cursor cursor) {
        Frame frame = cursor.frame(Window.whole(replay.shape()));
        String[] parts = name.split(":", 2);
        return switch (parts[0]) {
            case "step" -> step;
            case "kind" -> frame.step().kind();
            case "cell" -> cursor.view().name(frame.step().cell());
            case "other" -> cursor.view().name(frame.step().other());
            case "caption" -> frame.caption();
            case "panel" -> String.join(" ", frame.panels().get(0).texts());
            case "held" -> frame.panels().get(0).size();
            case "steps" ->
                replay.trace()
                        .steps()
                        .limit(step)
                        .filter(each -> each.kind().equals(parts[1]))
                        .count();
            case "cells" -> count(frame.board(), parts[1]);
            case "state" -> frame.board().look(cell(parts[1])).state().id();
            case "label" -> frame.board().look(cell(parts[1])).label();
            case "layers" -> cursor.view().layers().orElseThrow().count();
            case "outcome" -> solution().outcome().id();
            case "route" -> solution().path().stream().map(replay.shape()::name).collect(Collectors.joining(" "));
            case "moves" -> solution().moves();
            case "cost" -> Cost.text(solution().cost());
            case "visited" -> solution().visited();
            case "dead-ends" -> Statistics.of(maze()).deadEnds();
            case "loops" -> Statistics.of(maze()).loops();
            case "floor" -> Statistics.of(maze()).floor();
            default -> cursor.view().read(name);
        };
    }

    private int cell(String position) {
        return Position.cell(replay.shape(), "cell", position);
    }

    private static long count(Board board, String state) {
        return IntStream.range(0, board.size())
                .filter(slot -> board.look(slot).state().id().equals(state))
                .count();
    }

    private Solution solution() {
        return (Solution) replay.trace().result();
    }

    private Maze maze() {
        return replay.trace().result() instanceof Maze made ? made : solution().maze();
    }
}
