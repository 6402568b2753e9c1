package clew.learn.puzzle;

import static clew.shape.Shape.NONE;
import static java.lang.Math.abs;

import clew.maze.Walls;
import clew.shape.Grid;
import clew.trace.Algorithm;
import clew.trace.CellStack;
import clew.trace.Counter;
import clew.trace.Run;
import clew.view.CellState;
import clew.view.Growth;
import clew.view.Look;
import clew.view.Mark;
import clew.view.View;
import clew.view.Viewable;
import java.util.Arrays;
import java.util.List;

/** Places n queens so that none attacks another, and stops at the first way found. O(n!) placements, O(n) space. */
final class Queens extends Algorithm<List<Integer>> implements Viewable {
    private static final String QUEEN = "♛";

    private final int n;
    private final Grid board;
    private final CellStack queens; // the squares chosen so far, one for each row from the top
    private final Counter placed; // how many queens were ever put down

    Queens(Run run, int n) {
        super(run);
        this.n = n;
        board = new Grid(n, n);
        queens = run.stack(board.size());
        placed = run.counter(0);
    }

    @Override
    protected List<Integer> execute() {
        step("start", NONE);
        solve(0);
        return Arrays.stream(queens.toArray()).boxed().toList();
    }

    // @begin
    boolean solve(int row) { // @start
        if (row == n) {
            step("done", NONE);
            return true; // a queen in every row @done
        }
        for (int col = 0; col < n; col++) {
            int square = board.cell(row, col);
            if (isAttacked(square)) {
                step("attacked", square, attacker(square));
                continue;
            }
            queens.push(square); // choose
            step("place", square);
            if (solve(row + 1)) return true; // explore
            queens.pop(); // undo
            step("remove", square);
        }
        step("dead-end", NONE);
        return false; // @dead-end
    }

    boolean isAttacked(int square) {
        for (int queen : queens.toArray()) {
            if (attacks(queen, square)) return true;
        }
        return false;
    }

    boolean attacks(int queen, int square) {
        int dr = board.row(square) - board.row(queen);
        int dc = board.col(square) - board.col(queen);
        return dr == 0 || dc == 0 || abs(dr) == abs(dc);
    }
    // @end

    private int attacker(int square) {
        return Arrays.stream(queens.toArray())
                .filter(queen -> attacks(queen, square))
                .findFirst()
                .orElseThrow();
    }

    /** Queens are counted here, and not in the search, so that the listing shows the search alone. */
    @Override
    protected void step(String kind, int square) {
        if (kind.equals("place")) {
            placed.add(1);
            expand(kind, square);
        } else {
            super.step(kind, square);
        }
    }

    @Override
    public void describe(View view) {
        view.board(board, Walls.BLOCK)
                .withoutWalls()
                .theme("chess")
                .overlay((square, look) -> paint(view, square, look))
                .label(queens::contains, square -> QUEEN)
                .legend(new Look().state(CellState.PATH).label(QUEEN), "A queen")
                .legend(new Look().mark(Mark.CROSSED), "Attacked")
                .legend(new Look().state(CellState.PATH).mark(Mark.RINGED).label(QUEEN), "The attacker")
                .legend(new Look().state(CellState.ROUTE).label(QUEEN), "The solution")
                .frontier(queens::size)
                .variable("n", "n", () -> n)
                .variable("row", "Row", () -> view.at("place") ? queens.size() - 1 : queens.size())
                .variable("square", "Square", () -> view.name(view.step().cell()))
                .variable("queens", "Queens", queens::size)
                .variable("placed-in-all", "Placed in all", placed::get)
                .fact("line", () -> line(view.step().cell(), view.step().other()))
                .panel("Queens, last placed first", queens)
                .keyMoments("dead-end", "done");
        view.tree()
                .by("start", "place")
                .rejecting("attacked")
                .of(new Growth.Choices(
                        square -> board.row(square) + 1,
                        () -> queens.isEmpty() ? NONE : queens.peek(),
                        chosen -> chosen.isEmpty() ? "empty" : board.id(chosen.get(chosen.size() - 1))));
    }

    private void paint(View view, int square, Look look) {
        if (queens.contains(square)) {
            look.state(view.at("done") ? CellState.ROUTE : CellState.PATH)
                    .mark(Mark.RINGED, square == view.step().other());
        } else {
            look.tint((board.row(square) + board.col(square)) % 2)
                    .mark(Mark.CROSSED, !view.at("done") && isAttacked(square));
        }
    }

    private String line(int square, int queen) {
        return board.col(square) == board.col(queen) ? "column" : "diagonal";
    }
}
