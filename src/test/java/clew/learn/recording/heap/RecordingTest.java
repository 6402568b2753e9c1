package clew.learn.recording.heap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.testing.Recordings;
import clew.trace.listing.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingTest {
    private static final String BEGIN = "['call','p.py',0,1],";

    private static Recording read(String events) {
        return Recording.read(Recordings.of(BEGIN + events));
    }

    private static String globalsAt(Recording recording, int step) {
        recording.seek(step);
        return ValueText.of(recording.globals(), Language.PYTHON, 200);
    }

    private static List<String> steps(Recording recording) {
        return IntStream.rangeClosed(1, recording.total())
                .mapToObj(recording::moment)
                .map(moment -> moment.call().name() + " " + moment.line() + " " + moment.entry() + " " + moment.exit())
                .toList();
    }

    @Test
    void goingBackPutsEveryEntryBackInItsPlace() {
        Recording recording = read(
                "1,['new',1,'map','dict'],['put',1,'a',1],['put',1,'b',2],['put',1,'c',3],"
                        + "['global','m',{'ref':1}],2,['put',1,'b'],3,['put',1,'b',4],['put',1,'a',5],4,['put',1,'a'],['put',1,'z'],"
                        + "5,['new',2,'list','list'],['splice',2,0,0,[1,2,3]],['global','m',{'ref':2}],6,['splice',2,1,1,[7,8]]");
        List<String> states = List.of(
                "(m={'a': 1, 'b': 2, 'c': 3})",
                "(m={'a': 1, 'c': 3})",
                "(m={'a': 5, 'c': 3, 'b': 4})",
                "(m={'c': 3, 'b': 4})",
                "(m=[1, 2, 3])",
                "(m=[1, 7, 8, 3])");
        for (int step : List.of(6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 1, 4, 2, 6)) {
            assertThat(globalsAt(recording, step)).as("step %d", step).isEqualTo(states.get(step - 1));
        }
    }

    @Test
    void comingBackToALineIsAStepOnlyIfSomethingHappensThere() {
        String call = "['call','f',0,1],2,['return',7],";
        assertThat(steps(read("5," + call + "6," + call + "['global','x',7],['return']")))
                .containsExactly(
                        "p.py 5 LINE CALL",
                        "f 1 CALL NEXT",
                        "f 2 LINE RETURN",
                        "p.py 6 LINE CALL",
                        "f 1 CALL NEXT",
                        "f 2 LINE RETURN",
                        "p.py 6 RESUME RETURN",
                        "p.py 6 END NEXT");
    }

    @Test
    void aCrashEndsWhereItsErrorArose() {
        Recording recording = Recording.read(Recordings.of(
                BEGIN + "5,['call','f',0,1],['var','r',9],2,['throw','E'],['throw','E'],['print','Traceback']",
                "crashed"));
        assertThat(steps(recording)).endsWith("f 2 LINE THROW", "f 2 END NEXT");
        assertThat(recording.now().call().variables().get("r")).isEqualTo(new Value.Num(9, true));
        assertThat(recording.printedAt(recording.total())).isEqualTo("Traceback");
    }

    @Test
    void aProgramThatNeverStartedHasOneStep() {
        assertThat(steps(Recording.read(Recordings.of("", "crashed")))).containsExactly("p.py 1 END NEXT");
    }

    @Test
    void pastWhatClewKeepsTheFirstPartIsKeptAndTheEndingSaysSo() {
        List<String> events = new ArrayList<>(List.of("1"));
        IntStream.range(0, 2000).forEach(i -> events.add("['call','f',0,1],2"));
        Recording recording = read(String.join(",", events));
        assertThat(recording.now().call().depth()).isBetween(1000, 1100);
        assertThat(recording.ending().sentence()).startsWith("Only the first part of the run was kept");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1,['splice',4,0,0,[]]                         | Event 3 of this recording is wrong: it names an object that was not announced.
            ['new',1,'list','l'],['splice',1,1,0,[]]      | a number in it is out of range
            ['new',1,'list','l'],['put',1,0,0]            | a list has no keys
            ['new',1,'set','s'],['new',1,'set','s']       | its object exists already
            ['return'],3                                  | it is outside any call
            ['call','f',1,1]                              | a number in it is out of range
            ['jump',3]                                    | Clew knows no event of its kind
            ['var','x',1,2]                               | it has too many parts
            ['var','x',[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]] | nested too deeply
            ['var','x'                                    | its JSON is broken
            """)
    void aWrongEventIsNamed(String events, String message) {
        assertThatThrownBy(() -> read(events)).isInstanceOf(Refusal.class).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "version":1   | "version":2           | version 1
            "python"      | "ruby"                | python or java
            "finished"    | "done"                | end.reason
            "events"      | "steps"               | the field events
            "files"       | "sources"             | the field files
            "language"    | "maze":"?","language" | Base64
            """)
    void aWrongFieldIsNamed(String right, String wrong, String message) {
        byte[] body = new String(Recordings.of(""), UTF_8).replace(right, wrong).getBytes(UTF_8);
        assertThatThrownBy(() -> Recording.read(body))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }
}
