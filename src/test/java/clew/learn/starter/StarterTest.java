package clew.learn.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import clew.learn.Exercises;
import clew.learn.Tools;
import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Report;
import clew.learn.check.Subject;
import clew.learn.check.output.Coordinates;
import clew.learn.check.output.Printout;
import clew.maze.Walls;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Distances;
import clew.space.Problem;
import clew.testing.Needs;
import clew.trace.listing.Language;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A starter runs by the command at its top, and what a worked one prints passes the check. */
class StarterTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            JAVA,       DFS,        BLOCK, false, VISITS, USUAL
            JAVA,       BFS,        THIN,  false, PATH,   X_Y_FROM_1
            JAVA,       DIJKSTRA,   THIN,  true,  PATH,   USUAL
            JAVA,       ASTAR,      BLOCK, true,  VISITS, X_Y
            PYTHON,     DFS_UNWIND, THIN,  false, VISITS, ROW_COLUMN_FROM_1
            PYTHON,     DFS,        THIN,  false, PATH,   USUAL
            PYTHON,     BFS,        BLOCK, true,  VISITS, USUAL
            PYTHON,     BFS,        BLOCK, true,  PATH,   USUAL
            PYTHON,     DIJKSTRA,   BLOCK, false, VISITS, USUAL
            PYTHON,     DIJKSTRA,   THIN,  true,  PATH,   X_Y
            PYTHON,     ASTAR,      THIN,  true,  VISITS, USUAL
            PYTHON,     GREEDY,     BLOCK, false, PATH,   USUAL
            JAVA,       GREEDY,     THIN,  true,  VISITS, USUAL
            TYPESCRIPT, GREEDY,     THIN,  false, VISITS, USUAL
            TYPESCRIPT, DFS,        THIN,  true,  PATH,   USUAL
            TYPESCRIPT, BFS,        THIN,  false, VISITS, X_Y_FROM_1
            TYPESCRIPT, ASTAR,      BLOCK, true,  PATH,   X_Y
            """)
    void runsAsDownloaded(
            Language language,
            Solver solver,
            Walls walls,
            boolean diagonals,
            Subject subject,
            Coordinates coordinates,
            @TempDir Path folder)
            throws Exception {
        Problem found = LongStream.iterate(0, seed -> seed + 1)
                .mapToObj(Exercises::problem)
                .filter(one -> one.maze().walls() == walls
                        && one.diagonals() == diagonals
                        && one.maze().hasTerrain())
                .filter(one -> solver.program(one).run().visited() > (solver == Solver.GREEDY ? 10 : 25))
                .filter(one -> Distances.of(one.space()).toGoal().isPresent())
                .findFirst()
                .orElseThrow();
        Corners corners = solver == Solver.ASTAR ? Corners.CUT : Corners.KEEP;
        Problem problem = new Problem(found.maze(), found.order(), diagonals, corners, found.heuristic());
        Starter starter = Starter.of(problem, solver, language, true, subject, coordinates);
        Tools.write(folder.resolve(starter.fileName()), starter.source());

        Judge judge = new Check(problem.space(), solver, problem.heuristic(), true, subject).judge();

        Printout printout = Printout.read(run(language, starter.fileName(), folder), judge, coordinates, List.of());

        Report report = judge.report(printout.spots());
        assertTrue(report.valid(), report.reason());
        assertEquals(coordinates == Coordinates.USUAL ? 0 : 1, printout.notes().size());
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyOneRunsAndVisitsNothing(Language language, @TempDir Path folder) throws Exception {
        Starter starter =
                Starter.of(Exercises.plain(1), Solver.ASTAR, language, false, Subject.PATH, Coordinates.USUAL);
        Tools.write(folder.resolve(starter.fileName()), starter.source());

        assertEquals("", run(language, starter.fileName(), folder).strip());
        assertTrue(starter.source().contains("Write your search here"));
    }

    private static String run(Language language, String file, Path folder) throws Exception {
        return switch (language) {
            case JAVA -> Tools.run(folder, Path.of(System.getProperty("java.home"), "bin", "java"), file);
            case PYTHON -> Tools.run(folder, Needs.program("python3"), file);
            case TYPESCRIPT -> {
                Tools.run(folder, Needs.program("tsc"), "--target", "es2022", file);
                yield Tools.run(folder, Needs.program("node"), "search.js");
            }
        };
    }
}
