package clew.space;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.TilingKind;
import clew.solve.catalogue.Solver;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DifficultyTest {
    private static Maze drawn(String... rows) {
        String cells = String.join("", rows);
        MazeBuilder builder = MazeBuilder.open(new Grid(rows.length, rows[0].length()), Walls.BLOCK);
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '#')
                .forEach(builder::block);
        return builder.build(cells.indexOf('S'), List.of(cells.indexOf('G')));
    }

    @Test
    void eachWrongTurnCountsToItsFarthestDeadEndButNotOnePastTheGoal() {
        Maze maze = drawn(
                "##.#####.", //
                "##.#####.",
                "S.......G",
                "##.##.###",
                "#####.###",
                "####...##");
        assertThat(Difficulty.of(maze)).hasValue(new Difficulty(8, 2, 2 + 1 + 4, 3));
    }

    @Test
    void sizeAloneMakesNothingHard() {
        Maze corridor = drawn("S" + ".".repeat(500) + "G");
        Maze hall = MazeBuilder.open(new Grid(40, 40), Walls.THIN).build(0, List.of(1599));
        assertThat(List.of(corridor, hall))
                .allMatch(maze -> Difficulty.of(maze).orElseThrow().score() == 0);
    }

    @Test
    void aMazeWithNoWayThroughHasNone() {
        assertThat(Difficulty.of(drawn("S#G"))).isEmpty();
    }

    @Test
    void blockWallsLeaveTheScoreAsItIs() {
        Maze thin = new Recipe(Generator.WILSON, new Grid(15, 15), 1, Walls.THIN).make();
        assertThat(Difficulty.of(thin.asBlocks()).map(Difficulty::score))
                .isEqualTo(Difficulty.of(thin).map(Difficulty::score));
    }

    @ParameterizedTest
    @EnumSource(TilingKind.class)
    void itAgreesWithWalkingDownEveryWrongTurn(TilingKind kind) {
        for (int seed = 0; seed < 20; seed++) {
            Maze maze = new Recipe(Generator.KRUSKAL, kind.of(7, 9), seed, Walls.THIN).make();
            List<Integer> route = Solver.BFS
                    .program(new Problem(maze, Order.DEFAULT, false))
                    .run()
                    .path();
            int[] depths = route.subList(0, route.size() - 1).stream()
                    .mapToInt(cell -> ways(maze, cell)
                            .filter(near -> !route.contains(near))
                            .map(near -> depth(maze, cell, near))
                            .sum())
                    .filter(depth -> depth > 0)
                    .toArray();
            int moves = route.size() - 1;
            int depth = IntStream.of(depths).sum();
            int score = (int) Math.round(Math.cbrt((double) moves * depths.length * depth));
            assertThat(Difficulty.of(maze)).hasValue(new Difficulty(moves, depths.length, depth, score));
        }
    }

    private static IntStream ways(Maze maze, int cell) {
        return IntStream.range(0, maze.shape().ports(cell))
                .filter(port -> maze.isOpen(cell, port))
                .map(port -> maze.shape().across(cell, port));
    }

    private static int depth(Maze maze, int from, int cell) {
        return 1
                + ways(maze, cell)
                        .filter(near -> near != from)
                        .map(near -> depth(maze, cell, near))
                        .max()
                        .orElse(0);
    }

    @Test
    void everyScoreLiesInOneBand() {
        for (int score : IntStream.range(0, 200).toArray()) {
            assertThat(Level.values())
                    .filteredOn(level -> level.least() <= score && score <= level.most())
                    .containsExactly(Level.of(score));
        }
    }
}
