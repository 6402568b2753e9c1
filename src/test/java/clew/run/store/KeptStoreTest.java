package clew.run.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.run.store.KeptStore.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeptStoreTest {
    private static final Duration TIMEOUT = Duration.ofDays(180);
    private static final int SIZE = 1 << 20;

    @TempDir
    Path folder;

    private KeptStore open() {
        return new KeptStore(new FolderStore(folder, SIZE, TIMEOUT), SIZE, TIMEOUT);
    }

    private static byte[] bytes(int seed) {
        byte[] bytes = new byte[30_000];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    private static String id(int seed) {
        return KeptStore.digest(bytes(seed));
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }

    @Test
    void aFullStoreRefusesAndDropsNothingEvenAfterARestart() {
        KeptStore store = open();
        AtomicInteger kept = new AtomicInteger();
        assertThatThrownBy(() -> {
                    for (; kept.get() < 100; kept.incrementAndGet()) {
                        store.keep(Kind.MAZE, bytes(kept.get()), "user" + kept);
                    }
                })
                .isInstanceOf(CannotKeep.class)
                .hasMessageContaining("full");

        KeptStore restarted = open();
        assertThat(kept).hasValueBetween(25, 34);
        assertThatThrownBy(() -> restarted.keep(Kind.MAZE, bytes(-1), "late")).hasMessageContaining("full");
        restarted.keep(Kind.MAZE, bytes(0), "late");
        for (int seed = 0; seed < kept.get(); seed++) {
            assertThat(restarted.whole(Kind.MAZE, id(seed))).isEqualTo(bytes(seed));
        }
    }

    @ParameterizedTest
    @CsvSource({"someone, 2, your share", "anonymous, 8, without a cookie"})
    void aShareOutlivesARestartAndLeavesOthersTheirs(String user, int fits, String refusal) {
        for (int seed = 0; seed < fits; seed++) {
            open().keep(Kind.MAZE, bytes(seed), user);
        }

        assertThatThrownBy(() -> open().keep(Kind.MAZE, bytes(99), user)).hasMessageContaining(refusal);
        open().keep(Kind.MAZE, bytes(99), "another");
    }

    @Test
    void draftsDoNotPileUp() throws IOException {
        KeptStore store = open();
        for (int seed = 0; seed < 50; seed++) {
            store.keepDraft(bytes(seed), "artist", id(seed - 1));
        }

        assertThat(files()).as("the last draft, its mark and the share").hasSize(3);
        assertThat(store.whole(Kind.MAZE, id(49))).isEqualTo(bytes(49));
    }

    @Test
    void nobodyElsesMazeIsReplaced() {
        KeptStore store = open();
        store.keep(Kind.MAZE, bytes(1), "owner");
        store.keepDraft(bytes(2), "owner", "");
        store.keepDraft(bytes(3), "artist", "");
        store.keep(Kind.MAZE, bytes(3), "owner");
        store.keepDraft(bytes(1), "artist", "");

        for (int seed = 1; seed <= 3; seed++) {
            store.keepDraft(bytes(4), "artist", id(seed));
            assertThat(store.whole(Kind.MAZE, id(seed))).isEqualTo(bytes(seed));
        }
    }

    @Test
    void onlyWhatWasUnusedForTheTimeoutGoes() throws IOException {
        open().keep(Kind.MAZE, bytes(1), "user");
        open().keep(Kind.OUTPUT, bytes(2), "user");
        Files.writeString(folder.resolve("notes.txt"), "not Clew's");
        KeptStore store = open();
        for (Path file : files()) {
            Files.setLastModifiedTime(
                    file, FileTime.from(Instant.now().minus(TIMEOUT).minusSeconds(60)));
        }
        store.head(Kind.MAZE, id(1));

        KeptStore swept = open();
        assertThat(swept.whole(Kind.MAZE, id(1))).isEqualTo(bytes(1));
        assertThatThrownBy(() -> swept.head(Kind.OUTPUT, id(2)))
                .isInstanceOf(NotKept.class)
                .hasMessageContaining("180 days");
        assertThat(folder.resolve("notes.txt")).exists();
    }
}
