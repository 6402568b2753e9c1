package clew.generate.locks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.saved.MazeLink;
import clew.generate.catalogue.Generator;
import clew.maze.Item;
import clew.maze.Maze;
import clew.run.address.MazeAddress;
import clew.run.address.MazeSource;
import clew.run.address.Params;
import clew.run.address.SearchOptions;
import clew.shape.TilingKind;
import clew.solve.Solution;
import clew.solve.catalogue.Solver;
import clew.trace.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocksmithTest {
    private static MazeAddress address(String query) {
        Params params = Params.parse(query);
        return MazeAddress.parse(params, MazeSource.Generated.parse(params));
    }

    private static Maze maze(String query) {
        return address(query).load(Budget.DEFAULT);
    }

    private static Solution solve(Solver solver, Maze maze) {
        return solver.program(SearchOptions.of(solver).on(maze)).run();
    }

    private static Maze anyMaze(Random random) {
        TilingKind kind = List.of(TilingKind.values()).get(random.nextInt(TilingKind.values().length));
        boolean masked = random.nextInt(5) == 0;
        List<Generator> generators = List.of(Generator.values()).stream()
                .filter(each -> each.runsOn(kind.of(2, 2)))
                .filter(each -> !masked || each == Generator.KRUSKAL)
                .toList();
        int side = (masked ? 14 : 6) + random.nextInt(6);
        Maze maze = maze("generator="
                + generators.get(random.nextInt(generators.size())).id()
                + "&shape=" + kind.id() + "&rows=" + side + "&cols=" + side + "&seed=" + random.nextInt()
                + "&loops=" + 50 * random.nextInt(3) + "&terrain=" + 40 * random.nextInt(2)
                + (kind == TilingKind.SQUARE && random.nextBoolean() ? "&walls=block" : "")
                + (masked ? "&mask=ring" : ""));
        return random.nextBoolean() ? maze : maze.withEnds(someFloor(maze, random), someFloor(maze, random));
    }

    private static List<Integer> someFloor(Maze maze, Random random) {
        return random.ints(0, maze.size())
                .filter(cell -> !maze.isWall(cell))
                .limit(1 + random.nextInt(2))
                .boxed()
                .toList();
    }

    @Test
    void aLockedMazeIsSolvableNeedsEveryKeyAndTakesADetour() {
        Random random = new Random(1);
        int locked = 0;
        for (int i = 0; i < 1000; i++) {
            Maze plain = anyMaze(random);
            int keys = 1 + random.nextInt(Item.LOCKS);
            Maze maze;
            try {
                maze = Locksmith.lock(plain, keys);
            } catch (Refusal refusal) {
                assertThat(refusal)
                        .hasMessageContaining(solve(Solver.BFS, plain).found() ? "finds room for" : "has none");
                continue;
            }
            locked++;
            assertThat(maze.withItems(Map.of())).isEqualTo(plain);
            assertThat(maze.keys()).isEqualTo((1 << keys) - 1);
            assertThat(maze.items().keySet()).noneMatch(cell -> maze.isStart(cell) || maze.isGoal(cell));
            assertThat(solve(Solver.BFS, maze).moves())
                    .isGreaterThan(solve(Solver.BFS, plain).moves());
            assertThat(solve(Solver.DIJKSTRA, maze).cost())
                    .isGreaterThan(solve(Solver.DIJKSTRA, plain).cost());
            for (int lock = 0; lock < keys; lock++) {
                Map<Integer, Item> others = new HashMap<>(maze.items());
                others.values().remove(Item.key(lock));
                assertThat(solve(Solver.BFS, maze.withItems(others)).found()).isFalse();
            }
        }
        assertThat(locked).isGreaterThan(700);
    }

    @Test
    void aPerfectMazeHasOneDoorForEachKey() {
        for (int seed = 0; seed < 30; seed++) {
            assertThat(maze("keys=6&seed=" + seed).items().values()).containsExactlyInAnyOrderElementsOf(Item.ALL);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rows=8&cols=8&seed=1&keys=2|b0,7 B1,7 a3,2 A3,4",
                "shape=hex&rows=7&cols=7&seed=2&loops=60&terrain=30&keys=3&start=3,3|a0,2 b0,3 c1,2 A4,5 B5,2 C5,4"
            })
    void anAddressKeepsItsKeysWhereTheyAre(String query, String places) {
        Maze maze = maze(query);
        assertThat(maze.items().entrySet().stream()
                        .map(item -> item.getValue().letter() + maze.shape().id(item.getKey()))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(places);
    }

    @Test
    void theHeaderCountsTheKeysBeforeTheMazeIsMade() {
        MazeLink.Header header = address("seed=1&keys=3").source().header();
        assertThat(header).isEqualTo(MazeLink.header(MazeLink.pack(maze("seed=1&keys=3"))));
        assertThat(header.plain()).isFalse();
        assertThat(address("seed=1&keys=0").params())
                .isEqualTo(address("seed=1").params());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rows=1&cols=9&keys=1|room for no key",
                "seed=1&keys=1&start=3,3&goal=3,3|room for no key",
                "generator=binary-tree&rows=3&cols=3&seed=1&keys=6|room for only",
                "generator=scatter&density=100&keys=1|has none",
                "rows=1001&cols=1000&keys=1|at most 1,000,000 cells",
                "keys=7|from 0 to 6"
            })
    void keysThatDoNotFitAreRefused(String query, String reason) {
        assertThatThrownBy(() -> maze(query)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
    }
}
