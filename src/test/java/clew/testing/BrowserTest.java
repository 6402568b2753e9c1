package clew.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ElementHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitUntilState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A test in a real browser, at 1366×768. A script error or a breach of the Content-Security-Policy fails it. */
public abstract class BrowserTest extends WebTest {
    private static final int PATIENCE_MS = 30_000;

    /** Everything that a step changes, as one text. */
    private static final String SCREEN = """
            () => [...document.querySelectorAll('.board [data-state]')]
                .map(cell => [cell.dataset.state, cell.getAttribute('class'), cell.textContent].join('|'))
                .concat([...document.querySelectorAll('.board :is(.bands, .edges) > g')].map(part => part.innerHTML + part.classList))
                .concat([...document.querySelectorAll('#counter, #caption, #variables, #panels, #listing [aria-current]')]
                    .map(part => part.textContent.replace(/\\s+/g, ' ').trim()))
                .join('\\n')""";

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private Page fresh;
    protected Page page;

    @BeforeEach
    void openPage() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
        page = newUser(laptop());
    }

    @AfterEach
    void closePages() {
        contexts.forEach(BrowserContext::close);
        assertThat(errors).as("errors in the browser").isEmpty();
    }

    protected static Browser.NewContextOptions laptop() {
        return new Browser.NewContextOptions().setViewportSize(1366, 768);
    }

    protected static Browser.NewContextOptions phone() {
        return new Browser.NewContextOptions().setViewportSize(390, 844).setHasTouch(true);
    }

    /** A page in a browser with cookies of its own. */
    protected Page newUser(Browser.NewContextOptions options) {
        BrowserContext context = Chromium.browser().newContext(options);
        contexts.add(context);
        context.onWebError(error -> errors.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                errors.add(message.text());
            }
        });
        return context.newPage();
    }

    /**
     * Call this before opening a page whose requests are routed later. Chromium starts intercepting on an open page
     * only some time after the first route is added, and a request made at once can slip through.
     */
    protected void prepareToIntercept() {
        page.route("**/never-requested", Route::resume);
    }

    protected void open(String path) {
        page.navigate(url(path));
    }

    /** Clicks something that leads to another page, and waits for that page's scripts, which come after its text. */
    protected void follow(Locator control) {
        List<Page> loaded = new ArrayList<>();
        Consumer<Page> listener = loaded::add;
        page.onLoad(listener);
        control.click();
        page.waitForCondition(() -> !loaded.isEmpty());
        page.offLoad(listener);
    }

    /** Reloads the page as on a slow connection, and does something before this script has arrived. */
    protected void reloadAndBefore(String script, Runnable action) {
        List<Route> held = new ArrayList<>();
        page.route("**/" + script, held::add);
        page.reload(new Page.ReloadOptions().setWaitUntil(WaitUntilState.COMMIT));
        action.run();
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        page.waitForLoadState();
    }

    protected Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Opens the Maze menu and its further options, if they are shut. On a phone the solver is there too. */
    protected void openMazeMenu() {
        for (String fold : List.of("#new-maze", "#more")) {
            Locator shut = page.locator(fold + ":not([open]) > summary");
            if (shut.count() > 0) {
                shut.click();
            }
        }
    }

    protected void press(String key, int times) {
        for (int i = 0; i < times; i++) {
            page.keyboard().press(key);
        }
    }

    /** What is on the clipboard, found as a user would find it: by pasting into another page. */
    protected String paste() {
        try (Page other = page.context().newPage()) {
            other.setContent("<textarea></textarea>");
            other.locator("textarea").press("ControlOrMeta+v");
            return other.locator("textarea").inputValue();
        }
    }

    /** Clicks a button that copies, and waits until it has said so. */
    protected void copyWith(Locator button) {
        // Its name changes with its text, so it is found first.
        ElementHandle clicked = button.elementHandle();
        page.evaluate(Confirmation.WATCH);
        clicked.click();
        page.waitForCondition(() -> (boolean) clicked.evaluate("button => button === window.confirmed"));
    }

    /** Use this for Playwright's waitForFunction, which the Content-Security-Policy stops as soon as it has to wait. */
    protected void awaitTrue(String expression) {
        page.waitForCondition(() -> (boolean) page.evaluate(expression));
    }

    protected void awaitStep(int step) {
        awaitStep(page, step);
    }

    protected static void awaitStep(Page page, int step) {
        PlaywrightAssertions.assertThat(page.locator("#counter")).hasText(Pattern.compile("^" + step + " / "));
    }

    protected int step() {
        return Integer.parseInt(page.locator("#counter").textContent().split(" / ", -1)[0]);
    }

    protected static String screen(Page page) {
        return (String) page.evaluate(SCREEN);
    }

    /** The page, at this step, shows just what its address shows to someone else who opens it. */
    protected void assertSameAsFresh(Page shown, int step) {
        awaitStep(shown, step);
        PlaywrightAssertions.assertThat(shown).hasURL(Pattern.compile("[?&]step=" + step + "$"));
        fresh = fresh == null ? newUser(laptop()) : fresh;
        fresh.navigate(shown.url());
        assertThat(screen(shown)).isEqualTo(screen(fresh));
    }
}
