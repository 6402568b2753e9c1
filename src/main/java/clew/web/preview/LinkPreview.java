package clew.web.preview;

/**
 * What a link to a page shows where it is posted.
 *
 * @param title empty where the page's own will do
 * @param page its absolute address
 * @param picture the absolute address of a PNG, 1200 by 630
 */
public record LinkPreview(String title, String description, String page, String picture) {
    public String titleOr(String own) {
        return title.isEmpty() ? own : title;
    }
}
