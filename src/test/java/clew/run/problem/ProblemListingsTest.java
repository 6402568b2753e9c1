package clew.run.problem;

import static clew.testing.Highlights.lineOf;
import static org.assertj.core.api.Assertions.assertThat;

import clew.run.address.Address;
import clew.run.cache.Recorder;
import clew.run.problem.Inputs.Input;
import clew.run.replay.Replay;
import clew.shape.Grid;
import clew.solve.Solution;
import clew.testing.Needs;
import clew.trace.Step;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.trace.listing.Resources;
import clew.view.Frame;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Runs the listings that the player shows, and requires the engine's answer and its visits, in its order. */
class ProblemListingsTest {
    private static final int RANDOM_INPUTS = 60;

    /** The function that a student would hand in, by its Java name. */
    private static final Map<String, String> ENTRIES = Map.of(
            "islands", "countIslands",
            "spread", "roundsToSpread",
            "eight-way", "shortestRoute",
            "rolling-ball", "fewestCells",
            "all-routes", "allRoutes",
            "turn-costs", "leastCost");

    private static final String DRIVER = """
            import json, sys
            for source, entry, inputs in json.load(open(sys.argv[1])):
                visits = []
                names = {"visit": lambda r, c: visits.append(f"{r},{c}")}
                exec(source, names)
                for rows, more in inputs:
                    visits.clear()
                    grid = [[int(x) for x in row] for row in rows] if rows[0].isdigit() else rows
                    ends = [tuple(more[:2]), tuple(more[2:])] if len(more) == 4 else more
                    answer = json.dumps(names[entry](grid, *ends), separators=(",", ":"))
                    print(answer, " ".join(visits))
            """;

    /** @param lined whether the player shows the problem's listing for it, so that the visits must be the same too */
    private record Solved(Input input, Replay replay, String answer, String visits, boolean lined) {
        static Solved of(Input input) {
            Address address = input.address();
            Replay replay = new Recorder().replay(address.playable());
            Solution solution = (Solution) replay.trace().result();
            Answer answer =
                    address.options().attempt(solution.maze()).orElseThrow().answer(solution);
            assertThat(answer.exact()).as("%s", input).isTrue();
            Grid grid = solution.maze().grid();
            String visits = replay.read(cursor -> replay.trace()
                    .steps()
                    .filter(Step::expands)
                    .map(step -> grid.id(cursor.view().cellOf(step.cell())))
                    .collect(Collectors.joining(" ")));
            boolean lined =
                    replay.listings().equals(Inputs.known(input.problem()).listings());
            return new Solved(input, replay, JsonMapper.shared().writeValueAsString(answer.value()), visits, lined);
        }

        void check(String printed) {
            assertThat(lined ? printed : printed.split(" ", -1)[0])
                    .as("%s", input)
                    .isEqualTo(lined ? answer + " " + visits : answer);
        }
    }

    private static final List<Solved> SOLVED = KnownProblem.ALL.stream()
            .flatMap(known -> {
                Random random = new Random(known.id().hashCode());
                return Stream.concat(
                        Inputs.CASES.stream()
                                .map(Inputs.Case::input)
                                .filter(input -> input.problem().equals(known.id())),
                        Stream.generate(() -> Inputs.random(known.id(), random)).limit(RANDOM_INPUTS));
            })
            .map(Solved::of)
            .toList();

    private static List<Solved> solved(KnownProblem known) {
        return SOLVED.stream()
                .filter(each -> each.input.problem().equals(known.id()))
                .toList();
    }

    private static String entry(KnownProblem known) {
        return ENTRIES.getOrDefault(known.id(), "fewestMoves");
    }

    private static String source(KnownProblem known, Language language) {
        return Resources.text(Listings.path("problems/" + known.id(), language));
    }

    @Test
    void theInputsReachBothKindsOfAnswerAndOnlyOneDotHasAnotherListing() {
        for (KnownProblem known : KnownProblem.ALL) {
            assertThat(solved(known).stream().map(Solved::answer).distinct())
                    .as(known.id())
                    .hasSizeGreaterThan(4);
        }
        assertThat(SOLVED)
                .filteredOn(each -> !each.lined)
                .allSatisfy(
                        each -> assertThat(String.join("", each.input.rows())).containsOnlyOnce("."));
    }

    @Test
    void everyStepLightsALineAndEveryLineFitsThePanel() {
        for (Solved each : SOLVED) {
            for (Listing listing : each.replay.listings().all()) {
                assertThat(each.replay.trace().kinds())
                        .as("%s in %s", each.input, listing.language())
                        .allMatch(kind -> lineOf(listing, kind) >= 0);
            }
        }
        for (KnownProblem known : KnownProblem.ALL) {
            assertThat(known.listings().all())
                    .extracting(Listing::language)
                    .containsExactly(Language.JAVA, Language.PYTHON);
            assertThat(known.listings().all().stream().flatMap(listing -> listing.lines().stream()))
                    .allMatch(line -> line.text().length() <= 58);
        }
    }

