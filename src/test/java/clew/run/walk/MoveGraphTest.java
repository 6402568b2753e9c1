package clew.run.walk;

import static clew.shape.Shape.NONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.maze.Maze;
import clew.run.address.Address;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.solve.walk.OwnWalk;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MoveGraphTest {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

    private static final List<String> RECIPES = List.of(
            "loops=60&terrain=50",
            "rows=12&cols=12&keys=2",
            "walls=block&breaks=2",
            "generator=scatter&diagonals=true&corners=cut",
            "loops=100&moves=roll",
            "loops=50&turn=3",
            "goal=0,5&goal=5,0&goal=3,3&goals=all",
            "start=0,0&start=0,5&terrain=40",
            "shape=hex&rows=10&cols=10&keys=1",
            "shape=round");

    private static Problem problem(String query) {
        Params params = Params.parse(query + "&rows=6&cols=6");
        WalkAddress address = WalkAddress.of(Address.parse(params, MazeSource.Generated.parse(params)));
        return address.on(address.maze().load(Budget.DEFAULT));
    }

    private static Stream<Problem> problems() {
        return Stream.concat(
                RECIPES.stream()
                        .flatMap(recipe -> IntStream.range(0, 8).mapToObj(seed -> problem(recipe + "&seed=" + seed))),
                LongStream.range(0, 80).mapToObj(seed -> {
                    Maze maze = RandomMazes.notPlainSquare(seed);
                    return WalkAddress.of(Address.parse(Params.NONE, MazeSource.of(maze)))
                            .on(maze);
                }));
    }

    @Test
    void theHintsLeadAlongACheapestRouteAndTheBestIsThatOfBreadthFirstSearch() {
        problems().forEach(problem -> {
            MoveGraph graph = new MoveGraph(problem);
            long cost = 0;
            int end = 0;
            for (; graph.next(end) != NONE; end = graph.next(end)) {
                assertThat(graph.moves(end)).contains(graph.next(end));
                cost += graph.cost(end, graph.next(end));
            }
            Solution cheapest = Solver.DIJKSTRA.program(problem).run();

            assertThat(graph.isGoal(end)).isEqualTo(cheapest.found()).isEqualTo(graph.isSolvable());
            assertThat(cost).isEqualTo(cheapest.cost());
            assertThat(graph.fewestMoves())
                    .isEqualTo(Solver.BFS.program(problem).run().moves());
        });
    }

    @Test
    void aWalkThatStraysIsReplayedMoveForMove() {
        Random random = new Random(1);
        problems().map(MoveGraph::new).filter(graph -> graph.fewestMoves() > 0).forEach(graph -> {
            List<Integer> thread = new ArrayList<>(List.of(0));
            StringBuilder bits = new StringBuilder();
            int moves = 0;
            for (int here = 0; !graph.isGoal(here); moves++) {
                int[] ways = graph.moves(here);
                boolean trapped = graph.next(here) == NONE;
                boolean strays = !trapped && moves > 0 && moves < 40 && random.nextBoolean();
                int to = trapped
                        ? thread.get(thread.size() - 2)
                        : strays ? ways[random.nextInt(ways.length)] : graph.next(here);
                int move = trapped ? 0 : 1 + IntStream.of(ways).boxed().toList().indexOf(to);
                String binary = Integer.toBinaryString(move);
                bits.append("0".repeat(Integer.toBinaryString(ways.length).length() - binary.length()) + binary);
                thread.subList(thread.contains(to) ? thread.indexOf(to) : thread.size(), thread.size())
                        .clear();
                thread.add(to);
                here = to;
            }

            Solution replayed =
                    OwnWalk.program(graph.space().problem(), code(bits)).run();

            assertThat(replayed.expansions()).isEqualTo(moves + 1);
            assertThat(replayed.path())
                    .isEqualTo(thread.stream()
                            .map(graph::cell)
                            .filter(cell -> cell != NONE)
                            .toList());
        });
    }

    private static String code(StringBuilder bits) {
        String padded = bits + "00000";
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < bits.length(); i += 6) {
            code.append(DIGITS.charAt(Integer.parseInt(padded, i, i + 6, 2)));
        }
        return code.toString();
    }

    @Test
    void aMazeWithTooManyStatesIsRefused() {
        Problem problem = problem("rows=40&cols=40&seed=1&breaks=500");

        assertThatThrownBy(() -> new MoveGraph(problem))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("50,000");
    }
}
