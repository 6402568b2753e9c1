package clew.learn.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import clew.Refusal;
import clew.learn.check.Check;
import clew.learn.check.Programs;
import clew.solve.catalogue.Solver;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UntrustedInputTest {
    private static final Plan PLAN = Rehearsal.marking(Solver.ASTAR);
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:,\\[])(?:\"[^\"]*+\"(?!:)|[-\\w.]++|\\{[^{}]*+}|\\[[^\\[]*?])");
    private static final List<String> VALUES = List.of(
            "null",
            "true",
            "false",
            "-1",
            "0",
            "1",
            "3",
            "2147483647",
            "1e999",
            "\"NaN\"",
            "\"\"",
            "\"SG\"",
            "\"AAAA\"",
            "\"TIME\"",
            "\"BOTH\"",
            "\"LAST_LIST\"",
            "[]",
            "[null]",
            "{}",
            "[" + "true,".repeat(300) + "false]",
            "[" + "1,".repeat(198) + "1]");
    private static final List<String> PIECES = List.of(
            "(5, 3)",
            "(4, 3)",
            "(3, 3)",
            "(7, 4)",
            "(0, 0)",
            "(0, 1)",
            "(-1, 0)",
            "(999999999, -999999999)",
            "5 3",
            "99999999999",
            "\n",
            "\n",
            "\n",
            "\r",
            " ",
            ", ",
            "[",
            "]",
            "{",
            "...",
            "->",
            "Path: ",
            "No path",
            "push ",
            "DDRR",
            "U",
            "#..*#",
            "S*G",
            "\0",
            "\033[31m",
            "\ud83d",
            "٣,٤",
            "x=1 y=2",
            "Error",
            "  File \"a\", line 3",
            "\tat a(b:1)",
            "np.int64(3)",
            "\u2028",
            "\u0085");

    @Test
    void aChangedStateIsRefusedOrLeadsOn() {
        Random random = new Random(1);
        List<Turn.Next> turns = Rehearsal.printing(
                        PLAN, maze -> Style.TWO_LISTS.print.apply(maze, Rehearsal.search(Programs.Kind.BLIND, maze, 0)))
                .turns();
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            String state = changed(turns.get(random.nextInt(turns.size())).state(), random);
            try {
                Turn turn = new Tester(PLAN).after(state, Rehearsal.printed("Path: (5, 3)\nVisited: (0, 0)"));
                if (turn instanceof Turn.Over over) {
                    assertThat(TestResult.of(over, failure -> failure.spots().toString())
                                    .runs())
                            .isLessThanOrEqualTo(200);
                }
            } catch (Refusal refusal) {
                assertThat(refusal).hasMessageContaining("state");
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 1400);
    }

    private static String changed(String state, Random random) {
        if (random.nextInt(10) == 0) {
            return state.substring(0, random.nextInt(state.length())) + "A!".substring(random.nextInt(3));
        }
        String json = new String(Base64.getUrlDecoder().decode(state), UTF_8);
        List<MatchResult> values = VALUE.matcher(json).results().toList();
        MatchResult value = values.get(random.nextInt(values.size()));
        String other = json.substring(0, value.start())
                + VALUES.get(random.nextInt(VALUES.size()))
                + json.substring(value.end());
        return Base64.getUrlEncoder().encodeToString(other.getBytes(UTF_8));
    }

    @Test
    void whateverAProgramPrintsTheTestEndsWithAResult() {
        Random random = new Random(2);
        for (int i = 0; i < 25; i++) {
            Plan plan = Rehearsal.marking(Check.SOLVERS.get(i % Check.SOLVERS.size()));
            Style style = List.of(Style.values()).get(i % Style.values().length);
            Rehearsal test = Rehearsal.of(plan, next -> {
                Sketch maze = Rehearsal.maze(next);
                String right = style.print.apply(maze, Rehearsal.search(Programs.Kind.QUEUE, maze, 0));
                int at = random.nextInt(right.length() + 1);
                return new ProgramRun(
                        random.nextInt(20) == 0 ? ProgramRun.Ended.OUTPUT : ProgramRun.Ended.EXIT,
                        random.nextInt(8) == 0 ? random.nextLong() : 0,
                        random.nextGaussian(),
                        random.nextBoolean()
                                ? noise(random)
                                : right.substring(0, at) + noise(random) + right.substring(at),
                        noise(random));
            });

            assertThat(test.result().passed()).isFalse();
            assertThat(test.result().report().replace("\n", "")).doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "1 ", "5,3\n", "R", "\033["})
    void theLongestOutputIsJudged(String repeated) {
        String output = repeated.repeat(Plan.MAX_OUTPUT / repeated.length());
        Tester tester = new Tester(Rehearsal.plan(Solver.BFS, null));

        Turn turn = tester.after(
                ((Turn.Next) tester.begin()).state(), new ProgramRun(ProgramRun.Ended.EXIT, 0, 1, output, output));

        assertThat(((Turn.Next) turn).progress()).startsWith("It fails");
        assertThat(((Turn.Next) turn).state()).hasSizeLessThan(20_000);
    }

    private static String noise(Random random) {
        return random.ints(random.nextInt(25), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
    }
}
