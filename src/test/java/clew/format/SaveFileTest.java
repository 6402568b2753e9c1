package clew.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import clew.Refusal;
import clew.format.saved.SaveFile;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"cells", "sides", "solution", "unknown"})
    void aListOfAMillionTinyEntriesIsNeverHeld(String field) {
        String json = "{\"format\":\"clew-maze\",\"version\":1,\"%s\":[%s\"#\"]}"
                .formatted(field, "\"#\",".repeat(1_000_000));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(catchThrowable(() -> SaveFile.read(json))).isInstanceOf(Refusal.class); // and loads the classes

        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(catchThrowable(() -> SaveFile.read(json))).isInstanceOf(Refusal.class);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(json.length());
    }
}
