package clew.learn.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.learn.Exercises;
import clew.maze.Maze;
import clew.shape.Graph;
import clew.solve.catalogue.Solver;
import clew.space.StateSpace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphCheckTest {
    private static final Maze INCONSISTENT = Exercises.graph(true, "S A 1/S B 2/A C 1/B C 2/C G 3/S G 9/A 4");

    private static List<Spot> spots(Maze maze, String names) {
        return Stream.of(names.split(" ", -1))
                .map(name -> new Spot(0, ((Graph) maze.shape()).node(name)))
                .toList();
    }

    private static Report report(Maze maze, Solver solver, Subject subject, String names) {
        return new Check(StateSpace.of(maze), solver, null, true, subject)
                .judge()
                .report(spots(maze, names));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ASTAR    | VISITS | S B C A C G | true  | Its route costs 5, and none is cheaper.
            ASTAR    | VISITS | S B C A G   | true  | Its route costs 7, but the cheapest costs 5: h is inconsistent
            ASTAR    | VISITS | S A C G     | false | A, has g + h = 1 + 4 by the graph's estimates, but B is waiting
            ASTAR    | PATH   | S A C G     | true  | it costs 5, and none is cheaper.
            ASTAR    | PATH   | S B C G     | true  | The best costs 5, but h is inconsistent
            ASTAR    | PATH   | S G         | false | Node 2, G, is a wrong turn
            DIJKSTRA | PATH   | S B C G     | false | Node 2, B, is a wrong turn: from S the best route to a goal costs 5
            GREEDY   | VISITS | S B C G     | true  | A legal greedy search
            GREEDY   | VISITS | S A G       | false | A, has h = 4 by the graph's estimates
            GREEDY   | PATH   | S B C G     | true  | greedy search need not find it
            DFS      | PATH   | S A C B G   | false | B, has an edge to, but none from, C, the node before it.
            BFS      | VISITS | S C A       | false | no node visited so far has a move to it
            BFS      | VISITS | S B A       | false | nodes still to try
            """)
    void aVerdictSpeaksOfNodesAndClaimsOnlyWhatIsSo(
            Solver solver, Subject subject, String names, boolean valid, String words) {
        Report report = report(INCONSISTENT, solver, subject, names);

        assertThat(report.reason()).contains(words).doesNotContain("cell", "maze");
        assertThat(report.valid()).isEqualTo(valid);
    }

    @Test
    void edgesThatAreFollowedTheWrongWayAreNamedAsTheCause() {
        String edges = "S A 1/B S 1/A C 1/B G 1/C G 1";

        assertThat(((Report.Wrong) report(Exercises.graph(true, edges), Solver.BFS, Subject.VISITS, "S A B C G"))
                        .causes())
                .contains(Cause.ARROWS_IGNORED);
        assertThat(((Report.Wrong) report(Exercises.graph(false, edges), Solver.BFS, Subject.VISITS, "S A C G"))
                        .causes())
                .contains(Cause.EDGES_ONE_WAY);
    }

    @Test
    void aNameIsNeverRewordedAndACostNeverRounded() {
        Maze maze = Exercises.graph(false, "maze cell 0.00002/maze 100%s 0.00001/cell G 1");

        assertThat(report(maze, Solver.DIJKSTRA, Subject.VISITS, "maze cell").finding())
                .isEqualTo("Visit 2, cell, costs 0.00002 so far, but 100%s is waiting and costs only 0.00001.");
    }

    /** In floating point 0.25 + 0.05 is less than 0.1 + 0.2, so C gets a second entry. Whole numbers tie exactly. */
    @Test
    void anEntryThatOnlyRoundingMakesCheaperMayBePrinted() {
        for (boolean decimals : List.of(true, false)) {
            Maze maze = Exercises.graph(
                    true,
                    decimals
                            ? "S A 0.1/S B 0.25/A C 0.2/B C 0.05/A B 1/C G 2"
                            : "S A 10/S B 25/A C 20/B C 5/A B 100/C G 200");
            Judge judge = new Check(StateSpace.of(maze), Solver.DIJKSTRA, null, false, Subject.VISITS).judge();

            assertThat(judge.accepts(spots(maze, "S A B C G"))).isTrue();
            assertThat(judge.accepts(spots(maze, "S A B C C G"))).isEqualTo(decimals);
            assertThat(judge.accepts(spots(maze, "S A B C C C G"))).isFalse();
        }
    }

    @Test
    void aRunThatWouldFillTheMemoryIsRefused() {
        Maze star = Exercises.graph(
                false,
                IntStream.range(1, 199).mapToObj(leaf -> "S " + leaf + " 1/").collect(Collectors.joining()) + "G 0");
        Judge judge = new Check(StateSpace.of(star), Solver.DFS, null, false, Subject.VISITS).judge();

        assertThatThrownBy(() -> judge.report(spots(star, "S 1 ".repeat(1000) + "S")))
                .hasMessageContaining("too long to check");
    }
}
