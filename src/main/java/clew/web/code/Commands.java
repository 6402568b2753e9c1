package clew.web.code;

import clew.trace.listing.Language;
import java.util.List;
import java.util.regex.Pattern;

/** What to type, in one language and for one server. docs/your-code.md has the same commands, and a test runs them. */
public record Commands(Language language, String server) {
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[\\w.:/%@+=~-]+");

    /**
     * The command that runs a submission in a container. The runner stays outside, since it must reach Clew. A timeout
     * inside the container ends it.
     */
    private static final String CONTAINER = """
            sh -c '
              exec docker run --rm -i --network none --log-driver none \\
                --read-only --tmpfs /tmp -v "$PWD":/work:ro -w /work \\
                --user "$(id -u)" --cap-drop ALL --security-opt no-new-privileges \\
                --memory 512m --cpus 1 --pids-limit 128 \\
                %s timeout -s KILL 10 %s'""";

    static List<Commands> at(String server) {
        return List.of(new Commands(Language.PYTHON, server), new Commands(Language.JAVA, server));
    }

    public String runner() {
        return either("clew.py", "Clew.java");
    }

    public String sample() {
        return either("sample.py", "Sample.java");
    }

    public String needs() {
        return either("Python 3.9", "JDK 17");
    }

    public String download() {
        return "curl -fO " + address("/" + runner());
    }

    public String downloadSample() {
        return "curl -fO " + address("/code/" + sample()) + "\ncurl -fO " + address("/code/sample-maze.txt");
    }

    public String watch() {
        return clew() + " watch --maze sample-maze.txt " + sample();
    }

    public String test() {
        return either("", "javac Sample.java\n") + clew() + " test --solver bfs -- "
                + either("python3 sample.py", "java Sample");
    }

    public String mark() {
        return compileAll() + markWith(submission());
    }

    public String markInContainers() {
        String image = either("python:3.12-slim-bookworm", "eclipse-temurin:17-jre-jammy");
        return "docker pull " + image + "\n" + compileAll() + markWith(CONTAINER.formatted(image, submission()));
    }

    /** Without annotation processors, compiling runs none of a student's code. */
    private String compileAll() {
        return either("", "for f in class/*; do javac --release 17 -proc:none \"$f\"/*.java; done\n");
    }

    private String markWith(String command) {
        return clew() + " mark --solver bfs --csv marks.csv class/* -- " + command;
    }

    private String clew() {
        return either("python3 ", "java ") + runner();
    }

    private String submission() {
        return either("python3 solve.py", "java Solve");
    }

    private String address(String path) {
        String address = server + path;
        return NEEDS_NO_QUOTES.matcher(address).matches() ? address : "'" + address.replace("'", "%27") + "'";
    }

    private String either(String python, String java) {
        return language == Language.PYTHON ? python : java;
    }
}
