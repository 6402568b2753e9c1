package clew.learn.recording.heap;

import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.Recordings;
import clew.trace.listing.Language;
import org.junit.jupiter.api.Test;

class ValueTextTest {
    private final HeapObject globals = Recording.read(Recordings.of("['call','p.py',0,1],1,"
                    + "['new',1,'list','list'],['splice',1,0,0,[[0,0],[0,1],[0,2],[0,3],[1,3]]],['global','path',{'ref':1}],"
                    + "['new',2,'object','Node'],['put',2,'at',[4,5]],['put',2,'parent',{'ref':2}],['global','node',{'ref':2}],"
                    + "['new',3,'map','dict'],['put',3,{'ref':3},{'ref':3}],['put',3,'a long key',true],['global','map',{'ref':3}],"
                    + "['global','text','two\\nlines and more']"))
            .globals();

    private String text(String name, int length) {
        return ValueText.of(globals.get(name), Language.PYTHON, length);
    }

    @Test
    void aLongValueKeepsItsBracketsAndAListItsEnd() {
        assertThat(text("path", 40)).isEqualTo("[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]");
        assertThat(text("path", 30)).isEqualTo("[(0, 0), (0, 1), …, (1, 3)]");
        assertThat(text("node", 24)).isEqualTo("Node(at=(4, 5), …)");
        assertThat(text("text", 14)).isEqualTo("'two\\nlines …'");
    }

    @Test
    void noValueOutgrowsItsLengthThoughItHoldsItself() {
        for (int length = 1; length <= 80; length++) {
            int most = length;
            globals.entries()
                    .forEach(entry -> assertThat(text(entry.name(), most)).hasSizeBetween(1, most));
        }
    }
}
