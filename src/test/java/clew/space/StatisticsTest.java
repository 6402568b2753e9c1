package clew.space;

import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    private static Maze maze(String... rows) {
        String cells = String.join("", rows);
        MazeBuilder builder = MazeBuilder.open(new Grid(rows.length, rows[0].length()), Walls.BLOCK);
        IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == '#')
                .forEach(builder::block);
        List<Integer> goals = IntStream.range(0, cells.length())
                .filter(cell -> cells.charAt(cell) == 'G')
                .boxed()
                .toList();
        return builder.build(cells.indexOf('S'), goals);
    }

    @Test
    void countsDeadEndsJunctionsAndLoops() {
        assertThat(Statistics.of(maze("S...#", ".#..#", "...##", "#...G")))
                .isEqualTo(new Statistics(14, 1, 5, 3, OptionalInt.of(8)));
    }

    @Test
    void countsLoopsInPartsThatTheStartCannotReach() {
        assertThat(Statistics.of(maze("S.#..#.", "###.G##")))
                .isEqualTo(new Statistics(7, 2, 0, 1, OptionalInt.empty()));
    }

    @Test
    void aSingleCellIsItsOwnSolution() {
        assertThat(Statistics.of(MazeBuilder.open(new Grid(1, 1), Walls.THIN).build()))
                .isEqualTo(new Statistics(1, 0, 0, 0, OptionalInt.of(1)));
    }

    @Test
    void distancesCountMovesToTheNearestGoalThatCanBeReached() {
        Distances distances = Distances.of(maze("G..S.G#G"));
        assertThat(IntStream.range(0, 8).map(distances::to)).containsExactly(3, 2, 1, 0, 1, 2, -1, -1);
        assertThat(distances.farthest()).isEqualTo(3);
        assertThat(distances.toGoal()).hasValue(2);
    }
}
