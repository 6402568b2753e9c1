package clew.learn.check.output;

import static clew.learn.Exercises.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Report;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.maze.Maze;
import clew.maze.MazeBuilder;
import clew.maze.Walls;
import clew.shape.Direction;
import clew.shape.Grid;
import clew.solve.catalogue.Solver;
import clew.space.Corners;
import clew.space.Order;
import clew.space.Problem;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrintoutTest {
    private static final List<Spot> CELLS = List.of(new Spot(0, 0), new Spot(1, 1), new Spot(1, 2));
    private static final Judge DIAGONAL = new Check(
                    new Problem(drawn("S##/#.G"), Order.DEFAULT, true, Corners.CUT).space(),
                    Solver.DFS,
                    null,
                    false,
                    Subject.VISITS)
            .judge();

    private static Judge judge(String maze, Solver solver, Subject subject) {
        return new Check(new Problem(drawn(maze), Order.DEFAULT, false).space(), solver, null, false, subject).judge();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[(0, 0), (1, 1), (1, 2)]",
                "[[0,0],[1,1],[1,2]]",
                "[\n  [\n    0,\n    0\n  ],\n  [\n    1,\n    1\n  ],\n  [\n    1,\n    2\n  ]\n]",
                "[{\"row\": 0, \"col\": 0}, {\"row\": 1, \"col\": 1}, {\"col\": 2, \"row\": 1}]",
                "[Cell[row=0, col=0], Cell[row=1, col=1], Cell[row=1, col=2]]",
                "Point[x=0,y=0]\nPoint[x=1,y=1]\nPoint[x=2,y=1]",
                "\ufeff0 0\r\n1 1\r\n\r\n1 2\r\n",
                "row,col\n0,0\n1,1\n1,2",
                "0;0\r1;1\r1;2",
                "0,0 -> 1,1 -> 1,2",
                "['0,0', '1,1', '1,2']",
                "0,0,1,1,1,2",
                "DFS on a 5x5 maze, assignment 2 part 1\n0\t0\n1\t1\n1\t2\nVisited 3 cells in 0.25 s",
                "Step 1: visiting (0, 0)\nStep 2: visiting (1, 1)\nStep 3: visiting (1, 2)",
                "1. 0 0\n2. 1 1\n3. 1 2",
                "1 0 0\n2 1 1\n3 1 2",
                "step 1 0,0 dist=0\nstep 2 1,1 dist=1.41\nstep 3 1,2 dist=13",
                "#1 ROW=0 COL=0\n#2 ROW=1 COL=1\n#3 ROW=1 COL=2",
                "maze[0][0]\nmaze[1][1]\nmaze[1][2]",
                "(0, (0, 0))\n(1, (1, 1))\n(13, (1, 2))",
                "[(np.int64(0), np.int64(0)), (np.int64(1), np.int64(1)), (np.int64(1), np.int64(2))]",
                "\033[32m(0, 0)\033[0m (1, 1) (1, 2)",
                "Start: (0, 0)\nGoal: (1, 2)\nVisit (0, 0)\nVisit (1, 1)\nVisit (1, 2)\nReached the goal at (1, 2)",
                "Start at (0, 0)\nMove down to (1, 1)\nBacktrack to (0, 0)\nFound the goal at (1, 2)",
                "Search from (0, 0) to (1, 2): [(0, 0), (1, 1), (1, 2)]",
                "Searching from (0, 0) to (1, 2)\n0 0\n1 1\n1 2",
                "Start: (0, 0)\nGoal: (1, 2)\n[(0, 0), (1, 1), (1, 2)]",
                "Visit (0, 0)\nVisit (1, 1)\nDead end at (1, 1)\nVisit (1, 2)",
                "pop (0, 0)\npush (1, 1)\npop (1, 1)\npush (1, 2)\npop (1, 2)",
                "Visited: [(0, 0), (1, 1), (1, 2)]\nPath: [(0, 0), (1, 2)]",
                "from (0, 0) to (1, 1)\nfrom (1, 1) to (1, 2)",
                "(0, 0, 0)\n(1, 1, 7)\n(1, 2, 9)",
                "Zeile 0, Spalte 0\nZeile 1, Spalte 1\nZeile 1, Spalte 2",
                "(٠، ٠)\n(١، ١)\n(١، ٢)",
                "(0, 0)\n(1, 1)\n(1, 2)\n(0, 0)\n(1, 1)\n(1, 2)",
                "(0, 0)\n(1, 1)\n(1, 2)\n(1, 2)\n(1, 1)\n(0, 0)",
                "(0, 0)\n(1, 1)\n(1, 2)\nShortest distance from (0, 0) to (1, 2): 2",
                "0 1 1\n1 0 0\n0 0\n1 1\n1 2",
                "Level 0: [(0, 0)]\nLevel 1: [(1, 1)]\nLevel 2: [(1, 2)]"
            })
    void readsCellsAsProgramsPrintThem(String output) {
        Printout printout = Printout.read(output, DIAGONAL);
        assertThat(List.copyOf(printout.spots())).isEqualTo(CELLS);
        assertThat(printout.doubt()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0\n5\n1", "(99999999999, 0)", "Segmentation fault", "Visited 13 cells in 5 ms"})
    void anOutputWithNoCellsIsRefused(String output) {
        assertThatThrownBy(() -> Printout.read(output, DIAGONAL)).hasMessageContaining("no cells");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[ [ 0, 0 ], ... 23 more items ]", "{(1, 1), (0, 0), (1, 2)}", "(7, 0, 9), (5, 8, 1)"})
    void aMisreadingCouldExplainThese(String output) {
        assertThat(Printout.read(output, DIAGONAL).doubt()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\nPath:\n", "\nPath: "})
    void aWrongRunDoesNotPassOnItsPath(String between) {
        Judge judge = judge("S../.../..G", Solver.DFS, Subject.VISITS);
        String output = "(0, 0)\n(0, 1)\n(1, 0)\n(0, 2)\n(2, 0)\n(1, 1)\n(1, 2)\n(2, 1)\n(2, 2)" + between
                + "\n(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)";
        Printout printout = Printout.read(output, judge);
        assertThat(printout.doubt()).isNull();
        assertThat(((Report.Wrong) judge.report(printout.spots())).firstWrong()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DDRRR",
                "YES\n5\nddrrr",
                "['South', 'South', 'East', 'East', 'East']",
                "Path from S to G: down, down, right, right, right\nAll right!",
                "1. Move DOWN\n2. Move DOWN\n3. Move RIGHT\n4. Move RIGHT\n5. Move RIGHT",
                "S -> S -> E -> E -> E",
                "down → down → right → right → right",
                "↓↓→→→",
                "vv>>>",
                "Camino: abajo, abajo, derecha, derecha, derecha",
                "路径：下下右右右",
                "unten\nunten\nrechts\nrechts\nrechts",
                "DDRRR RRRDD",
                "[(1, 0), (2, 0), (2, 1), (2, 2), (2, 3)]",
                "S   \n*## \n***G",
                "S...\n.##.\n...G\n\nSolved:\nS...\nv##.\n>>>G",
                "Ax  \n*██ \n***B",
                "* . . .\n* # # .\n* * * *",
                "1 0 0 0\n1 0 0 0\n1 1 1 1",
                "[[2, 0, 0, 0],\n [2, 1, 1, 0],\n [2, 2, 2, 2]]",
                "######\n#S   #\n#o## #\n#oooG#\n######",
                "🐭⬜⬜⬜\n🟩⬛⬛⬜\n🟩🟩🟩🧀",
                "Order:\n0 0\n0 1\n1 0\nShortest path:\n0 0\n1 0\n2 0\n2 1\n2 2\n2 3"
            })
    void readsAPathInAnyForm(String output) {
        Printout printout = Printout.read(output, judge("S.../.##./...G", Solver.BFS, Subject.PATH));
        assertThat(printout.spots())
                .map(Spot::name)
                .containsExactly("(0, 0)", "(1, 0)", "(2, 0)", "(2, 1)", "(2, 2)", "(2, 3)");
        assertThat(printout.doubt()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"DRRRD", "S   \n*## \n** G", "S*  \n *# \n **G", "down, down, right, up"})
    void aWrongPathStaysWrongInAnyForm(String output) {
        Judge judge = judge("S.../.##./...G/####/####", Solver.BFS, Subject.PATH);
        Printout printout = Printout.read(output + (output.contains("G") ? "\n####\n####" : ""), judge);
        assertThat(printout.doubt()).isNull();
        assertThat(judge.accepts(printout.spots())).isFalse();
    }

    @Test
    void aDrawingMayBeOfThinWallsOrEndInBlankRows() {
        Maze thin = MazeBuilder.open(new Grid(2, 2), Walls.THIN)
                .wall(0, Direction.RIGHT, true)
                .build(0, List.of(1));
        Judge judge = new Check(new Problem(thin, Order.DEFAULT, false).space(), Solver.BFS, null, false, Subject.PATH)
                .judge();
        for (String drawing : List.of(
                "+-+-+\n|S|G|\n+ + +\n|* *|\n+-+-+",
                "+---+---+\n| S | G |\n+   +   +\n| o   o |\n+---+---+",
                "#####\n#S#G#\n#*#*#\n#***#\n#####")) {
            assertThat(Printout.read(drawing, judge).spots())
                    .as(drawing)
                    .map(Spot::name)
                    .containsExactly("(0, 0)", "(1, 0)", "(1, 1)", "(0, 1)");
        }
        Judge room = judge("S.#/#.G/...", Solver.BFS, Subject.PATH);
        assertThat(Printout.read("A*█\n█*B\n   \n", room).spots()).hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "visiting 0,0\nvisiting 1,0\nvisited at 0,0\nwall at 1,1\nvisiting 0,1\nvisited at 0,0\nvisiting 0,2\nvisited at 0,1\nfound at 1,2",
                "Start (0, 0)\nSouth to (1, 0)\nBack to (0, 0)\nEast to (0, 1)\nEast to (0, 2)\nSouth to (1, 2)",
                "popped (0, 0, 0)\npopped (2.41, 1, 0)\npopped (2.5, 0, 1)\npopped (3.0, 0, 2)\npopped (3, 1, 2)",
                "-> (0, 0)\n-> (1, 0)\n<- (1, 0)\n-> (0, 1)\n-> (0, 2)\n-> (1, 2)",
                "(0, 0)\n(1, 2)\n(0, 0)\n(1, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(1, 2)",
                "[0,0]\n[0,0 1,0]\n[0,0 1,0 0,1]\n[0,0 1,0 0,1 0,2]\n[0,0 1,0 0,1 0,2 1,2]\n[0,0 0,1 0,2 1,2]",
                "[(0, 0, 0), (1, 0, 1), (0, 1, 1), (0, 2, 2), (1, 2, 3)]",
                "10:15:00,1 in (0, 0)\n10:15:00,2 | in (1, 0)\n10:15:00,3 | out (1, 0)\n10:15:01,0 | in (0, 1)\n10:15:01,1 | | in (0, 2)\n10:15:01,2 | | | in (1, 2)"
            })
    void findsTheVisitsAmongAllElseThatRealProgramsPrint(String output) {
        assertThat(Printout.read(output, judge("S../.#G", Solver.DFS, Subject.VISITS))
                        .spots())
                .map(Spot::name)
                .containsExactly("(0, 0)", "(1, 0)", "(0, 1)", "(0, 2)", "(1, 2)");
    }

    /** The goal is the last cell left, so the visits alone do not show whether the search entered it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No path from (0, 0) to (1, 2)                  | wrong
            Goal (1, 2) is unreachable                     | wrong
            Couldn't reach (1, 2)                          | wrong
            Shortest distance from (0, 0) to (1, 2): -1    | wrong
            Kein Weg von (0, 0) nach (1, 2)                | asked
            Shortest distance from (0, 0) to (1, 2): 999   | asked
            Shortest distance from (0, 0) to (1, 2): 3     | right
            Goal reached: (1, 2)                           | right
            Weg: [(0, 0), (0, 1), (0, 2), (1, 2)]          | right
            """)
    void aClosingLineSuppliesTheGoalOnlyIfItShowsThatItWasReached(String closing, String outcome) {
        String visits = "visit (0, 0)\nvisit (1, 0)\nvisit (0, 1)\nvisit (1, 1)\nvisit (0, 2)\n";
        assertThat(outcome(visits + closing, judge("S../..G", Solver.BFS, Subject.VISITS)))
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"No path to, asked", "Kein Weg nach, asked", "Found, right"})
    void aRunThatEndsBesideTheGoalIsNotAlwaysAnEarlyTest(String closing, String outcome) {
        String output = "visit (0, 0)\nvisit (0, 1)\nvisit (0, 2)\n" + closing + " (0, 3)";
        assertThat(outcome(output, judge("S..G", Solver.BFS, Subject.VISITS))).isEqualTo(outcome);
    }

    private static String outcome(String output, Judge judge) {
        Printout printout = Printout.read(output, judge);
        return printout.doubt() != null ? "asked" : judge.accepts(printout.spots()) ? "right" : "wrong";
    }

    @Test
    void theVisitsMayBeTheEndsOfThePathsThatArePopped() {
        String popped = "00/00 01/00 10/00 01 02/00 10 20/00 01 02 03/00 10 20 21/00 01 02 03 13/00 10 20 21 22"
                + "/00 01 02 03 13 23";
        String output = popped.replaceAll("(\\d)(\\d)", "($1, $2)").replace('/', '\n');
        assertThat(outcome(output, judge("S.../.##./...G", Solver.BFS, Subject.VISITS)))
                .isEqualTo("right");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2D 3R                                        | asked
            down 2, right 3                              | asked
            UURRR                                        | asked
            [(1, 0), (1, 0), (0, 1), (0, 1), (0, 1)]     | asked
            ssddd                                        | right
            Path of 5 moves: DRRRD                       | wrong
            """)
    void movesThatMayBeMisreadGetNoVerdict(String output, String outcome) {
        assertThat(outcome(output, judge("S.../.##./...G", Solver.BFS, Subject.PATH)))
                .isEqualTo(outcome);
    }

    @Test
    void twoPathsWithDifferentVerdictsAreAskedAbout() {
        String output = "a: (0, 0) (0, 1) (0, 2) (0, 3)\nb: (0, 0) (0, 1) (1, 1) (1, 2) (0, 2) (0, 3)";
        assertThat(outcome(output, judge("S..G/....", Solver.BFS, Subject.PATH)))
                .isEqualTo("asked");
    }

    @Test
    void anOutputThatIsRightAsTheOtherSubjectIsToldSo() {
        Judge visits = judge("S../..G", Solver.BFS, Subject.VISITS);
        String route = "(0, 0) (0, 1) (0, 2) (1, 2)";
        assertThat(Printout.read("Path: " + route, visits).doubt()).contains("a right path");
        assertThatThrownBy(() -> Printout.read("RRD", visits)).hasMessageContaining("a right path");
        assertThat(visits.report(Printout.read(route, visits).spots()).reason())
                .startsWith("These cells would be right as a path.")
                .doesNotContain("stack");
        Judge path = judge("S../..G", Solver.BFS, Subject.PATH);
        assertThat(path.report(Printout.read("0,0 1,0 0,1 1,1 0,2 1,2", path).spots())
                        .reason())
                .startsWith("These cells would be right as visits.");
    }

    @Test
    void aMazeThatIsOnlyPrintedBackIsNoPath() {
        assertThatThrownBy(() -> Printout.read("S..\n##.\nG..", judge("S../##./G..", Solver.BFS, Subject.PATH)))
                .isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "None", "-1", "No path found", "Kein Weg", "Visited: (0, 0) (1, 0)\nPath: None"})
    void aPathMayBeEmpty(String nothing) {
        assertThat(Printout.read(nothing, judge("S#./.#G", Solver.BFS, Subject.PATH))
                        .spots())
                .isEmpty();
    }

    @Test
    void aWrongRunInOtherCoordinatesGetsAQuestionAndThenItsVerdict() {
        Judge judge = judge("S.../.##./...G", Solver.BFS, Subject.VISITS);
        String output = "1,1 2,1 1,2 3,1 4,1 1,3";
        Printout asked = Printout.read(output, judge);
        assertThat(asked.doubt()).contains("(column, row) from 1");
        assertThat(asked.suggestion()).isEqualTo(Coordinates.X_Y_FROM_1);
        Printout told = Printout.read(output, judge, Coordinates.X_Y_FROM_1, List.of());
        assertThat(((Report.Wrong) judge.report(told.spots())).firstWrong()).isEqualTo(5);
    }

    @Test
    void longOutputIsReadUpToTheLimit() {
        assertThat(Printout.read("1,2,".repeat(50_000), DIAGONAL).spots()).hasSize(50_000);
        assertThatThrownBy(() -> Printout.read("9".repeat(200_000), DIAGONAL)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> Printout.read(" ".repeat(Lines.MAX_CHARACTERS + 1), DIAGONAL))
                .hasMessageContaining("limit");
    }
}
