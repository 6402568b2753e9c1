package clew.testing.driver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/**
 * A browser that Playwright cannot drive, since Playwright needs builds of its own of Firefox and WebKit. Clicks and
 * keys are real input, which the clipboard requires.
 */
public interface Driver extends AutoCloseable {
    Duration PATIENCE = Duration.ofSeconds(90);

    // WebDriver's codes for keys that are not characters.
    String CONTROL = "\uE009";
    String ESCAPE = "\uE00C";
    String END = "\uE010";
    String HOME = "\uE011";
    String RIGHT = "\uE014";

    /** May return before the page has loaded, if the last page rewrites its address meanwhile. */
    void navigate(String url);

    /** The value of a JavaScript expression, as text. */
    String evaluate(String expression);

    /** Performs one of WebDriver's action sequences. */
    void perform(Map<String, Object> sequence);

    @Override
    void close();

    static ConditionFactory patiently() {
        return Awaitility.await().atMost(PATIENCE).pollInSameThread();
    }

    /** Returns when the page has loaded. */
    default void open(String url) {
        evaluate("window.left = true");
        navigate(url);
        // Firefox may show a blank page between the two.
        String loaded = "!window.left && location.protocol === 'http:' && document.readyState === 'complete'";
        patiently().ignoreExceptions().until(() -> evaluate(loaded).equals("true"));
    }

    default void awaitTrue(String expression) {
        patiently().alias(expression).until(() -> evaluate(expression).equals("true"));
    }

    default void awaitText(String selector, String part) {
        awaitTrue("document.querySelector(`%s`)?.textContent.includes(`%s`)".formatted(selector, part));
    }

    default void click(String selector) {
        String[] middle = evaluate("""
                (element => {
                  element.scrollIntoView({block: "nearest"});
                  const {x, y, width, height} = element.getBoundingClientRect();
                  return [x + width / 2, y + height / 2].map(Math.round);
                })(document.querySelector(`%s`))""".formatted(selector)).split(",", -1);
        List<Map<String, Object>> actions = List.of(
                Map.of("type", "pointerMove", "x", Integer.valueOf(middle[0]), "y", Integer.valueOf(middle[1])),
                Map.of("type", "pointerDown", "button", 0),
                Map.of("type", "pointerUp", "button", 0));
        perform(Map.of("type", "pointer", "id", "mouse", "actions", actions));
    }

    /** Holds these keys down together, and lets them go. */
    default void press(String... keys) {
        List<Map<String, Object>> actions = new ArrayList<>();
        for (int i = 0; i < keys.length; i++) {
            actions.add(i, Map.of("type", "keyDown", "value", keys[i]));
            actions.add(i + 1, Map.of("type", "keyUp", "value", keys[i]));
        }
        perform(Map.of("type", "key", "id", "keyboard", "actions", actions));
    }
}
