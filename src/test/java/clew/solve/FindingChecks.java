package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.space.Problem;
import java.util.List;

/** Holds a finding to what JGraphT makes of the same question. */
final class FindingChecks {
    private FindingChecks() {}

    static void check(Finding finding, Outcome outcome, Problem problem, Oracle oracle) {
        Maze maze = problem.maze();
        if (finding instanceof Finding.Regions regions) {
            assertThat(regions.count()).isEqualTo(oracle.regions());
        } else if (finding instanceof Finding.Rounds spread) {
            List<Double> moves = oracle.movesFromNearestStart();
            assertThat(spread.unreached())
                    .isEqualTo(moves.stream().filter(far -> far.isInfinite()).count());
            assertThat((double) spread.rounds())
                    .isEqualTo(moves.stream().filter(Double::isFinite).reduce(0.0, Math::max));
        } else if (outcome != Outcome.GAVE_UP) {
            boolean lettered = maze.isSquare() && !problem.diagonals();
            assertThat(((Finding.Routes) finding).routes())
                    .containsExactlyInAnyOrderElementsOf(oracle.routes().stream()
                            .map(route -> lettered
                                    ? letters(route, maze.grid().cols())
                                    : String.join(
                                            " → ",
                                            route.stream()
                                                    .map(maze.shape()::name)
                                                    .toList()))
                            .toList());
        }
    }

    private static String letters(List<Integer> route, int cols) {
        StringBuilder letters = new StringBuilder();
        for (int i = 1; i < route.size(); i++) {
            int change = route.get(i) - route.get(i - 1);
            letters.append(change == cols ? 'D' : change == -cols ? 'U' : change == 1 ? 'R' : 'L');
        }
        return letters.toString();
    }
}
