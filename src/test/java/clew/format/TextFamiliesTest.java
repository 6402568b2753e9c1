package clew.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.reading.Family;
import clew.format.reading.Layout;
import clew.format.reading.Ones;
import clew.format.reading.ReadOptions;
import clew.format.reading.Reading;
import clew.maze.Maze;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class TextFamiliesTest {
    @ParameterizedTest
    @FieldSource("clew.format.TextSample#ALL")
    void eachSampleIsReadAsItsFamily(TextSample sample) {
        Reading reading = MazeReader.read(sample.text(), ReadOptions.DEFAULT);
        assertThat(Samples.shown(reading.maze())).as(sample.lines()).isEqualTo(sample.maze());
        assertThat(reading.family()).as(sample.lines()).isEqualTo(sample.family());
        assertThat(reading.families()).contains(sample.family());
    }

    @ParameterizedTest
    @FieldSource("clew.format.TextSample#ALL")
    void theWayAFileIsSavedChangesNothing(TextSample sample) {
        String text = sample.text();
        Map<String, byte[]> files = new HashMap<>();
        files.put("CRLF", text.replace("\n", "\r\n").getBytes(UTF_8));
        files.put("CR", text.replace('\n', '\r').getBytes(UTF_8));
        files.put("BOM", ("\uFEFF" + text).getBytes(UTF_8));
        files.put("UTF-16BE", text.getBytes(UTF_16));
        files.put("UTF-16LE", ("\uFEFF" + text).getBytes(UTF_16LE));
        files.put("no last newline", text.stripTrailing().getBytes(UTF_8));
        files.put("blank lines", ("\n \n" + text.replace("\n", "\n\n")).getBytes(UTF_8));
        files.put("title", ("# Maze 10, by Zoë\n\n" + text).getBytes(UTF_8));
        files.put("code fence", ("```\n" + text + "```\n").getBytes(UTF_8));
        files.put("indent", text.indent(4).getBytes(UTF_8));
        files.put("tab indent", text.replaceAll("(?m)^", "\t").getBytes(UTF_8));
        files.put("trailing space", text.replace("\n", " \n").getBytes(UTF_8));
        files.put("no-break spaces", text.replace(' ', '\u00A0').getBytes(UTF_8));
        files.put("lower case", text.toLowerCase(Locale.ROOT).getBytes(UTF_8));
        if (sample.family() != Family.JSON) { // JSON itself has case
            files.put("upper case", text.toUpperCase(Locale.ROOT).getBytes(UTF_8));
        }
        Maze clean = MazeReader.read(text, ReadOptions.DEFAULT).maze();
        assertThat(files)
                .allSatisfy((variant, file) -> assertThat(
                                MazeReader.read(file, ReadOptions.DEFAULT).maze())
                        .as(variant + " of " + sample.lines())
                        .isEqualTo(clean));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            ` / ` => empty
            Dear diary, => No maze
            `[[0,1,0],/[0,1],/[0,0,0]]` => Line 2 has a row of 2 cells
            `0,1,0/0,0/1,1,0` => Line 2 has a row of 2 cells
            `0,1/0,1,0/0,0,0` => Line 1 has a row of 2 cells
            `S,#VALUE!,1/1,0,0/1,1,F` => “#VALUE!”, at (0, 1)
            `0,1,0/0,-1,0/-1,1,0` => “-1”
            `0,1,0/0,,0/1,,1` => a blank
            `[[0,1],/[0,0]` => Line 1 opens a bracket
            `[[0,1],/[0,[0]]]` => Line 1
            `[1,1,1,0,0,0,1,1,1]` => Line 1 has one list of 9 cells
            `Title//S.#/.?./..G` => “?”, at (1, 1)
            `##?##/#S G#/#####` => “?”, at (0, 2)
            `S.5/../..G` => Line 2 has a row of 2 cells
            `S.#/.S./..G` => one start
            `S.E/#.#/..G` => “E”, at (0, 2)
            `###/###` => Every cell
            `#/#/#` => Every cell
            `Dear diary,/\u2003/said he` => No maze
            `--@/@-/@@-` => Line 2
            `%%%%%/%P?.%/%? .%/%%%%%` => “?”
            `type octile/height 3/width 2/map/../..` => Line 2 gives a height of 3
            `type octile/height 2/width 2/map/../...` => Line 6 is 3 wide
            `type octile/height 9999/width 2/map/..` => 2049
            `type octile/width 2/map/..` => “height”
            `+---+---+/|  |    |/+---+---+` => Line 2 has “|” out of line
            `+---+---+/|   |   |/+   +---+/|       |` => Line 4 should be the bottom wall
            `+--+--+/|  |  |/+  +--+/+  +--+/|     |/+--+--+` => Line 4 is a line of posts
            `+---+---+/|   S   |/+---+---+` => Line 2 has “S” between two cells
            ` _____/|_ |  |/|_____|/|_| |_|` => Line 2
            `{"format": "clew-maze", "version": 4}` => version 4
            `{"format": "clew-maze",/"version": 1,/"rows": ` => Line 3 is not valid JSON
            `{"format": "clew-maze", "version": 1,/"rows": []}` => Line 2 gives "rows"
            `{"format": "clew-maze", "version": 1}` => "rows"
            `{"name": "x"}` => No maze
            """)
    void aRefusalNamesTheCauseAndTheLine(String lines, String cause) {
        assertThatThrownBy(() -> read(lines, ReadOptions.DEFAULT), lines)
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            `#G#/#.#/#S#` => (0, 1), is marked => `#G#/#.#/#S#`
            `##.#/#..#/#...` => (0, 2), is the first open cell => `##S#/#..#/#..G`
            `####/#.../..##/####` => (1, 3), is the first of the two openings => `####/#..S/G.##/####`
            `####/#..S/..##/####` => (2, 0), is the only unmarked opening => `####/#..S/G.##/####`
            `G../...` => (1, 2), is the last open cell => `G../..S`
            """)
    void theEndsFollowTheFirstRuleThatFits(String lines, String note, String maze) {
        Reading reading = read(lines, ReadOptions.DEFAULT);
        assertThat(Samples.shown(reading.maze())).isEqualTo(maze);
        assertThat(reading.notes()).last().asString().contains(note);
    }

    @Test
    void theUserSaysWhatOneMeans() {
        Reading reading = read("1 0/1 1", new ReadOptions(Ones.OPEN, null, null, Map.of(), null, List.of(), null));
        assertThat(Samples.shown(reading.maze())).isEqualTo("S#/.G");
        assertThat(reading.notes()).contains("Clew read “0” as a wall; “1” as floor.");
    }

    @Test
    void markedEndsThatOnlyOnesJoinGetANote() {
        assertThat(read("S 1 0/1 1 0/0 1 E", ReadOptions.DEFAULT).notes())
                .anyMatch(note -> note.contains("a route only if “1” is floor"));
        assertThat(read("S 1 0/0 1 0/0 0 E", ReadOptions.DEFAULT).notes()).noneMatch(note -> note.contains("route"));
    }

    @Test
    void theUserChoosesHowWideACellIs() {
        String lines = "######/S    E/######";
        Reading wide = read(lines, ReadOptions.DEFAULT);
        assertThat(Samples.shown(wide.maze())).isEqualTo("###/S.G/###");
        assertThat(wide.layouts()).containsExactly(Layout.SINGLE, Layout.DOUBLE);
        assertThat(wide.notes()).anyMatch(note -> note.contains("two characters"));
        assertThat(Samples.shown(read(lines, ReadOptions.DEFAULT.withLayout(Layout.SINGLE))
                        .maze()))
                .isEqualTo("######/S....G/######");
    }

    @Test
    void theUserChoosesTheFamily() {
        String lines = "+--+--+/|     |/+  +  +/|  |  |/+--+--+";
        assertThat(read(lines, ReadOptions.DEFAULT).families())
                .containsExactly(Family.GRID, Family.LINES, Family.MICROMOUSE);
        assertThat(read(lines, ReadOptions.DEFAULT.withFamily("micromouse"))
                        .ends()
                        .goalOrigin())
                .contains("centre");
        assertThatThrownBy(() -> read(lines, ReadOptions.DEFAULT.withFamily("pacman")))
                .hasMessageContaining("Pacman");
        assertThatThrownBy(() -> ReadOptions.DEFAULT.withFamily("hex")).hasMessageContainingAll("family", "cs106b");
    }

    @Test
    void aSkippedTitleIsNamed() {
        assertThat(read("Week 3/S.G", ReadOptions.DEFAULT).notes()).anyMatch(note -> note.contains("“Week 3”"));
    }

    @Test
    void ofTooManyDotsTheNearestAreKept() {
        Reading reading = read("%" + ".".repeat(100) + "P%", ReadOptions.DEFAULT);
        assertThat(reading.maze().goals())
                .hasSize(Maze.MAX_GOALS)
                .startsWith(37)
                .endsWith(100);
        assertThat(reading.notes()).anyMatch(note -> note.contains("100 goals"));
    }

    @Test
    void inputPastALimitIsRefused() {
        for (String text : List.of(".".repeat(2050), "#.\n".repeat(2050), "#.\n".repeat(100_000), "0,".repeat(2050))) {
            assertThatThrownBy(() -> MazeReader.read(text, ReadOptions.DEFAULT)).hasMessageContaining("2049");
        }
        assertThatThrownBy(() -> MazeReader.read(new byte[MazeReader.MAX_BYTES + 1], ReadOptions.DEFAULT))
                .hasMessageContaining("20 MB");
    }

    private static Reading read(String lines, ReadOptions options) {
        return MazeReader.read(lines.replace('/', '\n'), options);
    }
}
