package clew.learn.check.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.learn.Exercises;
import clew.learn.check.Check;
import clew.learn.check.Judge;
import clew.learn.check.Programs;
import clew.learn.check.Spot;
import clew.learn.check.Subject;
import clew.maze.Maze;
import clew.shape.Shape;
import clew.solve.catalogue.Solver;
import clew.space.StateSpace;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outputs that name a graph's nodes. A "¶" stands for a line break. */
class NamesTest {
    private static final Map<String, Maze> GRAPHS = Map.of(
            "letters", Exercises.graph(true, "S A 1/S B 2/A C 5/B C 1/C G 3"),
            "towns",
                    Exercises.graph(
                            false, "York New~York 1/York Bath 2/New~York Iași 5/Bath Iași 1/Iași O'Hare,~\"IL\" 3"),
            "numbers", Exercises.graph(true, "0 2 1/0 1 2/2 3 5/1 3 1/3 4 3"));

    private static Printout read(String graph, Subject subject, String output) {
        Judge judge = new Check(StateSpace.of(GRAPHS.get(graph)), Solver.DIJKSTRA, null, false, subject).judge();
        return Printout.read(output.replace("¶", "\n"), judge);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            letters | VISITS | S¶A¶B¶C¶G
            letters | VISITS | s a b c g
            letters | VISITS | A* search from S to G¶Visiting S¶Visiting A¶Visiting B¶Visiting C¶Visiting G¶Visited 5 nodes
            letters | VISITS | Order:¶S¶A¶B¶C¶G¶A path was found¶Done
            letters | VISITS | Visited: ['S', 'A', 'B', 'C', 'G']¶Path: ['S', 'B', 'C', 'G']¶Cost: 6
            letters | VISITS | Dijkstra traversal -> S A B C G
            letters | VISITS | pop S g=0¶  push A g=1¶  push B g=2¶pop A g=1¶  push C g=6¶pop B g=2¶  push C g=3¶pop C g=3¶  push G g=6¶pop G g=6
            letters | VISITS | [('S', 0),¶ ('A', 1),¶ ('B', 2),¶ ('C', 3),¶ ('G', 6)]
            letters | VISITS | [{"name":"S","cost":0},{"name":"A","cost":1},{"name":"B","cost":2},{"name":"C","cost":3},{"name":"G","cost":6}]
            letters | VISITS | 1. S, frontier: [A, B]¶2. A, frontier: [B, C]¶3. B, frontier: [C]¶4. C, frontier: [G]¶5. G, frontier: []
            letters | PATH   | Shortest path from S to G is S -> B -> C -> G with cost 6
            letters | PATH   | S (cost 0) → B (cost 2) → C (cost 3) → G (cost 6)
            letters | PATH   | Path: S, B, C, G, total cost: 6
            letters | PATH   | S --2--> B --1--> C --3--> G
            letters | PATH   | [('S', 'B'), ('B', 'C'), ('C', 'G')]
            letters | PATH   | S->B->C->G->None
            letters | PATH   | (['S', 'B', 'C', 'G'], 6)
            letters | PATH   | S-B-C-G
            towns   | VISITS | Visiting York¶Visiting New York¶Visiting Bath¶Visiting Iași¶Visiting O'Hare, "IL"
            towns   | VISITS | ["York", "New York", "Bath", "Ia\\u0219i", "O'Hare, \\"IL\\""]
            towns   | PATH   | Path: ['York', 'Bath', 'Iași', 'O\\'Hare, "IL"']
            towns   | PATH   | Path York -> Bath -> Iași -> O'Hare, "IL" (6 km)
            numbers | VISITS | 0¶2¶1¶3¶4
            numbers | VISITS | [0, 2, 1, 3, 4]
            numbers | VISITS | Step 1: node 0, dist 0¶Step 2: node 2, dist 1¶Step 3: node 1, dist 2¶Step 4: node 3, dist 3¶Step 5: node 4, dist 6
            numbers | VISITS | 0 (0.0)¶2 (1.0)¶1 (2.0)¶3 (3.0)¶4 (6.0)
            numbers | VISITS | (0, 0)¶(1, 2)¶(2, 1)¶(3, 3)¶(6, 4)
            numbers | VISITS | [(0, 0), (2, 1), (1, 2), (3, 3), (4, 6)]
            numbers | PATH   | 0 to 4 (6.00): 0 -> 1 -> 3 -> 4
            numbers | PATH   | 0->1->3->4 (cost 6)¶4 nodes
            numbers | PATH   | 0 1 3 4¶2
            numbers | PATH   | 0 to 4 (6.00)  0->1  2.00   1->3  1.00   3->4  3.00
            numbers | VISITS | 1 0 0¶2 2 1¶3 1 2¶4 3 3¶5 4 6
            """)
    void theNodesAreFoundAsProgramsPrintThem(String graph, Subject subject, String output) {
        Printout printout = read(graph, subject, output);

        assertThat(printout.doubt()).isNull();
        assertThat(printout.spots())
                .extracting(Spot::col)
                .isEqualTo(subject == Subject.VISITS ? List.of(0, 1, 2, 3, 4) : List.of(0, 2, 3, 4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            letters | VISITS | S¶A¶X¶B¶C¶G                                     | “X” is no node of this graph, on line 3
            letters | VISITS | S¶A¶B¶C¶H                                       | “H”
            letters | VISITS | S A X B C G                                     | “X”
            letters | VISITS | S A b C G                                       | Did you mean B?
            letters | VISITS | ['S', 'A', 'B', 'C', 'G', 'Paris']              | “Paris”
            letters | VISITS | ['Paris', 'S', 'A', 'B', 'C', 'G']              | “Paris”
            letters | VISITS | ['S',¶ 'A',¶ 'Q',¶ 'B', 'C', 'G']               | “Q”
            letters | VISITS | Pop S g=0¶Pop A g=1¶Pop Rome g=1¶Pop B g=2      | “Rome”
            letters | PATH   | S -> B -> Rome -> C -> G                        | “Rome”
            letters | PATH   | S -> B -> Rome (3) -> C -> G                    | “Rome”
            letters | PATH   | S -> B -> C -> Goal                             | “Goal”
            letters | PATH   | [('S', 0), ('X', 2), ('C', 3), ('G', 6)]        | “X”
            towns   | VISITS | Visiting York¶Visiting New York¶Visiting Bth    | Did you mean Bath?
            towns   | VISITS | York¶New York¶Bath¶Iasi                         | Did you mean Iași?
            towns   | VISITS | Yrok¶New York¶Bath¶Iași                         | “Yrok”
            towns   | VISITS | York, Nev York, Bath, Iași                      | “Nev”
            towns   | VISITS | At York¶At Nev York¶At Bath¶At Iași             | “Nev”
            towns   | PATH   | York -> Bath Spa -> Iași                        | “Spa”
            towns   | VISITS | Visiting York¶Visiting New York¶Visiting paris   | “paris”
            numbers | VISITS | [0, 2, 1, 17, 3, 4]                             | “17”
            numbers | VISITS | Visit 0¶Visit 2¶Visit 9¶Visit 1                 | “9”
            """)
    void anUnknownNameGetsAQuestionAndNoVerdict(String graph, Subject subject, String output, String question) {
        assertThat(read(graph, subject, output).doubt()).contains(question);
    }

    @Test
    void aCountOfTheStepsNeverPassesForAWrongRun() {
        Judge judge = new Check(StateSpace.of(GRAPHS.get("numbers")), Solver.BFS, null, false, Subject.VISITS).judge();

        Printout printout = Printout.read("0: 0\n1: 3\n2: 1\n3: 2\n4: 4", judge);

        assertThat(printout.doubt()).contains("cannot tell which nodes");
    }

    @Test
    void anOutputWithNoNameIsRefused() {
        assertThatThrownBy(() -> read("towns", Subject.VISITS, "(0, 0) (0, 1)"))
                .hasMessageContaining("by its name, such as York");
    }

    /** A question is allowed now and then, but never a verdict that differs from the one on the run itself. */
    @Test
    void aLogOfAnyProgramGetsTheVerdictOfItsVisits() {
        List<IntFunction<String>> namings =
                List.of(String::valueOf, node -> Character.toString('A' + node), node -> "Town " + (node + 1));
        int asked = 0;
        int runs = 600;
        for (int seed = 0; seed < runs; seed++) {
            Maze maze = Exercises.randomGraph(new SplittableRandom(seed), seed % 2 == 0, namings.get(seed % 3));
            Random random = new Random(seed);
            Programs.Kind kind = List.of(Programs.Kind.values()).get(random.nextInt(Programs.Kind.values().length));
            Programs program = new Programs(kind, StateSpace.of(maze), random);
            Judge judge = new Check(StateSpace.of(maze), kind.solver, null, false, Subject.VISITS).judge();
            String output = printed(program, maze.shape(), random.nextInt(4));

            Printout printout = Printout.read(output, judge);

            if (printout.doubt() != null) {
                asked++;
            } else {
                assertThat(judge.accepts(printout.spots()))
                        .as("seed %d, %s:%n%s%n%s", seed, kind, output, printout.spots())
                        .isEqualTo(judge.accepts(program.visits()));
            }
        }
        assertThat(asked).isLessThan(runs / 20);
    }

    private static String printed(Programs program, Shape shape, int style) {
        List<String> visits =
                program.visits().stream().map(spot -> spot.name(shape)).toList();
        String path = program.path().stream()
                .map(spot -> spot.name(shape))
                .collect(Collectors.joining(" -> ", "\nPath: ", ""));
        return switch (style) {
            case 0 -> String.join("\n", visits);
            case 1 -> "Visited: " + visits + path;
            case 2 ->
                IntStream.range(0, visits.size())
                                .mapToObj(i -> "Step " + (i + 1) + ": at " + visits.get(i))
                                .collect(Collectors.joining("\n"))
                        + path;
            default ->
                program.events.stream()
                                .map(event -> event.act() + " " + event.cell().name(shape))
                                .collect(Collectors.joining("\n"))
                        + path;
        };
    }
}
