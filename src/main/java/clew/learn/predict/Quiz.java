package clew.learn.predict;

import static java.util.stream.Collectors.joining;

import clew.Refusal;
import clew.learn.Terms;
import clew.shape.Graph;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.solve.catalogue.Frontier;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.trace.Step;
import clew.trace.Trace;
import clew.view.Board;
import clew.view.Concealment;
import clew.view.Cursor;
import clew.view.Frame;
import clew.view.Window;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The questions in a solver's run. It keeps nothing between calls, so a page can carry its answers in the request. Each
 * call reads the trace once, which must be that of this solver on this problem.
 */
public record Quiz(Solver solver, Problem problem) {
    public static final List<Solver> SOLVERS =
            List.of(Solver.DFS, Solver.DFS_UNWIND, Solver.BFS, Solver.DIJKSTRA, Solver.ASTAR, Solver.GREEDY);

    private static final String CHEAPER_ROUTE = " A cheaper route to a waiting cell counts as a new entry.";

    public Quiz {
        requireSolver(solver);
    }

    public static void requireSolver(Solver solver) {
        if (!SOLVERS.contains(solver)) {
            throw new Refusal("Predicting works with the solvers "
                    + SOLVERS.stream().map(Solver::id).collect(joining(", ")) + ".");
        }
    }

    /**
     * The round that begins at a step, with these cells as the answers to its first questions. It reads the trace only
     * as far as the round goes.
     */
    public Round round(Trace<?> trace, int fromStep, List<Integer> cells) {
        cells.forEach(this::requireInMaze);
        List<Question> questions = new ArrayList<>();
        List<Feedback> judged = new ArrayList<>();
        Question later = null;
        for (QuestionFinder finder = new QuestionFinder(trace); later == null && finder.advance(); ) {
            if (questions.size() == Round.MAX_QUESTIONS) {
                later = finder.question();
            } else if (finder.step() >= fromStep) {
                questions.add(finder.question());
                if (judged.size() < cells.size()) {
                    judged.add(finder.judge(cells.get(judged.size())));
                }
            }
        }
        if (cells.size() > questions.size()) {
            throw new Refusal(
                    "This link has more answers than its round has questions. It was changed, or its answers are for another maze.");
        }
        return new Round(List.copyOf(questions), new RoundScore(List.copyOf(judged)), later);
    }

    private void requireInMaze(int cell) {
        if (cell < 0 || cell >= problem.maze().size() || !terms().shape().has(cell)) {
            throw new Refusal(terms().say("An answer must be a cell of the maze."));
        }
    }

    /** Whether the panels, which list a queue or heap in order, and the labels of waiting cells tell the answer. */
    public boolean frontierTells() {
        return !solver.keeps(Frontier.STACK);
    }

    /** The cursor's board, with nothing on it that tells which cell comes next. */
    public Board concealedBoard(Cursor cursor, Window window) {
        Board board = cursor.board(window);
        return frontierTells() ? Concealment.ofFrontier(board, cursor.step()) : board;
    }

    /**
     * The variables to show with that board. While neighbours are being added they describe the newest, which is often
     * the answer, so they are read where the search last took a cell. The cursor moves there.
     */
    public List<Frame.Variable> concealedVariables(Cursor cursor) {
        if (frontierTells() && !cursor.step().expands()) {
            cursor.behind().filter(Step::expands).findFirst().ifPresent(taken -> cursor.seek(taken.number()));
        }
        return cursor.frame(new Window(0, 0, 0, 0)).variables();
    }

    /** What a student needs to know, besides the board, to work out any answer. */
    public String rule() {
        String rule = terms().say(searchRule());
        if (problem.diagonals()) {
            return rule + " " + problem.corners().rule(problem.maze().walls());
        }
        boolean round = terms().shape() instanceof Tiling tiling && tiling.kind() == TilingKind.ROUND;
        return round ? rule + " Among cells outward, the highest place comes first. " + terms().naming() : rule;
    }

    public Terms terms() {
        return new Terms(problem.maze().shape());
    }

    private String searchRule() {
        String order = terms().isGraph() ? "in the order of the table" : problem.orderWords();
        String added = " Neighbours are added " + order
                + (terms().isGraph() ? "." : "; each arrow points to the cell that added it.");
        return switch (solver) {
            case BFS -> "The cell that has waited longest leaves the queue first." + added;
            case DIJKSTRA ->
                "The cell with the least cost from the start, g, leaves the heap first." + costRule() + added;
            case ASTAR ->
                "The cell with the least f = g + h leaves the heap first: g is its cost from the start, h "
                        + estimateRule() + costRule() + added;
            case GREEDY -> "The cell with the least h leaves the heap first: h is " + estimateRule() + added;
            default ->
                "The search takes the first neighbour that is " + (terms().isGraph() ? "" : "open and ")
                        + "unvisited. Where there is none, it goes back.";
        };
    }

    private String estimateRule() {
        if (terms().shape() instanceof Graph graph) {
            return graph.hasEstimates() ? "its estimate in the table." : "0, since this graph has no estimates.";
        }
        return problem.maze().isSquare()
                ? "its distance to the goal if there were no walls."
                : "the moves left to the goal if there were no walls inside the maze.";
    }

    private String costRule() {
        if (terms().shape() instanceof Graph graph) {
            return (graph.hasCosts() ? " A move costs the number on its edge." : " A move costs 1.") + CHEAPER_ROUTE
                    + " A visited node never goes back in.";
        }
        return " A move costs 1, or the small number in the " + (problem.maze().isSquare() ? "corner of the " : "")
                + "cell entered" + (problem.diagonals() ? ", and a diagonal √2 times that." : ".")
                + (problem.diagonals() || solver == Solver.ASTAR ? CHEAPER_ROUTE : "");
    }

    /** Goes from one question to the next. */
    private final class QuestionFinder {
        private final Follower follower =
                frontierTells() ? new FrontierFollower(solver, problem) : new PathFollower(problem);
        private final Iterator<Step> steps;
        private Step coming; // the first step that the follower has not seen
        private int asked;

        QuestionFinder(Trace<?> trace) {
            if (!trace.hasSteps()) {
                throw new Refusal("This run is too long to step through, so it has no questions.");
            }
            steps = trace.steps().iterator();
            coming = steps.next();
        }

        boolean advance() {
            while (steps.hasNext()) {
                follower.follow(coming);
                coming = steps.next();
                if (coming.expands() && follower.choices(coming) > 1) {
                    asked++;
                    return true;
                }
            }
            return false;
        }

        int step() {
            return coming.number() - 1;
        }

        Question question() {
            return new Question(asked, step(), coming.cell(), follower.choices(coming), follower.prompt(coming));
        }

        Feedback judge(int cell) {
            return follower.judge(question(), coming, cell);
        }
    }
}
