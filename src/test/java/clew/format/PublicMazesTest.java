package clew.format;

import static org.assertj.core.api.Assertions.assertThat;

import clew.format.reading.ReadOptions;
import clew.testing.Needs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PublicMazesTest {
    @Test
    void fourMillionCellsAreReadAndSolvedInAHeapOf512MB() throws Exception {
        Path image = Needs.publicMazes().resolve("image/braid2k.png");
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ReadAndSolve.class.getName(),
                        image.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("2001x1940:4572");
        assertThat(child.waitFor()).isZero();
    }

    static final class ReadAndSolve {
        public static void main(String[] arguments) throws IOException {
            System.out.println(
                    Samples.sizeAndMoves(MazeReader.read(Files.readAllBytes(Path.of(arguments[0])), ReadOptions.DEFAULT)
                            .maze()));
        }

        private ReadAndSolve() {}
    }
}
