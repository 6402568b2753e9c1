package clew.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import clew.format.MazeReader;
import clew.format.reading.ReadOptions;
import clew.maze.Maze;
import clew.shape.Cost;
import clew.solve.catalogue.Solver;
import clew.space.Order;
import clew.space.Problem;
import clew.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The Moving AI benchmark's scenarios. */
class PublishedCostsTest {
    @ParameterizedTest
    @EnumSource(names = {"DIJKSTRA", "ASTAR", "JUMP_POINT"})
    void matchesEveryScenario(Solver solver) throws IOException {
        Path folder = Needs.publicMazes();
        List<String> rows = Files.readAllLines(folder.resolve("scenarios.tsv"));
        assertThat(rows).hasSizeGreaterThan(1000);
        Map<String, Maze> maps = new HashMap<>();
        for (String row : rows.subList(1, rows.size())) {
            String[] field = row.split("\t", -1);
            if (!maps.containsKey(field[0])) {
                byte[] file = Files.readAllBytes(folder.resolve(field[0]));
                maps.put(field[0], MazeReader.read(file, ReadOptions.DEFAULT).maze());
            }
            Maze map = maps.get(field[0]);
            Maze maze = map.withEnds(cell(map, field[1]), List.of(cell(map, field[2])));
            assertThat(solve(solver, maze, false).moves()).as(row).isEqualTo(Integer.parseInt(field[3]));
            assertThat(Cost.value(solve(solver, maze, true).cost()))
                    .as(row)
                    .isCloseTo(Double.parseDouble(field[4]), within(0.005));
        }
    }

    private static Solution solve(Solver solver, Maze maze, boolean diagonals) {
        return solver.program(new Problem(maze, Order.DEFAULT, diagonals)).run();
    }

    private static int cell(Maze maze, String rowAndColumn) {
        String[] part = rowAndColumn.split(",", -1);
        return maze.grid().cell(Integer.parseInt(part[0]), Integer.parseInt(part[1]));
    }
}
