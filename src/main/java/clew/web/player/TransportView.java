package clew.web.player;

import clew.run.address.Params;
import clew.web.form.Option;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * The buttons and the scrubber.
 *
 * @param page the parameters of the page's own address, but for the step
 * @param stepLink where to ask for steps, from the application's root
 * @param speed in steps a second, or 0 for one that suits the run's length
 */
public record TransportView(Params page, String stepLink, int step, int total, List<Integer> marks, int speed) {
    private static final List<Integer> SPEEDS =
            List.of(0, 1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2500, 10_000, 50_000, 500_000);

    /** Up to the first that plays the whole run in about a second. */
    public List<Option> speeds() {
        int fastest = SPEEDS.stream().filter(each -> each >= total).findFirst().orElse(Integer.MAX_VALUE);
        List<Integer> offered =
                SPEEDS.stream().filter(each -> each <= Math.max(fastest, speed)).toList();
        return Option.of(offered, String::valueOf, TransportView::speedText, String.valueOf(speed));
    }

    private static String speedText(int speed) {
        if (speed == 0) {
            return "Auto";
        }
        return (speed < 10_000 ? speed : speed / 1000 + "k") + " / s";
    }

    /** The marks as an SVG path in a box 1000 wide and 1 high. */
    public String markPath() {
        return marks.stream().map(this::pathAt).collect(Collectors.joining());
    }

    public String pathAt(int mark) {
        return String.format(Locale.ROOT, "M%.1f 0v1", 1000.0 * (mark - 1) / Math.max(1, total - 1));
    }

    public String counter() {
        return step + " / " + total;
    }

    /** As wide as the counter ever gets, to hold its place. */
    public String widestCounter() {
        return total + " / " + total;
    }
}
