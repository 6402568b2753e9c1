package clew.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import clew.maze.Item;
import clew.view.CellState;
import clew.view.Look;
import clew.view.Mark;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Pictures have the colours that the style sheets give the light screen. */
class PaletteTest {
    /** The first value after some text, which in theme.css is the light one. */
    private static int css(String file, String before) throws IOException {
        try (InputStream in = requireNonNull(Palette.class.getResourceAsStream("/static/css/" + file))) {
            Matcher colour =
                    Pattern.compile(before + ": #(\\p{XDigit}{6});").matcher(new String(in.readAllBytes(), UTF_8));
            assertThat(colour.find()).as(before).isTrue();
            return Integer.parseInt(colour.group(1), 16);
        }
    }

    private static int theme(String name) throws IOException {
        return css("theme.css", "--" + name);
    }

    private static int fill(Look look) {
        return Palette.USUAL.fill(look);
    }

    @Test
    void everyStateHasItsFill() throws IOException {
        for (CellState state : CellState.values()) {
            String name = switch (state) {
                case OPEN -> "floor";
                case OUTSIDE -> "card";
                case WALL -> "block";
                default -> state.id();
            };
            assertThat(fill(new Look().state(state))).as(name).isEqualTo(theme(name));
        }
        assertThat(fill(new Look().state(CellState.VISITED).mark(Mark.SECOND))).isEqualTo(theme("second-visited"));
        assertThat(fill(new Look().state(CellState.FRONTIER).mark(Mark.SECOND))).isEqualTo(theme("second-frontier"));
        assertThat(fill(new Look().terrain(6))).isEqualTo(Palette.mix(theme("floor"), theme("earth"), 0.3));
        assertThat(fill(new Look().height(10))).isEqualTo(Palette.mix(theme("floor"), theme("hill"), 0.2));
        for (int lock = 0; lock < Item.LOCKS; lock++) {
            assertThat(Palette.of(Item.door(lock)))
                    .isEqualTo(theme("lock-" + Item.key(lock).letter()));
        }
        assertThat(Palette.GOOD).isEqualTo(theme("good"));
        assertThat(Palette.GREEN.routeFill()).isEqualTo(theme("green-route"));
        assertThat(Palette.CURRENT).isEqualTo(theme("current-line"));
    }

    @Test
    void linesAndLettersHaveTheirColours() throws IOException {
        assertThat(Palette.INK).isEqualTo(theme("wall")).isEqualTo(theme("text"));
        assertThat(Palette.EDGE).isEqualTo(theme("edge"));
        assertThat(Palette.TREE_EDGE).isEqualTo(theme("tree-edge"));
        assertThat(Palette.GREEN.route()).isEqualTo(theme("green-thread"));
        assertThat(Palette.QUIET).isEqualTo(theme("quiet"));
        assertThat(Palette.THREAD).isEqualTo(theme("thread"));
        assertThat(Palette.USUAL.thread(Look.sample(CellState.ROUTE))).isEqualTo(theme("route-thread"));
        assertThat(Palette.waiting(new Look())).isEqualTo(theme("frontier-edge"));
        assertThat(Palette.waiting(new Look().mark(Mark.SECOND))).isEqualTo(theme("second-edge"));
    }

    @Test
    void everyTintAndShadeHasItsFill() throws IOException {
        for (int tint = 1; tint <= Look.TINTS; tint++) {
            int colour = css("tints.css", "\\.tint" + tint + " \\{\\s*--tint");
            assertThat(fill(new Look().tint(tint))).isEqualTo(Palette.mix(theme("floor"), colour, 0.42));
        }
        for (int shade = 1; shade <= Look.SHADES; shade++) {
            int stop = (shade + 3) / 4;
            int between =
                    Palette.mix(theme("wave" + stop), theme("wave" + Math.min(5, stop + 1)), (shade - 1) % 4 / 4.0);
            assertThat(fill(new Look().shade(shade))).isEqualTo(between);
        }
    }
}
