package clew.runner.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import clew.runner.Terminal;
import clew.testing.Instance;
import clew.testing.JavaRunner;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** What Clew.java records is what the program did, and the program does what it would have done. */
class RecorderTest extends Watching {
    private static final String AWKWARD =
            Path.of("src/test/resources/recorder/Awkward.java").toAbsolutePath().toString();

    @Test
    void awkwardSyntaxIsRecordedWholeAndPrintsTheSame() throws Exception {
        String[] javac = {"-g", "-proc:none", "-encoding", "UTF-8", "-d", folder.toString(), AWKWARD};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac))
                .isZero();
        Terminal plain = finished(new Terminal(folder, List.of(Instance.tool("java")), List.of("-cp", ".", "Awkward")));

        Terminal recorded = watched(AWKWARD);

        assertThat(plain.output()).hasLineCount(40);
        assertThat(recorded.output()).isEqualTo(plain.output() + LINKS);
        assertThat(recorded.errors()).doesNotContain("unseen").contains("Only the main thread was recorded.");
    }

    @Test
    void theProbesAnnounceEveryChangeThatReadingTheWholeHeapWouldFind() throws Exception {
        assertThat(swept(0)).hasSizeGreaterThan(300).isEqualTo(swept(1_000_000_000));
    }

    private List<List<String>> swept(int entriesPerLine) throws Exception {
        finished(watch(JavaRunner.command("-Dclew.sweep=" + entriesPerLine), AWKWARD));
        return steps().stream().map(step -> step.stream().sorted().toList()).toList();
    }

    @Test
    void eachChangeStandsUnderTheLineThatMadeIt() throws Exception {
        write("Main.java", """
                class Main {
                    static int calls = 0;
                    static int twice(int n) {
                        calls++;
                        return 2 * n;
                    }
                    public static void main(String[] args) {
                        int[] row = {0, 0};
                        for (int i = 0; i < 2; i++)
                            row[i] = twice(i + 1);
                        int last;
                        for (int n : row) {
                            if (n == 2) continue;
                            last = n;
                        }
                        do row[0]--;
                        while (row[0] > 0);
                        System.out.print("done");
                    }
                }
                """);
        watched("Main.java");

        assertThat(rows()).containsExactlyElementsOf("""
                [call,class Main,0,1]
                2 [global,calls,0]
                [return]
                [call,main,0,7] [new,1,list,String[]] [var,args,#1]
                8 [new,2,list,int[]] [splice,2,0,0,[0,0]] [var,row,#2]
                9 [var,i,0]
                10
                [call,twice,0,3] [var,n,1]
                4 [global,calls,1]
                5
                [return,2] [splice,2,0,1,[2]]
                9 [var,i,1]
                10
                [call,twice,0,3] [var,n,2]
                4 [global,calls,2]
                5
                [return,4] [splice,2,1,1,[4]]
                9 [var,i,2]
                11 [var,i]
                12 [var,n,2]
                13
                12 [var,n,4]
                13
                14 [var,last,4]
                16 [var,n] [splice,2,0,1,[1]]
                17
                16 [splice,2,0,1,[0]]
                17
                18 [print,done]
                [return]
                """.lines().toList());
    }

    @Test
    void theLibrarysObjectsAreReadAndComparingIsNoStep() throws Exception {
        writeMain(
                "enum Way { UP } static int cost(String s) { return s.length(); } static class Node { Node next; }",
                """
                Queue<String> heap = new PriorityQueue<>(Comparator.comparingInt(Main::cost));
                heap.addAll(List.of("a", "ccc", "bb"));
                java.awt.Point at = new java.awt.Point(1, 2);
                Object entry = Map.entry(Way.UP, 1 / 0.0);
                StringBuilder moves = new StringBuilder("U");
                Map<Character, Long> map = new HashMap<>(Map.of('x', 1L));
                map.keySet().clear();
                Node node = new Node();
                Node.class.getDeclaredField("next").set(node, node);
                node = null;
                """);
        watched("Main.java");

        assertThat(rows().subList(1, 10)).containsExactlyElementsOf("""
                2 [new,2,list,PriorityQueue] [var,heap,#2]
                3 [splice,2,0,0,[a,bb,ccc]]
                4 [new,3,object,Point] [put,3,x,1] [put,3,y,2] [var,at,#3]
                5 [new,4,object,Entry] [put,4,key,{text:UP}] [put,4,value,{text:Infinity}] [var,entry,#4]
                6 [new,5,list,StringBuilder] [splice,5,0,0,[U]] [var,moves,#5]
                7 [new,6,map,HashMap] [put,6,x,1] [var,map,#6]
                8 [put,6,x]
                9 [new,7,object,Node] [put,7,next,null] [var,node,#7]
                10 [put,7,next,#7]
                """.lines().toList());
    }

    @Test
    void aChainLongerThanTheStackIsDeepIsReadWhole() throws Exception {
        writeMain(
                "record Node(Node parent) {}",
                "Node last = java.util.stream.Stream.iterate(new Node(null), Node::new).skip(60_000).findFirst().get();");
        watched("Main.java");

        assertThat(steps().get(1)).contains("[put,2,parent,#3]", "[put,60002,parent,null]", "[var,last,#2]");
    }

    @Test
    void aMethodTooLargeForProbesRunsUnseenAndTheRestIsRecorded() throws Exception {
        StringBuilder large = new StringBuilder("\nstatic int large() { int v0 = 0;");
        for (int i = 1; i <= 150; i++) {
            large.append(" int v%d = v%d + 1;".formatted(i, i - 1));
        }
        writeMain(large + " return v150; }\n", "int answer = large();");

        assertThat(watched("Main.java").errors()).contains("round line 2 of Main.java, which runs unseen");
        assertThat(rows()).contains("4 [var,answer,150]");
    }
}
