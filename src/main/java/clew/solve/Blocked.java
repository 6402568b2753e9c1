package clew.solve;

import static clew.shape.Shape.NONE;

import clew.maze.Maze;
import clew.space.Distances;
import clew.space.Goals;
import clew.space.Problem;
import clew.trace.Program;
import clew.trace.Run;
import clew.view.View;
import java.util.OptionalInt;

/** The one step of a problem that needs no search, since one of its ends is a wall or is walled off. O(cells) time. */
public final class Blocked extends Search {

    private Blocked(Run run, Problem problem) {
        super(run, problem, problem.cells());
    }

    public static boolean applies(Problem problem) {
        return lacksAnEnd(problem) || walledOff(problem).isPresent();
    }

    public static Program<Solution> program(Problem problem) {
        return new Program<>("blocked", run -> new Blocked(run, problem));
    }

    private static boolean lacksAnEnd(Problem problem) {
        Maze maze = problem.maze();
        return maze.startCount() == 0
                || (maze.goals().isEmpty() && problem.rules().goals() == Goals.ANY);
    }

    /**
     * A goal that must be visited and cannot be reached, if there is one. A search would find that out only after
     * trying every set of the other goals.
     */
    private static OptionalInt walledOff(Problem problem) {
        Maze maze = problem.maze();
        if (problem.rules().goals() != Goals.ALL || problem.rules().breaks() > 0 || maze.startCount() != 1) {
            return OptionalInt.empty();
        }
        Distances distances = Distances.of(problem.cells());
        return maze.goals().stream()
                .mapToInt(goal -> goal)
                .filter(goal -> distances.to(goal) == Distances.UNREACHED)
                .findFirst();
    }

    @Override
    protected Solution execute() {
        // @begin
        if (lacksAnEnd(problem)) {
            return noRoute("blocked", NONE); // @blocked
        }
        int goal = walledOff(problem).orElseThrow();
        return noRoute("walled-off", goal); // @walled-off
        // @end
    }

    private Solution noRoute(String kind, int cell) {
        return fail(Outcome.NO_PATH, kind, cell);
    }

    @Override
    protected void show(View view) {
        view.fact("end", () -> maze.startCount() == 0 ? "start" : "goal");
    }
}
