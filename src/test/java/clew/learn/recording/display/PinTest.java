package clew.learn.recording.display;

import static org.assertj.core.api.Assertions.assertThat;

import clew.learn.check.Spot;
import clew.learn.recording.CellNaming;
import clew.learn.recording.search.Verdict;
import clew.shape.Grid;
import clew.view.Window;
import java.util.List;
import org.junit.jupiter.api.Test;

class PinTest {
    @Test
    void legalCellsThatAreCloseTogetherShareOneWordAndEachHasItsRing() {
        Grid grid = new Grid(20, 20);
        Verdict.Fault fault = new Verdict.Fault(1, new Spot(9, 9), List.of(0, 1, 2, 10), true);

        assertThat(Pin.of(List.of(), fault, grid, Window.whole(grid), new CellNaming(false)))
                .filteredOn(pin -> pin.classes().startsWith("legal"))
                .extracting(Pin::tag)
                .containsExactly("legal", "", "", "legal");
    }
}
