package clew.draw;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.GifFrames;
import clew.testing.GifFrames.Shown;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class GifTest {
    @Test
    void aFrameHoldsOnlyWhatChangedAndTheLastIsHeld() throws IOException {
        Picture dot = picture(new Rectangle(7, 9, 5, 3), 0xb85c00);
        byte[] gif = write(List.of(picture(new Rectangle(), 0), dot, dot), 5);
        List<Shown> frames = GifFrames.of(gif);

        assertThat(frames)
                .extracting(Shown::area)
                .containsExactly(new Rectangle(60, 40), new Rectangle(7, 9, 5, 3), new Rectangle(1, 1));
        assertThat(frames).extracting(Shown::delay).containsExactly(20, 20, 250);
        assertThat(new String(gif, ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
    }

    @Test
    void fillsKeepTheirColoursExactlyHoweverAlikeAndHoweverManyInAll() throws IOException {
        Random random = new Random(1);
        List<Picture> pictures = IntStream.range(0, 300)
                .mapToObj(i -> picture(
                        new Rectangle(random.nextInt(40), random.nextInt(30), 2 + random.nextInt(18), 8),
                        0xf0f0f0 + random.nextInt(16) * 0x10100 + random.nextInt(16)))
                .toList();
        List<Shown> frames = GifFrames.of(write(pictures, 10));

        for (int i = 0; i < pictures.size(); i++) {
            assertThat(GifFrames.difference(frames.get(i).image(), raster(pictures.get(i))))
                    .as("frame %d", i)
                    .isZero();
        }
    }

    @Test
    void aFrameWithMoreColoursThanAPaletteHoldsGetsNearOnes() throws IOException {
        Picture many = new Picture(60, 40, "", surface -> {
            for (int i = 0; i < 600; i++) {
                surface.fill(new Rectangle(i % 30 * 2, i / 30 * 2, 2, 2), i % 30 * 0x80000 + i / 30 * 0xc00);
            }
        });

        assertThat(GifFrames.difference(
                        GifFrames.of(write(List.of(many), 1)).get(0).image(), raster(many)))
                .isLessThan(25);
    }

    private static Picture picture(Rectangle box, int colour) {
        return new Picture(60, 40, "", surface -> surface.fill(box, colour));
    }

    private static BufferedImage raster(Picture picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.png()));
    }

    private static byte[] write(List<Picture> pictures, int speed) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Gif.write(pictures, speed, out);
        return out.toByteArray();
    }
}
