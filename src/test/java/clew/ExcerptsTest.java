package clew;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ExcerptsTest {
    @Test
    void leavesATextThatFits() {
        assertThat(Excerpts.first("maze", 4)).isEqualTo("maze");
        assertThat(Excerpts.within("🧱🧱🧱", 3)).isEqualTo("🧱🧱🧱");
    }

    @Test
    void cutsBetweenWholeCharacters() {
        assertThat(Excerpts.first("a🧱🧱🧱", 2)).isEqualTo("a🧱…");
        assertThat(Excerpts.within("a🧱🧱🧱", 3)).isEqualTo("a🧱…");
    }
}
