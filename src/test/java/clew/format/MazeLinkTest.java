package clew.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.format.saved.MazeLink;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MazeLinkTest {
    @ParameterizedTest
    @EnumSource
    void evenRandomWallsFitAt101By101(Walls walls) {
        assertThat(MazeLink.encode(Samples.random(new Grid(101, 101), walls, 0.5, false, 1)))
                .hasValueSatisfying(link -> assertThat(link).hasSizeLessThan(3600));
    }

    @Test
    void aMazeTooLargeForALinkStillPacks() {
        Maze maze = Samples.random(new Grid(300, 300), Walls.THIN, 0.5, true, 1);
        assertThat(MazeLink.encode(maze)).isEmpty();
        assertThat(MazeLink.unpack(MazeLink.pack(maze))).isEqualTo(maze);
        assertThatThrownBy(() -> MazeLink.decode(Base64.getUrlEncoder().encodeToString(MazeLink.pack(maze))))
                .hasMessageContaining("6,000");
    }

    @Test
    void aLinkCutAnywhereIsRefused() {
        String link = MazeLink.encode(Samples.perfect(6, 6, 1)).orElseThrow();
        for (int length = 0; length < link.length(); length++) {
            String cut = link.substring(0, length);
            assertThatThrownBy(() -> MazeLink.decode(cut))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("maze");
        }
    }

    @Test
    void aLinkCannotUnpackPastTheSizeLimit() throws IOException {
        assertThat(MazeLink.decode(openFloor(2049, (2049 * 2049 + 7) / 8)).size())
                .isEqualTo(2049 * 2049);
        String tooWide = openFloor(5000, 5000 * 5000 / 8);
        String overfull = openFloor(8, 4_000_000);
        for (String bomb : new String[] {tooWide, overfull}) {
            assertThat(bomb).hasSizeLessThan(MazeLink.MAX_LENGTH);
            assertThatThrownBy(() -> MazeLink.decode(bomb)).isInstanceOf(Refusal.class);
        }
    }

    private static String openFloor(int side, int wallBytes) throws IOException {
        ByteBuffer header =
                ByteBuffer.allocate(14).put((byte) 0).putShort((short) side).putShort((short) side);
        header.putInt(0).put((byte) 1).putInt(1);
        return Base64.getUrlEncoder().encodeToString(packed(Arrays.copyOf(header.array(), 14 + wallBytes)));
    }

    /** As version 1 wraps its content. */
    static byte[] packed(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        packed.write(1);
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
