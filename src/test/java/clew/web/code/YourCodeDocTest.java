package clew.web.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Needs;
import clew.testing.WebTest;
import clew.trace.listing.Resources;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the commands of docs/your-code.md, which are those of /code, with real Python and Java. */
class YourCodeDocTest extends WebTest {
    /** These two need a daemon or root, so the test's own only run the command that they are given. */
    private static final String DOCKER = """
            [ "$1" = pull ] && exit
            case "$*" in *" -v $(pwd):/work:ro "*) ;; *) exit 125 ;; esac
            while [ "$1" != timeout ]; do shift; done
            exec "$@"
            """;

    private static final String SETPRIV = "shift 4; exec \"$@\"";

    @TempDir
    static Path tools;

    @BeforeAll
    static void makeTools() throws IOException {
        Needs.program("curl");
        Files.createSymbolicLink(tools.resolve("python3"), Needs.python());
        tool("docker", DOCKER);
        tool("setpriv", SETPRIV);
        for (String browser : List.of("xdg-open", "open")) {
            tool(browser, "true");
        }
    }

    private static void tool(String name, String script) throws IOException {
        assertThat(Files.writeString(tools.resolve(name), "#!/bin/sh\n" + script)
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private List<String> blocks() throws IOException {
        return Pattern.compile("(?s)```sh\n(.*?)\n```")
                .matcher(Files.readString(Path.of("docs/your-code.md")).replace("http://localhost:8080", url("")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private String block(String with) throws IOException {
        return blocks().stream()
                .filter(block -> block.contains(with))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void thePageAndTheManualHaveTheSameCommands() throws IOException {
        Document page = html(get("/code"));
        page.select("#containers [data-language=java]").remove();
        List<String> onPage = Stream.of("python", "java")
                .flatMap(language -> page.select(".command[data-language=" + language + "] code").stream())
                .map(Element::wholeText)
                .toList();

        assertThat(String.join("\n", onPage))
                .isEqualTo(String.join("\n", blocks()).replace(block("--gradescope") + "\n", ""));
    }

    /** Side by side, since each starts its program for every maze. */
    @Test
    void theCommandsWork(@TempDir Path python, @TempDir Path java) throws Exception {
        FutureTask<Void> withJava = new FutureTask<>(() -> {
            followWithJava(java);
            return null;
        });
        new Thread(withJava).start();
        try {
            followWithPython(python);
        } finally {
            withJava.get();
        }
    }

    private void followWithPython(Path folder) throws Exception {
        run(folder, block("/clew.py"));
        assertWatched(run(folder, block("clew.py watch")));
        run(folder, block("clew.py test"));
        Document page = html(get("/code"));
        assertThat(run(folder, "echo '" + page.select("#reads").text() + "' | python3 sample.py")
                        .strip())
                .isEqualTo(page.select("#prints").text());

        write(folder, "class/Ada L/solve.py", Resources.text("starters/sample.py"));
        for (String command : List.of(block("clew.py mark"), block("docker"))) {
            run(folder, command);
            assertMarked(folder);
        }

        Files.move(folder.resolve("class/Ada L"), folder.resolve("submission"));
        run(folder, "mkdir source results; mv clew.py source\n" + block("--gradescope"));
        JsonNode results = JsonMapper.shared().readTree(folder.resolve("results/results.json"));
        assertThat(results.get("tests").values())
                .isNotEmpty()
                .allMatch(test -> test.get("status").asString().equals("passed"));
    }

    private void followWithJava(Path folder) throws Exception {
        write(
                folder,
                "class/Ada L/Solve.java",
                Resources.text("starters/Sample.java").replace("Sample", "Solve"));

        assertWatched(run(folder, block("/Clew.java")));
        assertMarked(folder);
    }

    private void assertWatched(String output) {
        Matcher link = Pattern.compile("http\\S+/code/run\\S+").matcher(output);
        assertThat(link.find()).as(output).isTrue();
        assertThat(html(get("/code/run?" + URI.create(link.group()).getRawQuery()))
                        .text())
                .contains("It reads a maze on standard input");
    }

    private static void assertMarked(Path folder) throws IOException {
        Path marks = folder.resolve("marks.csv");
        assertThat(Files.readAllLines(marks)).hasSize(2).last().asString().contains("Ada L", ",yes,");
        Files.delete(marks);
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** Every command in it must succeed, which for a test or a marking means a pass. */
    private static String run(Path folder, String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(Needs.program("sh").toString(), "-ec", script);
        Path jdk = Path.of(System.getProperty("java.home"), "bin");
        builder.environment()
                .put("PATH", String.join(File.pathSeparator, tools.toString(), jdk.toString(), System.getenv("PATH")));
        builder.environment().put("BROWSER", "true");
        builder.environment().put("no_proxy", "127.0.0.1");
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process shell =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        shell.getOutputStream().close();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        assertThat(shell.waitFor()).as("%s%n%s", script, output).isZero();
        return output;
    }
}
