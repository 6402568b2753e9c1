package clew.learn.testing;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.solve.catalogue.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A program that has been right so far gets no benefit of the doubt: one slip on one maze fails, however it prints. */
class SingleSlipTest {
    private static final Plan PLAN = Rehearsal.plan(Solver.BFS, null);
    private static final MazeSet SET = new MazeSet(PLAN);

    private static final Map<String, UnaryOperator<List<Spot>>> SLIPS = Map.of(
            "swapped", spots -> spots.stream().map(Spot::swapped).toList(),
            "empty", spots -> List.of(),
            "cut short", spots -> spots.subList(0, (spots.size() + 2) / 3),
            "with a gap",
                    spots -> spots.size() < 3
                            ? spots
                            : Stream.concat(
                                            Stream.of(spots.get(0)),
                                            spots.stream().skip(2))
                                    .toList());

    @ParameterizedTest
    @EnumSource
    void itFails(Style style) {
        Sketch first = SET.maze(0);
        Habit habit = Habit.UNKNOWN.after(
                first, style.print.apply(first, Rehearsal.search(Programs.Kind.QUEUE, first, 0)), PLAN);
        List<String> passed = new ArrayList<>();
        int tried = 0;
        for (int index = 1; index < SET.size(); index++) {
            Sketch maze = SET.maze(index);
            Searched right = Rehearsal.search(Programs.Kind.QUEUE, maze, 0);
            Transcript judges = Transcript.of(maze, "", PLAN, Coordinates.USUAL);
            for (Subject subject : style.subject == null ? List.of(Subject.values()) : List.of(style.subject)) {
                for (Map.Entry<String, UnaryOperator<List<Spot>>> slip : SLIPS.entrySet()) {
                    boolean inVisits = subject == Subject.VISITS;
                    List<Spot> spots = slip.getValue().apply(inVisits ? right.visits() : right.path());
                    boolean unprintable =
                            !inVisits && style.needsRoute() && !slip.getKey().matches("empty|cut short");
                    // With no wall, a drawing has nothing to be placed by; and no visits leave the path as the first
                    // block.
                    boolean unclear = (style.name().contains("DRAWING") && maze.walls() == 0 && !inVisits)
                            || (style == Style.TWO_HEADINGS && inVisits && spots.isEmpty());
                    if (unprintable || unclear || judges.as(subject).judge.accepts(spots) || !maze.hasPath()) {
                        continue;
                    }
                    String output = style.print.apply(
                            maze,
                            new Searched(
                                    inVisits ? spots : right.visits(),
                                    inVisits ? right.path() : spots,
                                    right.events()));
                    tried++;
                    if (!output.equals(style.print.apply(maze, right))
                            && new Examiner(PLAN, habit, maze)
                                    .judge(Rehearsal.printed(output), 10)
                                    .isEmpty()) {
                        passed.add(
                                subject.id() + " " + slip.getKey() + " on " + maze + ": " + output.replace('\n', '/'));
                    }
                }
            }
        }
        assertThat(tried).isGreaterThan(10);
        assertThat(passed).isEmpty();
    }
}
