package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Cost;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Heuristic;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.RandomMazes;
import clew.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class KnownAnswersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DIJKSTRA | S9G/...        | 4 |  4 | The route takes 4 moves (the fewest is 2) and costs 4; none is cheaper.
            ASTAR    | S9G/...        | 4 |  4 | The route takes 4 moves (the fewest is 2) and costs 4; none is cheaper.
            BFS      | S9G/...        | 2 | 10 | The route takes 2 moves (the fewest) and costs 10; the cheapest costs 4. This solver ignores terrain.
            DFS      | S.G/.../...    | 6 |  6 | The route takes 6 moves; the shortest takes 2.
            BFS      | S.../..../...G | 5 |  5 | The route takes 5 moves, and none is shorter.
            BFS      | SG/..          | 1 |  1 | The route takes 1 move, and none is shorter.
            """)
    void comparesItsRouteWithTheBest(Solver solver, String maze, int moves, int cost, String verdict) {
        Trace<Solution> trace = Samples.trace(solver, maze);
        assertThat(trace.result().moves()).isEqualTo(moves);
        assertThat(trace.result().cost()).isEqualTo(cost * Cost.STRAIGHT);
        assertThat(Samples.lastCaption(trace)).isEqualTo("Done. " + verdict);
    }

    @Test
    void comparesCostsWhereDiagonalsAreAllowed() {
        Problem problem = new Problem(Samples.drawn("S../.../..G"), Order.DEFAULT, true);
        assertThat(Samples.lastCaption(Solver.TREMAUX.program(problem).trace()))
                .isEqualTo("Done. The route takes 4 moves (the fewest is 2) and costs 4; the cheapest costs 2.83.");
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"REGIONS", "SPREAD"})
    void endsWhereThereIsNoPath(Solver solver) {
        Trace<Solution> trace = Samples.trace(solver, "S.#./..#G");
        assertThat(Samples.lastCaption(trace))
                .startsWith(solver == Solver.WALL_FOLLOWER ? "The method has failed" : "No path");
    }

    @ParameterizedTest
    @EnumSource(names = {"DFS", "DFS_UNWIND", "BFS", "DIJKSTRA", "ASTAR", "GREEDY", "TREMAUX"})
    void provesThereIsNoPathAfterFourCells(Solver solver) {
        assertThat(Samples.trace(solver, "S.#./..#G").result().visited()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            DFS           | S.G | false | MANHATTAN | Finds a path if there is one, maybe not the shortest.
            BFS           | S.G | false | MANHATTAN | Finds a path if there is one, with the fewest moves.
            BFS           | S9G | false | MANHATTAN | Finds a path if there is one, with the fewest moves. Ignores terrain.
            DIJKSTRA      | S9G | true  | MANHATTAN | Finds a path if there is one, at the least cost.
            ASTAR         | S.G | true  | OCTILE    | Finds a path if there is one, at the least cost.
            ASTAR         | S.G | true  | MANHATTAN | Finds a path, maybe not the cheapest: Manhattan distance overestimates diagonals.
            JUMP_POINT    | S9G | true  | OCTILE    | Cannot run here: it needs a maze without terrain.
            WALL_FOLLOWER | S9G | true  | OCTILE    | Sure to find a path only in a maze without loops. Ignores terrain and diagonals.
            """)
    void promisesWhatIsTrueOfTheProblem(Solver solver, String maze, boolean diagonals, Heuristic h, String promise) {
        assertThat(solver.promise(new Problem(Samples.drawn(maze), Order.DEFAULT, diagonals, h)))
                .isEqualTo(promise);
    }

    @Test
    void refusesByNamingWhatItNeeds() {
        assertThatThrownBy(() -> Samples.trace(Solver.JUMP_POINT, "S9G"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("needs a maze without terrain");
        Maze large = MazeBuilder.open(new Grid(258, 257), Walls.THIN).build();
        assertThatThrownBy(() -> Solver.FLOOD_FILL.program(new Problem(large, Order.DEFAULT, false)))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("257 by 257", "258 by 257");
    }

    @ParameterizedTest
    @CsvSource({"7,7", "9999,9999", "10000,10k", "999999,999k", "37000000,37M"})
    void aLargeNumberStillFitsItsCell(long number, String label) {
        assertThat(Labels.count(number)).isEqualTo(label);
        assertThat(Labels.cost(number * Cost.STRAIGHT)).isEqualTo(label);
    }

    @ParameterizedTest
    @CsvSource({"1,1.4", "70,99.0", "71,100"})
    void aFractionIsDroppedWhereItWouldNotFit(int diagonals, String label) {
        assertThat(Labels.cost(diagonals * Cost.DIAGONAL)).isEqualTo(label);
    }

    /** A link keeps its visit order and its route forever, so these never change. */
    @ParameterizedTest
    @EnumSource
    void keepsItsVisitOrder(Solver solver) {
        List<List<Integer>> runs = new ArrayList<>();
        for (int seed = 0; seed < 32; seed++) {
            Walls walls = seed % 2 == 0 ? Walls.THIN : Walls.BLOCK;
            Maze maze = RandomMazes.on(new Grid(17, 23), walls, 22, seed / 2 % 2 == 1, 1 + seed % 3, seed);
            Problem problem = new Problem(
                    maze,
                    solver.defaultOrder(),
                    seed / 4 % 2 == 1,
                    List.of(Heuristic.values()).get(seed / 8));
            Solution solution = Samples.run(solver, Samples.suited(problem, solver));
            runs.add(solution.visits().boxed().toList());
            runs.add(solution.path());
        }
        int pinned = switch (solver) {
            case DFS -> -820502027;
            case DFS_UNWIND -> -353955481;
            case BFS -> -1215227136;
            case BIDIRECTIONAL -> -2064075926;
            case DIJKSTRA -> 706995223;
            case ASTAR -> 1678075037;
            case GREEDY -> 1806960679;
            case JUMP_POINT -> -1723073663;
            case WALL_FOLLOWER -> 1849527035;
            case TREMAUX -> -1169908445;
            case DEAD_END_FILLING -> -1692895695;
            case FLOOD_FILL -> -507887428;
            case DFS_STACK -> -1470449850;
            case ITERATIVE_DEEPENING -> 1606349426;
            case IDA_STAR -> 658574950;
            case ALL_ROUTES -> 1733283145;
            case REGIONS -> 2106014725;
            case SPREAD -> 1258322141;
        };
        assertThat(runs.hashCode()).isEqualTo(pinned);
    }
}
