package clew.learn.testing;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.learn.check.Programs;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MazeSetTest {
    private static List<Sketch> mazes(Solver solver, String symbols, long seed) {
        MazeSet set = new MazeSet(new Plan(solver, null, new Symbols(symbols), false, seed, 10));
        return IntStream.range(0, set.size()).mapToObj(set::maze).toList();
    }

    @Test
    void theUsualSetIsTheSameOnEveryServer() {
        String cells = mazes(Solver.ASTAR, "#.SG", Plan.USUAL_SEED).stream()
                .map(Sketch::cells)
                .collect(joining());

        assertThat(cells.hashCode()).isEqualTo(2026094174);
        assertThat(mazes(Solver.ASTAR, "#.SG", 2)).isNotEqualTo(mazes(Solver.ASTAR, "#.SG", 1));
    }

    @Test
    void withAnySeedEachMazeIsOfItsKind() {
        MazeSet kinds = new MazeSet(Rehearsal.plan(Solver.ASTAR, null));
        for (int seed = -3; seed < 20; seed++) {
            List<Sketch> mazes = mazes(Solver.ASTAR, seed % 2 == 0 ? "#.SG" : "1089", seed);
            for (int index = 0; index < mazes.size(); index++) {
                Sketch maze = mazes.get(index);
                assertThat(maze.hasPath()).isEqualTo(!kinds.kind(index).equals("No path"));
                assertThat(maze.terrain() > 0).isEqualTo(kinds.kind(index).equals("With terrain"));
                assertThat(maze.hasFewWalks()).as("%s", maze).isTrue();
            }
            for (Ranking wrong : List.of(Ranking.values()).subList(1, Ranking.values().length)) {
                assertThat(mazes).as("%s with seed %d", wrong, seed).anyMatch(wrong::isMisledBy);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DFS", "BFS", "GREEDY"})
    void aSearchThatHeedsNoCostsNeverMeetsADigit(Solver solver) {
        Sketch last = mazes(solver, "#.SG", Plan.USUAL_SEED).get(8);
        Rehearsal test = Rehearsal.printing(
                Rehearsal.marking(solver),
                maze -> maze.equals(last)
                        ? ""
                        : Rehearsal.list(
                                Rehearsal.search(Programs.Kind.QUEUE, maze, 0).path()));

        assertThat(test.turns())
                .hasSizeGreaterThan(150)
                .noneMatch(next -> next.maze().matches("(?s).*\\d.*"));
    }

    @ParameterizedTest
    @EnumSource
    void terrainMisleadsAMisusedHeapInEveryDirectionOrder(MisusedHeap heap) {
        List<Sketch> mazes = mazes(Solver.ASTAR, "#.SG", heap.name().length()).stream()
                .filter(maze -> maze.terrain() > 0)
                .toList();
        for (Order order : Order.all()) {
            for (boolean estimates : List.of(false, true)) {
                assertThat(mazes)
                        .as("%s", order)
                        .anyMatch(maze -> heap.cost(maze, order.directions(), estimates) > Ranking.CHEAPEST.cost(maze));
            }
        }
    }

    @Test
    void aDigitThatIsASymbolIsNeverACost() {
        assertThat(mazes(Solver.DIJKSTRA, "9823", 1))
                .noneMatch(maze -> maze.cells().matches(".*[9823].*"));
    }

    @Test
    void symbolsMayBeSwappedBlankOrWide() {
        assertThat(new Symbols(".#GS").write(Sketch.of("S#/.G"))).isEqualTo("G.\n#S");
        assertThat(new Symbols("█ 🐭🧀").write(Sketch.of("S#/.G"))).isEqualTo("🐭█\n 🧀");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "#.S", "#.SGX", "##SG", "#\nSG", "#\tSG", "#.S\ud83d", "#.S\u0301"})
    void badSymbolsAreRefused(String symbols) {
        assertThatThrownBy(() -> new Symbols(symbols))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("four different");
    }
}
