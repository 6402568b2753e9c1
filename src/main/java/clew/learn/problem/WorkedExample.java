package clew.learn.problem;

import clew.format.problem.ChosenEnds;
import clew.format.problem.ProblemReader;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.Params;
import clew.run.address.ProblemParameter;
import clew.run.cache.Recorder;
import clew.run.problem.KnownProblem;
import clew.run.replay.Replay;
import clew.solve.Solution;
import clew.view.Board;
import clew.view.CellState;
import clew.view.Mark;
import clew.view.Painter;
import clew.view.Window;

/** A problem's own example, read and solved just as a student's input is. */
public record WorkedExample(Address address, Replay replay) {

    public static WorkedExample of(KnownProblem known) {
        Address address = ProblemParameter.address(
                Params.NONE.and(ProblemParameter.PROBLEM.name(), known.id()),
                ProblemReader.read(known.example(), known.legend(), ChosenEnds.NONE));
        return new WorkedExample(address, new Recorder().replay(address.playable()));
    }

    /** The input with its route, or where there is no route to draw, the run's last step. */
    public Board picture() {
        Solution solution = (Solution) replay.trace().result();
        Window whole = Window.whole(replay.shape());
        if (!solution.found()) {
            return replay.read(cursor -> cursor.seek(replay.trace().total()).board(whole));
        }
        Maze maze = solution.maze();
        return Painter.of(maze)
                .withRoute(solution.route(), CellState.PATH)
                .with((cell, look) -> look.mark(Mark.BROKEN, maze.isWall(cell) && look.state() != CellState.WALL)
                        .mark(Mark.PIP, maze.isGoal(cell) && maze.goals().size() > 1))
                .paint(whole);
    }
}
