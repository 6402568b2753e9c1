package clew.format.problem;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.maze.Maze;
import clew.run.problem.Inputs;
import clew.run.problem.Inputs.Input;
import clew.run.problem.KnownProblem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemReaderTest {

    private static ProblemInput read(String problem, String text) {
        return ProblemReader.read(text, Inputs.known(problem).legend(), ChosenEnds.NONE);
    }

    private static String rows(Input input, UnaryOperator<String> row, String between) {
        return input.rows().stream().map(row).collect(joining(between));
    }

    private static String cells(String row, String quote, String between) {
        return row.chars().mapToObj(cell -> quote + (char) cell + quote).collect(joining(between));
    }

    /** The ways in which sites print an input, and in which copying spoils it. */
    private static Map<String, String> pastes(Input input) {
        String first = input.rows().get(0);
        boolean digits = first.matches("\\d+");
        String quote = digits ? "" : "\"";
        String more = input.more().isEmpty() ? "" : ", " + input.extras();
        String lists = "[" + rows(input, row -> "[" + cells(row, quote, ",") + "]", ",") + "]";
        String strings = "[" + rows(input, row -> '"' + row + '"', ",") + "]";
        String size = input.rows().size() + " " + first.length();
        Map<String, String> all = new LinkedHashMap<>();
        all.put("lists", "grid = " + lists + more);
        all.put("strings", strings + more);
        all.put("quoted cells", "[" + rows(input, row -> "[" + cells(row, "\"", ",") + "]", ",") + "]" + more);
        all.put("single quotes", strings.replace('"', '\'').replace("','", "', '") + more);
        all.put("curly quotes", "[" + rows(input, row -> '“' + row + '”', ",") + "]" + more);
        all.put("escaped", "grid = " + strings.replace("\"", "\\\"").replace("[", "\\[") + more);
        all.put(
                "examples",
                "Given a grid of 0 and 1, find it.\n\nExample 1:\n\nInput: grid = " + lists + more
                        + "\nOutput: 6\nExplanation: (0,0) -> (0,1) -> (1,1).\n\nExample 2:\n\n"
                        + "Input: grid = [[0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0]], k = 7, start = [1,1]\nOutput: 1");
        all.put("run together", "**Input:** grid = " + lists + more + "Output:6Explanation:None.");
        all.put(
                "braces",
                "int[][] grid = new int[][] {\n"
                        + rows(input, row -> "    {" + cells(row, digits ? "" : "'", ", ") + "}", ",\n") + "\n};\n"
                        + input.extras());
        all.put(
                "commented",
                ("Input: " + lists.replace("],[", "],\n  [") + more + "\nOutput: 2").replaceAll("(?m)^", "// "));
        all.put(
                "console",
                "Input\ngrid =\n" + lists + "\n"
                        + input.extras().replace("= ", "=\n").replace(", ", "\n") + "\nOutput\n1");
        all.put("listed strings", "[" + rows(input, row -> "list('" + row + "')", ", ") + "]" + more);
        all.put("Windows", "\uFEFF" + input.text().replace("\n", "\r\n"));
        all.put("labelled rows", "Input:\n" + input.text() + "\nOutput:\n1\n");
        all.put("fenced", "My test case:\n```\n" + input.text() + "\n```\n");
        all.put("indented", rows(input, row -> "    " + row + "  ", "\n") + "\n" + input.extras());
        all.put("double spaced", rows(input, row -> row, "\n\n") + "\n\n" + input.extras());
        all.put("long string", "maze = \"\"\"\n" + rows(input, row -> row, "\n") + "\n\"\"\"\n" + input.extras());
        if (first.length() > 2) {
            all.put("sized", size + "\n" + input.text());
            all.put("counted and sized", "1\n" + size + "\n" + input.text());
        }
        if (!input.problem().equals("collect-all")) {
            all.put("spaced", rows(input, row -> cells(row, "", " "), "\n") + "\n" + input.extras());
            all.put("commas", rows(input, row -> cells(row, "", ","), "\n") + "\n" + input.extras());
            all.put("tabs", rows(input, row -> cells(row, "", "\t"), "\n") + "\n" + input.extras());
        }
        if (!input.more().isEmpty()) {
            String bare = input.more().size() == 1 ? "%d" : "[%d,%d]\n[%d,%d]";
            all.put("a line each", lists + "\n" + bare.formatted(input.more().toArray()));
            all.put(
                    "a call",
                    "solve(" + lists + ", "
                            + bare.formatted(input.more().toArray()).replace("\n", ", ") + ")");
        } else {
            all.put("one line", rows(input, row -> row, "/"));
        }
        return all;
    }

    @Test
    void everyWayOfPrintingAnInputGivesTheSameMaze() {
        Random random = new Random(12);
        for (KnownProblem known : KnownProblem.ALL) {
            for (int i = 0; i < 25; i++) {
                Input input = Inputs.random(known.id(), random);
                ProblemInput plain = read(known.id(), input.text());
                assertThat(plain.reading().maze().grid().rows())
                        .as("%s", input)
                        .isEqualTo(input.rows().size());
                assertThat(plain.reading().maze().grid().cols())
                        .as("%s", input)
                        .isEqualTo(input.rows().get(0).length());
                pastes(input)
                        .forEach((form, text) -> assertThat(outcome(known.id(), text))
                                .as("%s, %s:%n%s", known, form, text)
                                .isEqualTo(List.of(plain.reading().maze(), plain.breaks())));
            }
        }
    }

    private static Object outcome(String problem, String text) {
        try {
            ProblemInput input = read(problem, text);
            return List.of(input.reading().maze(), input.breaks());
        } catch (Refusal refusal) {
            return String.valueOf(refusal.getMessage());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            islands        | [[1,0],[0,2]]        | Line 1 has “2” in the cell (1, 1). In this problem 1 or L is land, and 0 or W is water. Replace it
            islands        | 101/1x1/111          | Line 2 has “x” in the cell (1, 1).
            islands        | xxx/101/111          | Line 1 has “x” in the cell (0, 0).
            islands        | S.#/..G              | Line 1 has “S” in the cell (0, 0).
            islands        | 1 0 1/1 10 1         | Line 2 has “10” in the cell (1, 1).
            islands        | oops,0,1/1,1,1/1,0,1 | Line 1 has “oops” in the cell (0, 0).
            islands        | 101/1(1/111          | Line 2 has “(” in the cell (1, 1).
            islands        | 0 1/1 0/1            | Line 3 has a row, number 2 from 0, of 1 cell
            wall-breaks    | 010/111/10           | Line 3 has a row, number 2 from 0, of 2 cells where others have 3. Every row must be the same length. If it is the number of breaks
            islands        | 101/11/111           | Line 2 has a row, number 1 from 0, of 2 cells where others have 3.
            islands        | 1 0 1/1 1 1/1 1      | Line 3 has a row, number 2 from 0, of 2 cells
            islands        | 1011/10 1/1111       | Line 2 has “10” in the cell (1, 0).
            islands        | 4 3/101/111/101      | Line 1 gives a size of 4 by 3
            islands        | [[1,0],[0,1]         | Line 1 opens a bracket that is never closed.
            islands        | How many are there?  | No grid was found
            keys-and-doors | ["@.g","#.G"]        | Line 1 has “g” in the cell (0, 2).
            keys-and-doors | ..a/#.A              | This problem needs one “@” for its start, and the grid has none.
            turn-costs     | S.E/#.E              | This problem needs one “E” for its goal, and the grid has 2.
            climb          | Sabc/abQE            | Line 2 has “Q” in the cell (1, 2).
            rolling-ball   | 00/00/start = [0,2]  | The start (0, 2) lies outside the grid, whose cells run from (0, 0) to (1, 1).
            """)
    void aSlipIsRefusedByNameAndNeverDropped(String problem, String text, String message) {
        assertThatThrownBy(() -> read(problem, text.replace('/', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void endsInSentencesAndAContestsFirstLineAreRead() {
        Maze ball = read("rolling-ball", """
                        Input 1: the board, as a 2D array

                        0 1 0
                        0 0 0

                        Input 2: start coordinate (rowStart, colStart) = (0, 2)
                        Input 3: destination coordinate (rowDest, colDest) = (1, 0)

                        Output: 3
                        """).reading().maze();
        assertThat(ball.starts()).containsExactly(2);
        assertThat(ball.goals()).containsExactly(3);
        ProblemInput contest = read("wall-breaks", "2 3 2\n0 1 0\n0 1 0");
        assertThat(contest.breaks()).contains(2);
        assertThat(contest.reading().maze().size()).isEqualTo(6);
    }

    @Test
    void aBareNumberUnderPlainRowsIsTheBreaks() {
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            Input input = Inputs.random("wall-breaks", random);
            if (input.rows().size() == 1 || input.rows().get(0).length() == 1) {
                continue; // the number could be a row, or the row a size
            }
            for (String gap : List.of("", " ", ",")) {
                String rows = rows(input, row -> cells(row, "", gap), "\n");
                for (String k : gap.isEmpty() ? List.of("0", "1", "2") : List.of("0", "1", "2", "10", "99999999999")) {
                    assertThat(outcome("wall-breaks", rows + "\n" + k))
                            .as("%s%n%s", rows, k)
                            .isEqualTo(outcome("wall-breaks", rows + "\nk = " + k))
                            .isEqualTo(outcome(
                                    "wall-breaks",
                                    input.rows().size() + " "
                                            + input.rows().get(0).length() + "\n" + rows + "\n" + k));
                }
            }
        }
        assertThat(read("wall-breaks", "0 1\n1 0\n1").breaks()).contains(1);
        assertThat(outcome("wall-breaks", "2 2\n0 1\n1 0\n1")).isEqualTo(outcome("wall-breaks", "01\n10\nk = 1"));
        assertThat(outcome("spread", "1\n2 2\n2 1\n1 1")).isEqualTo(outcome("spread", "21\n11"));
        assertThat(read("wall-breaks", "0 1 1 0\n2").breaks()).contains(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spread      | 2 2/1 1/1 1 | Line 1, “2 2”, is read as a row
            spread      | 1 2/2 1     | Line 1, “1 2”, is read as a row
            islands     | 1/0         | Line 1, “1”, is read as a row
            spread      | 2 1/2/1     | Line 1, “2 1”, is read as the grid's size
            wall-breaks | 1 1 0/1     | Line 1, “1 1 0”, is read as the grid's size
            """)
    void aLineThatMayBeTheSizeOrARowIsNamed(String problem, String text, String note) {
        assertThat(read(problem, text.replace('/', '\n')).notes()).anyMatch(each -> each.startsWith(note));
    }

    @Test
    void landAndWaterMayBeLetters() {
        assertThat(outcome("islands", "[['L','L','W'],['W','W','L']]")).isEqualTo(outcome("islands", "110\n001"));
    }

    @Test
    void whatIsAssumedOrLeftOutIsSaid() {
        assertThat(read("rolling-ball", "00\n00").notes()).anyMatch(note -> note.startsWith("No start was given"));
        assertThat(read("wall-breaks", "[[0,1],[1,0]], k = 1600").notes())
                .containsExactly(
                        "The grid has 2 × 2 cells.",
                        "The text gives k = 1600, which is read as 2: no shortest route here can use more.");
        assertThat(read("islands", "101\n010\n101\n\n11\n00").notes())
                .anyMatch(note -> note.contains("left out: “11”"));
        assertThat(read("islands", "grid = [[1,0],[0,1]]").notes()).containsExactly("The grid has 2 × 2 cells.");
    }
}
