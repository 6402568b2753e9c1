package clew.testing;

/** A button says "Copied" for a moment only, which a test on a busy machine can miss. So the page itself keeps watch. */
public final class Confirmation {
    /** JavaScript to run before the click. From then on, {@code window.confirmed} is the button that has said it. */
    public static final String WATCH = """
            new MutationObserver(changes => {
              const said = changes.find(change => change.addedNodes[0]?.textContent === 'Copied');
              window.confirmed = said?.target ?? window.confirmed;
            }).observe(document.body, { childList: true, subtree: true }), window.confirmed = null""";

    private Confirmation() {}
}
