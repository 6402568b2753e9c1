package clew.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** The accessibility check: axe's default rules, and the size of targets. */
public final class Axe {
    private static final String VIOLATIONS = """
            async () => {
              // Halfway through a transition, a colour may have too little contrast.
              document.getAnimations().forEach(transition => transition.finish());
              const { violations } = await axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] });
              return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}`));
            }
            """;

    private Axe() {}

    /** Axe's own Java builder opens a second page and loads axe twice for every check, which takes seconds. */
    public static void assertPasses(Page page) {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(source() + ";undefined");
        }
        assertThat((List<?>) page.evaluate(VIOLATIONS)).isEmpty();
    }

    private static String source() {
        try {
            return new ClassPathResource("axe.min.js").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
