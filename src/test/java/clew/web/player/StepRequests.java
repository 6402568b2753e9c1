package clew.web.player;

import java.util.regex.Pattern;

/** The two kinds of step request that a page makes, for routing them apart. */
final class StepRequests {
    /** Those that a press, a setting or Play is waiting for. */
    static final Pattern ASKED = Pattern.compile("/step\\?(.*&count=|(?!.*&seen=))");

    /** Those for the neighbours of the step on screen. */
    static final Pattern AHEAD = Pattern.compile("/step\\?(?!.*&count=).*&seen=");

    private StepRequests() {}
}
