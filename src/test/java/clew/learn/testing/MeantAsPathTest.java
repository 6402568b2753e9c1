package clew.learn.testing;

import static clew.learn.testing.Rehearsal.lines;
import static clew.learn.testing.Rehearsal.list;
import static clew.learn.testing.Rehearsal.marking;
import static clew.learn.testing.Rehearsal.plan;
import static clew.learn.testing.Rehearsal.printing;
import static clew.learn.testing.Rehearsal.search;
import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.solve.catalogue.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Right visits are no excuse for cells that the output shows to be meant as the path. */
class MeantAsPathTest {
    /** The visits are printed as {@code LIST}, {@code LINES}, {@code ARROWS} or {@code ENTERS}. A slash ends a line. */
    private static Rehearsal test(Solver solver, String withPath, String without) {
        return printing(plan(solver, null), maze -> {
            List<Spot> visits = search(solver == Solver.DFS ? Programs.Kind.RECURSION : Programs.Kind.QUEUE, maze, 0)
                    .visits();
            return (maze.hasPath() ? withPath : without)
                    .replace("/", "\n")
                    .replace("LIST", list(visits))
                    .replace("LINES", lines(visits))
                    .replace("ENTERS", lines(visits).replace("(", "enter ("))
                    .replace("ARROWS", lines(visits).strip().replace("\n", " -> "))
                    .replace("ENDS", list(List.of(maze.spot(maze.start()), maze.spot(maze.goal()))));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "DFS,ARROWS,No path",
        "DFS,LIST,None",
        "DFS,LINES,''",
        "DFS,ENTERSARROWS,ENTERSNo path",
        "DFS,ENTERSLIST,ENTERSNo path",
        "DFS,Path: LIST,No path",
        "BFS,ARROWS,No path"
    })
    void aPathThatKeepsItsDeadEndsFails(Solver solver, String withPath, String without) {
        Rehearsal test = test(solver, withPath, without);

        test.assertShrunk(withPath);
        assertThat(test.result().reason()).startsWith("The path holds every cell that was visited, dead ends too.");
    }

    @ParameterizedTest
    @CsvSource({
        "DFS,ARROWS,ARROWS",
        "DFS,ENTERSLIST,ENTERSLIST",
        "DFS,ENTERSVisited: LIST,ENTERSNo path",
        "DFS,Reihenfolge:/LINES,Kein Weg",
        "BFS,LIST,No path"
    })
    void visitsStillPassAndAreToldWhatWasJudged(Solver solver, String withPath, String without) {
        Rehearsal test = test(solver, withPath, without);

        test.assertPassed(withPath);
        assertThat(test.result().report().replace('\n', ' ')).contains("Only the order of its visits", "--prints path");
    }

    @ParameterizedTest
    @CsvSource({"LINESPath: ENDS", "ENTERSShortest path: []"})
    void aPathTooShortToReadFails(String withPath) {
        Rehearsal test = test(Solver.BFS, withPath, withPath.replaceFirst("(?<=S)[PS].*", "No path"));

        test.assertShrunk(withPath);
        assertThat(test.result().reason()).contains("The visits are right.");
    }

    @Test
    void aFixedRouteEarnsNothingByLuck() {
        for (String output : List.of("R", "RRRR", "(1, 1) (1, 0)")) {
            assertThat(Score.passed(printing(marking(Solver.BFS), maze -> maze.hasPath() ? output : "No path")
                            .result()
                            .kinds()))
                    .isZero();
        }
    }
}
