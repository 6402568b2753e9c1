package clew.learn.check.output;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.Exercises;
import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Programs;
import clew.learn.check.Programs.Act;
import clew.learn.check.Programs.Event;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.maze.Maze;
import clew.shape.Direction;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Problem;
import clew.space.StateSpace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** However a run is printed, it gets the verdict of its bare cells, or seldom a question, and never another verdict. */
class PrintStylesTest {
    private static final int TRIES = Integer.getInteger("tries", 1200);

    @ParameterizedTest
    @EnumSource
    void noStyleChangesAVerdict(Subject subject) {
        List<String> misjudged = new ArrayList<>();
        List<String> asked = new ArrayList<>();
        int[] verdicts = new int[2];
        for (int seed = 0; seed < TRIES; seed++) {
            Random random = new Random(31L * seed + 7);
            Problem problem = Exercises.problem(seed);
            Programs.Kind kind = pick(random, Programs.Kind.values());
            StateSpace moves = new Problem(
                            problem.maze(), problem.order(), problem.diagonals(), pick(random, Corners.values()))
                    .space();
            Programs program = new Programs(kind, moves, random);
            if (!program.finished()
                    || (program.path().size() < 4
                            && (subject == Subject.PATH || program.visits().size() < 6))) {
                continue;
            }
            List<Event> events = new ArrayList<>(program.events);
            List<Spot> path = new ArrayList<>(program.path());
            if (random.nextInt(4) == 0) {
                spoil(subject, events, path, random);
            }
            List<Spot> cells = subject == Subject.PATH
                    ? path
                    : events.stream()
                            .filter(event -> event.act() == Act.VISIT)
                            .map(Event::cell)
                            .toList();
            Judge judge = new Check(moves, kind.solver, null, false, subject).judge();
            Report expected = judge.report(cells);
            String output = new PrintStyle(problem.maze(), random).print(events, path, subject == Subject.PATH);

            Printout printout = Printout.read(output, judge);

            Report found = judge.report(printout.spots());
            String story = "seed %d, %s: %s | %s %s %s"
                    .formatted(seed, kind, expected.finding(), found.finding(), printout.notes(), printout.doubt());
            if (printout.doubt() != null) {
                asked.add(story + "\n" + output);
            } else if (firstWrong(found) != firstWrong(expected)) {
                misjudged.add(story + "\n" + output);
            }
            verdicts[expected.valid() ? 1 : 0]++;
        }
        assertThat(misjudged).isEmpty();
        assertThat(asked).hasSizeLessThan((verdicts[0] + verdicts[1]) / 50);
        assertThat(Math.min(verdicts[0], verdicts[1])).isGreaterThan(TRIES / 12);
    }

    /** Depth-first paths, which touch themselves and are often not the shortest, held to breadth-first search. */
    @Test
    void aDrawnOrSpelledPathGetsTheVerdictOfItsCells() {
        int tried = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(31L * seed + 7);
            Problem problem = Exercises.plain(seed);
            List<Spot> path = new Programs(Programs.Kind.RECURSION, problem.space(), random).path();
            Maze maze = problem.maze();
            if (path.size() < 6 || maze.grid().rows() < 3 || maze.grid().cols() < 3) {
                continue;
            }
            Judge judge = new Check(problem.space(), Solver.BFS, null, false, Subject.PATH).judge();
            for (String output : List.of(drawn(maze, path, random), spelled(path, random))) {
                Printout printout = Printout.read(output, judge);
                assertThat(printout.doubt()).as(output).isNull();
                assertThat(printout.spots()).as(output).hasSameSizeAs(path);
                assertThat(judge.accepts(printout.spots())).as(output).isEqualTo(judge.accepts(path));
            }
            tried++;
        }
        assertThat(tried).isGreaterThan(100);
    }

    private static String drawn(Maze maze, List<Spot> path, Random random) {
        String[] symbols = pick(random, "#|.|*", "█| |o", "1|0|2", "⬛|⬜|🟩", "X| |.", "%|-|+")
                .split("\\|", -1);
        String between = symbols[1].isBlank() ? "" : pick(random, "", " ", ", ");
        StringBuilder text = new StringBuilder("Lösung:\n");
        for (int cell = 0; cell < maze.size(); cell++) {
            text.append(symbols[maze.isWall(cell) ? 0 : path.contains(Spot.of(maze.grid(), cell)) ? 2 : 1]);
            text.append((cell + 1) % maze.grid().cols() == 0 ? "\n" : between);
        }
        return text.toString();
    }

    private static String spelled(List<Spot> path, Random random) {
        String[] names = pick(random, "D R U L", "South East North West", "↓ → ↑ ←", "bas droite haut gauche")
                .split(" ", -1);
        return IntStream.range(1, path.size())
                .mapToObj(i -> names[Direction.STRAIGHT.indexOf(Programs.way(path.get(i - 1), path.get(i)))])
                .collect(joining(pick(random, " ", ", ", "\n"), "Chemin :\n", ""));
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... options) {
        return options[random.nextInt(options.length)];
    }

    private static int firstWrong(Report report) {
        return report instanceof Report.Wrong wrong ? wrong.firstWrong() : 0;
    }

    /** Takes a cell out of the path, or swaps two visits and leaves the rest of the output right. */
    private static void spoil(Subject subject, List<Event> events, List<Spot> path, Random random) {
        int[] visits = IntStream.range(0, events.size())
                .filter(i -> events.get(i).act() == Act.VISIT)
                .toArray();
        if (subject == Subject.PATH) {
            path.remove(random.nextInt(1, path.size() - 1));
        } else if (visits.length > 4) {
            int at = random.nextInt(1, visits.length - 2);
            Collections.swap(events, visits[at], visits[at + 1]);
        }
    }
}
