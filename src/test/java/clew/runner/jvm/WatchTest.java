package clew.runner.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import clew.runner.Terminal;
import clew.testing.JavaRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How Clew.java finds, starts and ends a watched program. */
class WatchTest extends Watching {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.exit(3);                                      | crashed | Exit status 3
            while (true) try { n++; } catch (Throwable e) {}     | limit   | 200,000 lines run
            while (true) System.out.print("x".repeat(150_000));  | limit   | 8 MB of events
            int[][] huge = new int[2][5_000_000];                | limit   | 8 MB of events
            main(args);                                          | limit   | 1,000 calls deep
            new Main().toString();                               | crashed | java.lang.StackOverflowError
            """)
    void everyEndingSendsTheRunSoFar(String statement, String reason, String message) throws Exception {
        writeMain("public String toString() { return \"\" + this; }", "int n = 7;\n" + statement);

        Terminal run = watched("--json", "Main.java");

        assertThat(run.lastLine().get("link").asString()).isEqualTo("L");
        assertThat(server.last().at("/end/reason").asString()).isEqualTo(reason);
        assertThat(server.last().at("/end/message").asString()).isEqualTo(message);
        assertThat(server.last().get("events").toString())
                .contains("2,[\"var\",\"n\",7],3")
                .hasSizeLessThanOrEqualTo(8_000_002);
    }

    @Test
    void anUncaughtErrorNamesOnlyTheProgramsOwnLinesAndVariables() throws Exception {
        writeMain("static void mark(boolean[][] seen) { seen[0][0] = true; }", "mark(new boolean[1][]);");
        String error = "java.lang.NullPointerException: Cannot store to byte/boolean array because \"seen[0]\" is null";

        assertThat(watched("Main.java").errors())
                .contains(error + "\n\tat Main.mark(Main.java:1)\n\tat Main.main(Main.java:2)\nSending Main.java.");
        assertThat(server.last().at("/end/message").asString()).isEqualTo(error);
        assertThat(rows()).filteredOn(row -> row.startsWith("[throw,")).hasSize(2);
    }

    @Test
    void aSignalWhileItWaitsForInputSendsTheRunSoFar() throws Exception {
        writeMain("", "System.out.print(\"Size? \");\nnew Scanner(System.in).nextInt();");
        Terminal run = watch(JavaRunner.command(), "Main.java");
        await().atMost(Duration.ofMinutes(1)).until(() -> run.output().equals("Size? "));
        run.signal("TERM");

        assertThat(run.status()).isZero();
        assertThat(run.output()).isEqualTo("Size? \n" + LINKS);
        assertThat(server.last().at("/end/reason").asString()).isEqualTo("interrupted");
        assertThat(rows()).contains("2 [print,Size? ]");
    }

    @Test
    void aCompileErrorIsJavacsOwnAndNothingIsSent() throws Exception {
        writeMain("", "int n = \"one\";");
        Terminal run = watch(JavaRunner.command(), "Main.java");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.errors())
                .contains("Main.java:2: error: incompatible types: String cannot be converted to int\nint n = \"one\";")
                .endsWith("Main.java does not compile.\n");
        assertThat(server.bodies).isEmpty();
    }

    @Test
    void aProgramThatRunsAloneIsNotSpoiltByANeighbour() throws Exception {
        write("Queue.java", "class Queue {");
        writeMain("", "Queue<String> queue = new LinkedList<>();");
        watched("Main.java");

        assertThat(rows()).contains("2 [new,2,list,LinkedList] [var,queue,#2]");
    }

    @Test
    void onlyTheFilesThatRanAreSentAndNoneIsChanged() throws Exception {
        String main = """
                package app.cli;
                class First {}
                class Second {
                    public static void main(String[] args) {
                        System.out.println(app.Words.größe + Helper.shout(new java.util.Scanner(System.in).next()) + args[0]);
                    }
                }
                """;
        String fromWindows = "\uFEFF" + main.replace("\n", "\r\n");
        write("src/app/cli/Lab.java", fromWindows);
        write(
                "src/app/cli/Tools.java",
                "package app.cli;\nclass Helper { static String shout(String s) { return s + '!'; } }");
        write("src/app/cli/Unfinished.java", "package app.cli; class Unfinished {");
        write("src/app/Words.java", "package app; public class Words { public static String größe = \"迷路 \"; }");
        write("maze.txt", "S.G\n");

        Terminal run = finished(watch(
                JavaRunner.command("-Dfile.encoding=UTF-8"), "--maze", "maze.txt", "src/app/cli/Lab.java", "--json"));

        assertThat(run.output()).isEqualTo("迷路 S.G!--json\n" + LINKS);
        assertThat(run.errors()).contains("Sending Lab.java, app/Words.java, Tools.java.");
        assertThat(server.last().at("/files/0/text").asString()).isEqualTo(main);
        assertThat(server.last().get("maze").binaryValue()).isEqualTo("S.G\n".getBytes(UTF_8));
        assertThat(rows()).contains("1 [global,Words.größe,迷路 ]");
        assertThat(Files.readString(folder.resolve("src/app/cli/Lab.java"))).isEqualTo(fromWindows);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files).noneMatch(file -> file.toString().endsWith(".class"));
        }
    }
}
