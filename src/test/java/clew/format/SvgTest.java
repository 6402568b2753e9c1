package clew.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.maze.Maze;
import clew.shape.Direction;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SvgTest {
    private static final Maze MAZE = Samples.perfect(5, 7, 2);

    /** The walls at 10 units a cell, each written by a format that takes x1, y1, x2, y2, width and height. */
    private static String walls(String format) {
        StringBuilder svg =
                new StringBuilder(format.formatted(0, 0, 70, 0, 71, 1) + format.formatted(0, 0, 0, 50, 1, 51));
        for (int cell = 0; cell < MAZE.size(); cell++) {
            int x = 10 * MAZE.grid().col(cell);
            int y = 10 * MAZE.grid().row(cell);
            svg.append(MAZE.isOpen(cell, Direction.RIGHT) ? "" : format.formatted(x + 10, y, x + 10, y + 10, 1, 11));
            svg.append(MAZE.isOpen(cell, Direction.DOWN) ? "" : format.formatted(x, y + 10, x + 10, y + 10, 11, 1));
        }
        return svg.toString();
    }

    private static Reading read(String before, String body) {
        return MazeReader.read(
                before + "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-5 -5 80 60'>" + body + "</svg>",
                ReadOptions.DEFAULT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <g stroke='black'>                                           | <line x1='%d' y1='%d' x2='%d' y2='%d'/>            | </g>
            <style>.w { stroke: rgb(0, 0, 90); fill: none }</style>      | <polyline class='w' points='%d,%d %d,%d'/>         | ``
            <g transform='translate(-1) scale(1.02)' style='fill: #333'> | <rect x='%d' y='%d' width='%5$d' height='%6$d'/>   | </g>
            <rect x='-5' y='-5' width='100%' height='100%'/><path d='    | M%d %dL%d %d                                       | ' stroke='white'/>
            """)
    void linesRectanglesAndPathsAreRead(String before, String wall, String after) {
        assertThat(read("", before + walls(wall) + after).maze()).isEqualTo(MAZE);
    }

    @Test
    void marksAreEndsAndTextIsLeftOutWithANote() {
        Reading reading = read(
                "<?xml version='1.0'?>\r\n<!-- a <maze> -->\r\n<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd'>",
                "<text>Maze</text><circle cx='25' cy='15' r='3' fill='lime'/><circle cx='5' cy='45' r='3' fill='red'/>"
                        + walls("<path stroke='#000' d='M%d %dL%d %d'/>"));
        assertThat(reading.maze()).isEqualTo(MAZE.withEnds(9, List.of(28)));
        assertThat(reading.notes()).contains("The SVG's text was left out.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <image href='maze.png'/>                 | the element image
            <path d='M0 0A5 5 0 0 0 9 9'/>           | the path command A
            <rect fill='url(#bricks)'/>              | the colour url(#bricks)
            <rect width='1e12' height='1e12'/>       | such large shapes
            <circle cx='30' cy='20' r='20'/>         | no clean grid
            <g>                                      | damaged
            <title>&secret;</title>                  | damaged
            """)
    void whatCannotBeReadIsRefusedAsSvg(String body, String cause) {
        assertThatThrownBy(() -> read("<!DOCTYPE svg [<!ENTITY secret 'never expanded'>]>", body))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("SVG", cause);
    }
}
