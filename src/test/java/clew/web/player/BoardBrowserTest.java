package clew.web.player;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import clew.testing.BrowserTest;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the square board is drawn. */
class BoardBrowserTest extends BrowserTest {
    private static final String CANVAS = "document.querySelector('#maze canvas').toDataURL()";

    /** Counts the animations that the board's script starts. */
    private static final String COUNT_ANIMATIONS = """
            window.animations = 0;
            const animate = Element.prototype.animate;
            Element.prototype.animate = function (...args) {
                animations += this.closest('#maze') ? 1 : 0;
                return animate.apply(this, args);
            };""";

    /** In a perfect maze every wall hangs on the border, so a gap of one pixel anywhere would leave a piece loose. */
    @ParameterizedTest
    @ValueSource(doubles = {1.1, 1.25, 1.5})
    void theWallsAreOnePieceAtAnyZoom(double zoom) throws IOException {
        page = newUser(laptop().setDeviceScaleFactor(zoom));
        open("/?seed=3&rows=17&cols=17&solver=bfs&step=1");
        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(page.locator("#maze").screenshot()));
        assertThat(piecesOfWall(image)).isEqualTo(1);
    }

    /** The first cell is passed over, since the start's disc has the colour of a wall. */
    private static int piecesOfWall(BufferedImage image) {
        int pieces = 0;
        int cell = image.getWidth() / 17;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = y < cell ? cell : 0; x < image.getWidth(); x++) {
                pieces += erase(image, x, y) ? 1 : 0;
            }
        }
        return pieces;
    }

    /** The wall's colour is #1f2433. A hairline across it is at least a tenth lighter. */
    private static boolean isWall(int colour) {
        return (colour >> 8 & 0xff) < 0x38 && (colour >> 16 & 0xff) < 0x38;
    }

    private static boolean erase(BufferedImage image, int startX, int startY) {
        boolean any = false;
        Deque<int[]> pixels = new ArrayDeque<>(List.of(new int[] {startX, startY}));
        while (!pixels.isEmpty()) {
            int x = pixels.peek()[0];
            int y = pixels.pop()[1];
            boolean inside = x >= 0 && y >= 0 && x < image.getWidth() && y < image.getHeight();
            if (inside && isWall(image.getRGB(x, y))) {
                any = true;
                image.setRGB(x, y, -1);
                pixels.addAll(List.of(
                        new int[] {x + 1, y}, new int[] {x - 1, y}, new int[] {x, y + 1}, new int[] {x, y - 1}));
            }
        }
        return any;
    }

    @Test
    void aDenseBoardsCanvasFollowsItsCellsAndTheTheme() {
        String run = "/?seed=3&rows=45&cols=45&solver=dfs-unwind&step=";
        open(run + 600);
        String fresh = paintedCanvas();
        open(run + 1);
        assertThat(paintedCanvas()).isNotEqualTo(fresh);
        press("End", 1);
        assertThat(page.locator("#caption")).containsText("route");
        page.locator("#scrubber").fill("597");
        awaitStep(597);
        page.locator("#scrubber").blur();
        press("ArrowRight", 3);
        awaitStep(600);
        assertThat(paintedCanvas()).isEqualTo(fresh);

        page.evaluate("window.light = " + CANVAS);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        awaitTrue(CANVAS + " !== light");
    }

    private String paintedCanvas() {
        awaitTrue("document.querySelector('#maze canvas[width]') !== null");
        return (String) page.evaluate(CANVAS);
    }

    @Test
    void theAxesOfAWindowHaveItsTrueNumbersAndLightWithACell() {
        open("/?seed=3&rows=110&cols=110&solver=dfs&step=1");
        page.locator("#scrubber").fill("1500");
        awaitStep(1500);
        String corner = page.locator("#maze").getAttribute("data-corner");
        assertThat(corner).isNotEqualTo("0,0");
        int top = Integer.parseInt(corner.substring(0, corner.indexOf(',')));
        int left = Integer.parseInt(corner.substring(corner.indexOf(',') + 1));
        page.locator("#maze [data-state]").nth(3 * 25 + 7).hover();
        assertThat(page.locator(".axis.down [data-leads]")).hasText(Integer.toString(top + 3));
        assertThat(page.locator(".axis.across [data-leads]")).hasText(Integer.toString(left + 7));
    }

    @Test
    void aSingleStepMovesGentlyButNoJumpDoesNorAnyUnderReducedMotion() {
        page.addInitScript(COUNT_ANIMATIONS);
        String run = "/?seed=3&rows=9&cols=9&solver=dfs-unwind&step=1";
        open(run);
        press("ArrowRight", 1);
        awaitStep(2);
        assertThat((Integer) page.evaluate("animations")).isPositive();

        open(run);
        page.locator("#scrubber").fill("40");
        awaitStep(40);
        assertThat(page.evaluate("animations")).isEqualTo(0);

        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        open(run);
        press("ArrowRight", 1);
        awaitStep(2);
        assertThat(page.evaluate("animations")).isEqualTo(0);
    }
}
