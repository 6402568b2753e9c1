package clew.generate;

import static org.assertj.core.api.Assertions.assertThat;

import clew.generate.catalogue.Generator;
import clew.generate.catalogue.Recipe;
import clew.maze.Maze;
import clew.maze.Walls;
import clew.shape.Grid;
import clew.shape.MaskedTiling;
import clew.shape.Tiling;
import clew.shape.TilingKind;
import clew.trace.listing.Resources;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A seed is the same maze forever. A failure here means that links in people's course pages would change. */
class SeedTest {
    @Test
    void theDiceAreSplitMix64() {
        assertThat(new Dice(0).next()).isEqualTo(0xe220a8397b1dcdafL);
    }

    @Test
    void aDrawCanBeHadWithoutTheOnesBeforeIt() {
        Dice dice = new Dice(-7);
        for (int draw = 0; draw < 50; draw++) {
            assertThat(Dice.drawAt(-7, draw, 999)).isEqualTo(dice.below(999));
        }
    }

    @Test
    void smallSeedsGiveEveryFirstDraw() {
        assertThat(IntStream.range(0, 20).map(seed -> new Dice(seed).below(4))).contains(0, 1, 2, 3);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/generate/pinned.csv", numLinesToSkip = 1)
    void seed42KeepsItsMaze(
            Generator generator, Walls walls, int loops, int terrain, GrowthRule rule, int density, String hash) {
        Recipe recipe = new Recipe(generator, new Grid(17, 23), 42, walls, loops, terrain, rule, density);
        assertThat(hash(recipe.make())).isEqualTo(hash);
    }

    /** The mask cuts a notch out of the first rows, or out of the inner rings. */
    @ParameterizedTest
    @CsvFileSource(resources = "/generate/pinned-shapes.csv", numLinesToSkip = 1)
    void seed42KeepsItsMazeOnEveryShape(Generator generator, TilingKind kind, boolean masked, String hash) {
        Tiling whole = kind.of(11, 14);
        Tiling shape = MaskedTiling.of(whole, cell -> !masked || whole.row(cell) > 3 || whole.col(cell) > 5);
        Recipe recipe = new Recipe(generator, shape, 42, Walls.THIN, 30, 40, GrowthRule.DEFAULT, 25);
        assertThat(hash(recipe.make())).isEqualTo(hash);
    }

    @Test
    void everyGeneratorAndRuleIsPinned() {
        assertThat(Resources.text("generate/pinned.csv"))
                .contains(Arrays.stream(Generator.values()).map(Generator::name).toList())
                .contains(
                        Arrays.stream(GrowthRule.values()).map(GrowthRule::name).toList());
    }

    static String hash(Maze maze) {
        CRC32 crc = new CRC32();
        for (int cell = 0; cell < maze.size(); cell++) {
            crc.update(maze.exits(cell) | maze.terrain(cell) << 4);
            if (!maze.isSquare()) {
                crc.update(maze.openPorts(cell));
            }
        }
        return Long.toHexString(crc.getValue());
    }
}
