package clew.format.mask;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import clew.Refusal;
import clew.shape.Grid;
import clew.shape.Tiling;
import clew.shape.mask.Masks;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordMaskTest {
    private static WordMask word(String text) {
        return WordMask.parse("mask-text", text);
    }

    @Test
    void aWordReadsAsItselfAtItsLeastSize() {
        Tiling cut = Masks.cut(new Grid(9, 36), word("Clew"));
        StringBuilder picture = new StringBuilder();
        IntStream.range(0, cut.size())
                .forEach(cell -> picture.append(cut.has(cell) ? '#' : '.').append(cut.col(cell) == 35 ? "\n" : ""));

        assertThat(picture.toString()).isEqualTo("""
                ..#####..##......######..##..##...##
                .#######.##......##########..###.##.
                .##...##.##......#.......##..###.##.
                ##.......##......#........######.##.
                ##.......##......######...######.##.
                ##.......##......#........####.###..
                .##...##.##......#........####.###..
                .##############..######....##..###..
                ..#####..##############....##..###..
                """);
    }

    /** It fails if an upgrade of PDFBox changes the font or how it is read. The old outlines must then be kept. */
    @Test
    void noLetterEverChanges() {
        int letters = 0;
        int hash = 0;
        for (int letter = 0; letter <= Character.MAX_VALUE; letter++) {
            try {
                WordMask word = word(Character.toString(letter));
                assertThat(word(word.text())).isEqualTo(word);
                if (word.text().codePointAt(0) == letter) {
                    hash = 31 * hash + word.region().hashCode();
                    letters++;
                }
            } catch (Refusal notALetter) {
                assertThat(Character.toString(letter)).doesNotMatch("[0-9A-Za-zÀ-ÖА-яα-ω]");
            }
        }
        assertThat(letters + " letters, " + hash).isEqualTo("873 letters, -832725913");
    }

    @ParameterizedTest
    @CsvSource({"clew42, CLEW42", "cafe\u0301, CAFÉ", "мир, МИР", "Straße, STRAßE"})
    void itIsSetInCapitals(String typed, String capitals) {
        assertThat(word(typed).text()).isEqualTo(capitals);
    }

    @ParameterizedTest
    @CsvSource({"Anna-Mae, ANNAMAE", "Mary Jo, MARYJO", "O’Neil, ONEIL"})
    void whatJoinsThePartsOfANameIsLeftOut(String typed, String letters) {
        assertThat(word(typed)).isEqualTo(word(letters));
    }

    @ParameterizedTest
    @CsvSource({
        "ABCDEFGHIJKLM, this has 13 characters",
        "- -, this has none",
        "A<B, “<” is neither",
        "迷路, cannot draw “迷”",
        "שלום, cannot draw"
    })
    void anythingElseIsRefused(String typed, String cause) {
        assertThatThrownBy(() -> word(typed)).isInstanceOf(Refusal.class).hasMessageContaining(cause);
    }
}
