package clew.web.print;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.level.MeasuredMaze;
import clew.learn.worksheet.ClassSet;
import clew.learn.worksheet.Pages;
import clew.learn.worksheet.Worksheet;
import clew.maze.Maze;
import clew.run.address.Params;
import clew.shape.Direction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** A teacher's bookmark brings back the mazes that were handed out. Never change an expected value here. */
class ReleasedSetsTest {
    private static Worksheet sheet(String query) {
        return new PrintForm(Params.parse(query)).worksheet();
    }

    /** Of every maze's seed, ends and walls, in order. */
    private static int digest(Worksheet sheet) {
        StringBuilder text = new StringBuilder();
        for (MeasuredMaze puzzle : ClassSet.first(sheet.count(), sheet)) {
            Maze maze = puzzle.make();
            text.append(puzzle.seed()).append(' ').append(maze.start()).append(maze.goals());
            for (int cell = 0; cell < maze.size(); cell++) {
                text.append(
                        maze.isSquare()
                                ? (maze.isWall(cell) ? 4 : 0)
                                        + (maze.isOpen(cell, Direction.DOWN) ? 2 : 0)
                                        + (maze.isOpen(cell, Direction.RIGHT) ? 1 : 0)
                                : maze.openPorts(cell));
            }
        }
        return text.toString().hashCode();
    }

    private static void assertKept(int digest, String query) {
        Worksheet sheet = sheet(query);
        assertThat(digest(sheet)).isEqualTo(digest);
        String address = new PrintForm(Params.parse(query)).address(sheet).query();
        assertThat(sheet(address)).as("the address that the page shows").isEqualTo(sheet);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/contract/print-links.txt", delimiter = ' ')
    void aLinkOfTheFirstReleaseGivesTheSameMazes(int digest, String query) {
        assertKept(digest, query);
        Worksheet sheet = sheet(query);
        Pages pages = new Pages(sheet, ClassSet.first(sheet.countUpTo(1), sheet), null);
        assertThat(pages.page(1).svg()).asString().contains("Maze 1", "Start", "Finish");
    }

    @ParameterizedTest
    @CsvSource({
        "-249247392, level=easy&seed=1&count=6",
        "-734749584, level=medium&seed=2&count=4&shape=hex&per-page=4&paper=letter",
        "-571941199, level=hard&seed=3&count=2&mask=heart",
        "2035578825, level=fiendish&seed=4&count=1&shape=round&per-page=1",
        "2061615382, level=easy&grow=true&up-to=hard&seed=5&count=6&shape=triangle&per-page=6"
    })
    void soDoesALinkWithALevel(int digest, String query) {
        assertKept(digest, query);
    }
}
