package clew.format.mask;

import static java.awt.Color.BLACK;
import static java.awt.Color.WHITE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Tiling;
import clew.shape.mask.Masks;
import clew.testing.Silhouettes;
import java.awt.Color;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureMaskTest {
    private static final Grid GRID = new Grid(16, 8);
    private static final Tiling LETTER_L = MaskedTiling.of(GRID, cell -> GRID.col(cell) < 4 || GRID.row(cell) >= 12);
    private static final String STORED_L = "eJwzSPj__z8DA8MoOYTIQQUAORBnOA";

    private static Tiling cut(String packed) {
        return Masks.cut(GRID, PictureMask.parse("mask-picture", packed));
    }

    private static Color colour(String argb) {
        return new Color(Integer.parseUnsignedInt(argb, 16), true);
    }

    @ParameterizedTest
    @CsvSource({
        "png, ff000000, ffffffff",
        "jpeg, ff303030, ffc8c0b0",
        "gif, ff000000, ffffffff",
        "bmp, ffd01030, ffffffff",
        "png, ffffffff, ff000000",
        "jpeg, ffe0e0e0, ff102040",
        "png, ff000000, 00000000",
        "png, ffffffff, 00000000",
        "png, ffffe000, 00000000",
        "gif, ff000000, 00000000"
    })
    void theFigureIsFoundWhateverItsColours(String format, String ink, String ground) {
        assertThat(cut(PictureMask.read(Silhouettes.letterL(format, colour(ink), colour(ground)))
                        .packed()))
                .isEqualTo(LETTER_L);
    }

    @Test
    void dustDoesNotCountAndNeitherDoesACloseCrop() {
        byte[] dusty = Silhouettes.file("png", BLACK, WHITE, pen -> {
            pen.fillRect(50, 30, 100, 400);
            pen.fillRect(50, 330, 200, 100);
            pen.fillRect(590, 490, 2, 2);
        });
        byte[] cropped = Silhouettes.file("png", WHITE, BLACK, pen -> pen.fillRect(300, 0, 300, 375));

        assertThat(cut(PictureMask.read(dusty).packed())).isEqualTo(LETTER_L);
        assertThat(PictureMask.read(cropped).region().covers(0.1, 0.1)).isTrue();
        assertThat(PictureMask.read(cropped).region().covers(0.9, 0.1)).isFalse();
    }

    @Test
    void aStoredPictureStillOpens() {
        assertThat(cut(STORED_L)).isEqualTo(LETTER_L);
    }

    @Test
    void evenNoiseFitsInAnAddress() {
        Random random = new Random(1);
        byte[] noise = Silhouettes.file(
                "png",
                BLACK,
                WHITE,
                pen -> random.ints(6000, 0, 96 * 96).forEach(at -> pen.fillRect(at % 96, at / 96, 1, 1)));

        assertThat(PictureMask.read(noise).packed()).hasSizeBetween(1400, 1600);
    }

    @Test
    void aPictureWithNoShapeIsRefusedWithTheCause() {
        byte[] letter = Silhouettes.letterL("png", BLACK, WHITE);
        assertRefused(Silhouettes.letterL("png", WHITE, WHITE), "all one shade");
        assertRefused(Silhouettes.file("png", BLACK, WHITE, pen -> pen.drawOval(9, 9, 480, 480)), "too thin");
        assertRefused(Arrays.copyOf(letter, letter.length / 2), "damaged or cut short");
        assertRefused("<svg/>".getBytes(UTF_8), "PNG, JPEG, GIF or BMP");
        assertRefused(new byte[0], "PNG, JPEG, GIF or BMP");
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> PictureMask.read(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aLinkThatIsCutShortIsRefused() {
        for (int length = 1; length < STORED_L.length(); length++) {
            String part = STORED_L.substring(0, length);
            assertThatThrownBy(() -> cut(part)).isInstanceOf(Refusal.class).hasMessageContaining("cut short");
        }
    }
}
