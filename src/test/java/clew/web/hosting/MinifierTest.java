package clew.web.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MinifierTest {
    @Test
    void commentsAndIndentsGoButCodeAndLineNumbersStay() {
        String source = """
                // Why.
                /**
                 * @param {string} path
                 */
                function link(path) {
                  /** @type {X} */ (page).accept = "image/*";
                  return "https://" + path + "*/";
                }
                """;
        assertThat(Minifier.minify(source).lines())
                .containsExactly(
                        "",
                        "",
                        "",
                        "",
                        "function link(path) {",
                        " (page).accept = \"image/*\";",
                        "return \"https://\" + path + \"*/\";",
                        "}");
    }
}