    @Test
    void captionsAndVariablesSayWhatTheListingDoes() {
        for (KnownProblem known : KnownProblem.ALL) {
            solved(known).stream()
                    .filter(Solved::lined)
                    .limit(20)
                    .forEach(each -> each.replay.read(cursor -> {
                        int round = 0;
                        for (int step = 1; step <= cursor.trace().total(); step++) {
                            assertThat(cursor.seek(step).caption())
                                    .as("%s", each.input)
                                    .doesNotContain("parent", "region");
                            Map<String, String> shown = cursor.view().readVariables().stream()
                                    .collect(Collectors.toMap(Frame.Variable::name, Frame.Variable::value));
                            assertThat(shown).doesNotContainKeys("Distance", "Regions");
                            int now = Integer.parseInt(shown.getOrDefault("Round", "0"));
                            assertThat(now).isGreaterThanOrEqualTo(round);
                            round = now;
                            if (known.id().equals("spread") && cursor.view().at("start")) {
                                long ones = String.join("", each.input.rows())
                                        .chars()
                                        .filter(x -> x == '1')
                                        .count();
                                assertThat(shown).containsEntry("Not reached", Long.toString(ones));
                            }
                            if (cursor.view().at("done") && shown.containsKey("Moves")) {
                                assertThat(Integer.parseInt(shown.get("Moves"))
                                                + (known.id().equals("eight-way") ? 1 : 0))
                                        .hasToString(each.answer);
                            }
                        }
                        return round;
                    }));
        }
    }

    @Test
    void pythonAgreesWithTheEngine(@TempDir Path folder) throws Exception {
        List<Object> jobs = new ArrayList<>();
        for (KnownProblem known : KnownProblem.ALL) {
            String source = source(known, Language.PYTHON);
            String probed = source.contains("@pop")
                    ? source.replaceAll("(?m)^( +).*# @goal$", "$1visit(r, c)\n$0")
                    : source.replace("  # @dequeue", "; visit(r, c)")
                            .replace("free.remove((r, c))", "free.remove((r, c)); visit(r, c)");
            jobs.add(List.of(
                    probed,
                    entry(known).replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT),
                    solved(known).stream()
                            .map(each -> List.of(each.input.rows(), each.input.more()))
                            .toList()));
        }
        Path file = Files.writeString(
                folder.resolve("jobs.json"), JsonMapper.shared().writeValueAsString(jobs));
        Process python = new ProcessBuilder(Needs.program("python3").toString(), "-c", DRIVER, file.toString())
                .redirectErrorStream(true)
                .start();
        List<String> printed = python.inputReader().lines().toList();

        assertThat(python.waitFor()).as("%s", printed.get(printed.size() - 1)).isZero();
        assertThat(printed).hasSameSizeAs(SOLVED);
        for (int i = 0; i < printed.size(); i++) {
            SOLVED.get(i).check(printed.get(i));
        }
    }

    @Test
    void javaAgreesWithTheEngine(@TempDir Path folder) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", folder.toString()));
        for (KnownProblem known : KnownProblem.ALL) {
            String name = "Search" + KnownProblem.ALL.indexOf(known);
            arguments.add(Files.writeString(folder.resolve(name + ".java"), probed(known, name))
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            for (KnownProblem known : KnownProblem.ALL) {
                Class<?> search = loader.loadClass("Search" + KnownProblem.ALL.indexOf(known));
                for (Solved each : solved(known)) {
                    each.check(run(search, entry(known), each.input));
                }
            }
        }
    }

    private static String probed(KnownProblem known, String name) {
        String source = source(known, Language.JAVA)
                .replace("class Search {", """
                        public class %s {
                            final List<String> visits = new ArrayList<>();
                            void visit(int r, int c) { visits.add(r + "," + c); }
                            public String toString() { return String.join(" ", visits); }
                        """.formatted(name))
                .replace("String route) {", "String route) { visit(r, c);");
        String visit =
                source.contains("at.cell()") ? "visit(at.cell() / cols - 1, at.cell() % cols);" : "visit(at.r, at.c);";
        return source.contains("@pop")
                ? source.replaceAll("(?m)^.*// @goal$", visit + "$0")
                : source.replace("// @dequeue", visit);
    }

    private static String run(Class<?> search, String entry, Input input) throws Exception {
        Method method = Arrays.stream(search.getDeclaredMethods())
                .filter(each -> each.getName().equals(entry))
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        List<Object> arguments = new ArrayList<>();
        arguments.add(grid(method.getParameterTypes()[0], input.rows()));
        List<Integer> more = input.more();
        if (more.size() == 4) {
            arguments.add(new int[] {more.get(0), more.get(1)});
            arguments.add(new int[] {more.get(2), more.get(3)});
        } else {
            arguments.addAll(more);
        }
        Constructor<?> constructor = search.getDeclaredConstructor();
        Object instance = constructor.newInstance();
        return JsonMapper.shared().writeValueAsString(method.invoke(instance, arguments.toArray())) + " " + instance;
    }

    private static Object grid(Class<?> type, List<String> rows) {
        if (type == int[][].class) {
            return rows.stream()
                    .map(row -> row.chars().map(digit -> digit - '0').toArray())
                    .toArray(int[][]::new);
        }
        return type == char[][].class
                ? rows.stream().map(String::toCharArray).toArray(char[][]::new)
                : rows.toArray(String[]::new);
    }
}
