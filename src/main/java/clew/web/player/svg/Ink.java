package clew.web.player.svg;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A rule for drawing on a tiling's cells, which the server and tiles.js both follow. It applies at each match of a
 * pattern in a cell's description: its state and classes, and "labelled" if it has a label, each between spaces.
 *
 * @param name tiles.css styles it as "ink-name"
 * @param figure one of {@link TileForms}. Whatever the pattern's groups match is added, without spaces
 * @param unless a description in which this is found gets no such figure
 */
record Ink(String name, String pattern, String figure, String unless) {
    private static final String NEVER = "^$";
    private static final String MIDDLE = "t\\d|crossed|start|goal|here|broken|lock-."; // leave no room for a dot
    private static final String TWO_THREADS = "(?<!t\\d) t\\d t\\d (?!t\\d)";

    /** In the order of drawing. */
    static final List<Ink> ALL = List.of(
            new Ink("frontier", "frontier", "inset", " (ringed|chosen|taken) "),
            new Ink("dot", "visited", "dot", " (labelled|" + MIDDLE + ") "),
            new Ink("small-dot", "visited.* labelled", "dot", " (" + MIDDLE + ") "),
            new Ink("cracks", "broken", "cracks", NEVER),
            new Ink("cross", "crossed", "cross", " labelled "),
            new Ink("unseen", "u(\\d)", "w", NEVER),
            new Ink("wall", "w(\\d)(?!.* u\\1 )", "w", NEVER),
            new Ink("fault", "x(\\d)", "w", NEVER),
            new Ink("fault", "fault", "inset", NEVER),
            new Ink("thread", "(t\\d t\\d)", "", "( t\\d){3} "),
            new Ink("thread", "(t\\d)", "", TWO_THREADS),
            new Ink("goal-disc", "goal.* t\\d", "ring", " (pip|here) "),
            new Ink("here", "here", "ring", NEVER),
            new Ink("ringed", "ringed", "inset", NEVER),
            new Ink("chosen", "chosen", "inset", NEVER),
            new Ink("taken", "taken", "inset", NEVER),
            new Ink("pip", "pip", "pip", NEVER),
            new Ink("tick", "goal.* held", "tick", " pip "),
            new Ink("item", "(key|door)", "", NEVER),
            new Ink("bead", "t\\d.* labelled", "dot", " (start|here|goal|lock-.) "),
            new Ink("start", "start", "dot", " (labelled|here) "),
            new Ink("eye", "route.* start", "dot", " (labelled|here) "),
            new Ink("start-disc", "start.* labelled", "dot", " here "),
            new Ink("arrow", "(a\\d)", "", " (t\\d|here|broken) "),
            new Ink("chalk", "(m\\d)", "", NEVER),
            new Ink("chalk-twice", "(mm\\d)", "", NEVER),
            new Ink("heading", "(h\\d)", "", NEVER));

    /** The names of the figures that it draws on a cell so described. */
    List<String> figures(String description) {
        if (Pattern.compile(unless).matcher(description).find()) {
            return List.of();
        }
        return Pattern.compile(" " + pattern + "(?= )")
                .matcher(description)
                .results()
                .map(match ->
                        figure + (match.groupCount() == 0 ? "" : match.group(1).replace(" ", "")))
                .toList();
    }
}
