package clew.learn;

import static clew.testing.Highlights.lineOf;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.learn.bugs.LessonDfs;
import clew.learn.bugs.LessonListings;
import clew.learn.bugs.Switch;
import clew.solve.Outcome;
import clew.solve.catalogue.MarkedListings;
import clew.solve.catalogue.Solver;
import clew.space.Problem;
import clew.testing.Needs;
import clew.trace.Budget;
import clew.trace.Trace;
import clew.trace.listing.Language;
import clew.trace.listing.Listing;
import clew.trace.listing.Listings;
import clew.trace.listing.Resources;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every textbook listing, and the lesson's with every set of bugs, really runs as the engine does. */
class ListingsRunTest {
    private static final List<Solver> SOLVERS = List.of(
            Solver.DFS,
            Solver.DFS_UNWIND,
            Solver.BFS,
            Solver.DIJKSTRA,
            Solver.ASTAR,
            Solver.DFS_STACK,
            Solver.ITERATIVE_DEEPENING,
            Solver.IDA_STAR);
    private static final List<Set<Switch>> BUGS = IntStream.range(0, 8)
            .mapToObj(bits -> IntStream.range(0, 3)
                    .filter(i -> (bits >> i & 1) == 1)
                    .mapToObj(i -> List.of(Switch.NO_VISITED, Switch.NO_POP, Switch.UNMARK)
                            .get(i))
                    .collect(toSet()))
            .toList();
    private static final List<ListingCase> CASES = cases();

    private static List<ListingCase> cases() {
        List<ListingCase> cases = new ArrayList<>();
        for (int seed = 0; seed < 150; seed++) {
            for (Solver solver : SOLVERS) {
                Problem problem = Exercises.withEitherCorners(seed).weighted(seed % 5 == 0 ? 2.5 : 1);
                if (!solver.forgets() || (seed < 60 && isShort(solver, problem))) {
                    cases.add(ListingCase.of(module(solver), solver, problem));
                }
                if (solver.canMarkCells() && seed < 10 && problem.weight() == 1) {
                    // Where each cell is one state, marking cells must change nothing.
                    cases.add(ListingCase.of(module(solver) + "cells", solver, problem));
                }
            }
            for (int i = 0; seed < 40 && i < BUGS.size(); i++) {
                cases.add(ListingCase.ofLesson("lesson" + i, BUGS.get(i), Exercises.plain(seed)));
            }
        }
        return cases;
    }

    private static boolean isShort(Solver solver, Problem problem) {
        return solver.program(problem).run(new Budget(4000, 0)).outcome() != Outcome.GAVE_UP;
    }

    private static String module(Solver solver) {
        return solver.id().replace("-", "");
    }

    /** The lesson's listing reports each cell that it enters, by one line added after its move. */
    private static Map<String, String> sources(Language language, String report) {
        Map<String, String> sources = new LinkedHashMap<>();
        SOLVERS.forEach(solver -> sources.put(module(solver), Resources.text(Listings.path(solver.id(), language))));
        SOLVERS.stream()
                .filter(Solver::canMarkCells)
                .forEach(solver -> sources.put(module(solver) + "cells", MarkedListings.source(solver.id(), language)));
        for (int i = 0; i < BUGS.size(); i++) {
            String source = LessonListings.source(language, BUGS.get(i));
            sources.put("lesson" + i, source.replaceAll("(?m)^( +).*@move.*$", "$0\n$1" + report));
        }
        return sources;
    }

    @Test
    @SuppressWarnings("unchecked")
    void inJava(@TempDir Path folder) throws Exception {
        List<Path> files = new ArrayList<>(List.of(copy("Harness.java", folder)));
        for (var source : sources(Language.JAVA, "harness.Harness.entered(r, c, path.size());")
                .entrySet()) {
            String header = "package " + source.getKey() + "; import harness.Harness.*;";
            files.add(Tools.write(folder.resolve(source.getKey() + "/search.java"), header + source.getValue()));
        }
        Tools.javac(folder, files);
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            var harness = (UnaryOperator<String>)
                    loader.loadClass("harness.Harness").getConstructor().newInstance();
            assertAnswers(CASES.stream().map(ListingCase::job).map(harness));
        }
    }

    @Test
    void inPython(@TempDir Path folder) throws Exception {
        Path python = Needs.program("python3");
        lay(folder, Language.PYTHON, "entered(r, c, len(path))");
        assertAnswers(Tools.run(folder, python, "harness.py").lines());
    }

    @Test
    void inTypeScript(@TempDir Path folder) throws Exception {
        Path tsc = Needs.program("tsc");
        Path node = Needs.program("node");
        lay(folder, Language.TYPESCRIPT, "entered(r, c, path.length);");
        Tools.write(
                folder.resolve("tsconfig.json"),
                "{\"compilerOptions\": {\"strict\": true, \"target\": \"es2022\", \"module\": \"commonjs\"}}");
        Tools.run(folder, tsc);
        assertAnswers(Tools.run(folder, node, "harness.js").lines());
    }

    @Test
    void everyKindOfStepHasALineAndEveryLineFits() {
        Set<Switch> all = Set.of(Switch.values());
        for (int seed = 0; seed < 20; seed++) {
            for (Solver solver : SOLVERS) {
                Problem problem = Exercises.withEitherCorners(seed);
                if (isShort(solver, problem)) {
                    assertShowable(solver.program(problem).trace());
                }
            }
            assertShowable(LessonDfs.program(Exercises.plain(seed).maze(), all).trace());
            for (Switch one : all) {
                assertShowable(LessonDfs.program(Exercises.plain(seed).maze(), Set.of(one))
                        .trace());
            }
        }
    }

    private static void assertShowable(Trace<?> trace) {
        assertEquals(
                Arrays.asList(Language.values()),
                trace.listings().all().stream().map(Listing::language).toList());
        for (Listing listing : trace.listings().all()) {
            String name = trace.program().id() + " in " + listing.language();
            trace.kinds().forEach(kind -> assertTrue(lineOf(listing, kind) >= 0, name + " has no line for " + kind));
            for (Listing.Line line : listing.lines()) {
                String shown = line.text().replace("{order}", "down, right, up, left, then the diagonals");
                assertTrue(shown.length() <= 56 && !shown.contains("@"), name + ": " + shown);
            }
        }
    }

    private static void lay(Path folder, Language language, String report) throws Exception {
        copy("harness." + language.extension(), folder);
        copy("maze." + language.extension(), folder);
        for (var source : sources(language, report).entrySet()) {
            Tools.write(folder.resolve(source.getKey() + "." + language.extension()), source.getValue());
        }
        Tools.write(
                folder.resolve("jobs.txt"), CASES.stream().map(ListingCase::job).collect(joining("\n")));
    }

    private static Path copy(String name, Path folder) throws Exception {
        return Tools.write(folder.resolve(name), Resources.text("harness/" + name));
    }

    private static void assertAnswers(Stream<String> output) {
        List<String> answers = output.toList();
        assertEquals(CASES.size(), answers.size());
        for (int i = 0; i < answers.size(); i++) {
            assertEquals(CASES.get(i).expected(), answers.get(i), CASES.get(i).job());
        }
    }
}
