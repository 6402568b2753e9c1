package clew.format;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.reading.Ones;
import clew.format.reading.ReadOptions;
import clew.format.saved.MazeLink;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Grid;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RoundTripTest {
    @Provide
    Arbitrary<Maze> mazes() {
        Arbitrary<Integer> sides = Arbitraries.of(1, 1, 2, 2, 3, 4, 5, 8, 11);
        return Combinators.combine(
                        Combinators.combine(sides, sides).as(Grid::new),
                        Arbitraries.of(Walls.class),
                        Arbitraries.of(0.0, 0.3, 0.6, 1.0),
                        Arbitraries.of(true, false),
                        Arbitraries.longs())
                .as(Samples::random);
    }

    @Property(seed = "1", tries = 500)
    void aLinkOpensAsTheSameMaze(@ForAll("mazes") Maze maze) {
        String link = MazeLink.encode(maze).orElseThrow();
        assertThat(link).matches("[A-Za-z0-9_-]+");
        assertThat(MazeLink.decode(link)).isEqualTo(maze);
    }

    @Property(seed = "2", tries = 500)
    void jsonOpensAsTheSameMaze(@ForAll("mazes") Maze maze, @ForAll boolean solved) {
        String json = TextFormat.JSON.write(maze, solved ? Samples.route(maze) : List.of());
        assertThat(read(json)).isEqualTo(maze);
        assertThat(json.contains("solution"))
                .isEqualTo(solved && !Samples.route(maze).isEmpty());
    }

    @Property(seed = "3", tries = 3000)
    void textKeepsTheWallsAndMarksAndNamesWhatItLoses(@ForAll("mazes") Maze maze, @ForAll boolean solved) {
        String text = TextFormat.TEXT.write(maze, solved ? Samples.route(maze) : List.of());
        Maze reopened = read(text);
        assertThat(wallsOf(reopened)).as(text).isEqualTo(wallsOf(maze));
        assertThat(reopened.start()).as(text).isEqualTo(maze.start());
        if (!maze.isGoal(maze.start())) {
            assertThat(reopened.goals()).as(text).isEqualTo(maze.goals());
        }
        if (TextFormat.TEXT.losses(maze, solved).isEmpty()) {
            assertThat(reopened).as(text).isEqualTo(maze);
        }
    }

    @Property(seed = "4", tries = 500)
    void aMatrixOrMapKeepsTheWallsAsBlocks(@ForAll("mazes") Maze maze, @ForAll boolean map) {
        TextFormat format = map ? TextFormat.MAP : TextFormat.MATRIX;
        Maze reopened = MazeReader.read(
                        format.write(maze, List.of()),
                        new ReadOptions(Ones.WALL, null, null, Map.of(), null, List.of(), null))
                .maze();

        assertThat(wallsOf(reopened)).isEqualTo(wallsOf(maze.asBlocks()));
        String losses = String.join(" ", format.losses(maze, false));
        assertThat(losses).contains("marks").doesNotContain("solution");
        assertThat(losses.contains("terrain")).isEqualTo(maze.hasTerrain());
        assertThat(losses.contains("Thin")).isEqualTo(maze.walls() == Walls.THIN);
        assertThat(format.losses(maze, true)).anyMatch(loss -> loss.contains("solution"));
    }

    private static Maze read(String text) {
        return MazeReader.read(text, ReadOptions.DEFAULT).maze();
    }

    private static Maze wallsOf(Maze maze) {
        MazeBuilder builder = MazeBuilder.from(maze);
        for (int cell = 0; cell < maze.size(); cell++) {
            if (!maze.isWall(cell)) {
                builder.terrain(cell, 1);
            }
        }
        return builder.build();
    }
}
